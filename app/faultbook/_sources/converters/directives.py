"""Says what Sphinx's directives and roles become in Markdown. reStructuredText and MyST spell the same ones."""

import csv
import re
from collections.abc import Callable
from functools import cache
from textwrap import dedent
from typing import NamedTuple

from pygments.lexers import get_all_lexers

from faultbook._articles.drafts import fenced
from faultbook._sources.converters import markup

ADMONITIONS = {
    *("attention", "caution", "danger", "error", "hint", "important", "info", "note"),
    *("seealso", "success", "tip", "todo", "warning"),
}
DROPDOWNS = {"accordion", "collapse", "details", "dropdown", "toggle"}
_CODE = {"code", "code-block", "code-cell", "code-tab", "ipython", "prompt", "sourcecode", "substitution-code-block"}
_PREFORMATTED = {
    *("doctest", "graphviz", "jupyter-execute", "math", "mermaid", "parsed-literal", "productionlist"),
    *("terminal", "testcode", "testoutput", "uml"),
}
_FILES = {"include", "literalinclude", "mdinclude"}
_IMAGES = {"image", "figure", "thumbnail"}
_UNSEEN = {
    *("autosummary", "codeauthor", "contents", "currentmodule", "default-domain", "default-role", "exec", "highlight"),
    *("index", "meta", "moduleauthor", "raw", "role", "sectionauthor", "sectnum", "tableofcontents", "tabularcolumns"),
    *("testcleanup", "testsetup", "title", "toctree"),
}
# Their argument is a setting, not a title.
_WRAPPERS = {
    *("card-carousel", "class", "code-group", "container", "cssclass", "div", "grid", "ifconfig", "only"),
    *("rst-class", "tab-set", "tabs"),
}
_VERSION_NOTES = {
    "versionadded": "Added in version",
    "versionchanged": "Changed in version",
    "versionremoved": "Removed in version",
    "deprecated": "Deprecated since version",
}
_PROSE_ROLES = {
    *("abbr", "any", "dfn", "doc", "download", "emphasis", "guilabel", "menuselection", "numref", "ref"),
    *("strong", "sub", "subscript", "sup", "superscript", "term", "title-reference"),
}
_VERBATIM_ROLES = {"", "code", "command", "file", "kbd", "literal", "math", "samp"}
_PYTHON_REFERENCE = re.compile(r"^[!~](?=[\w.]+(?:\(\))?$)")
_ICON_ROLES = ("octicon", "fa", "fab", "far", "fas", "material-regular", "material-outlined")
_OPTION = re.compile(r":([\w-]+):(?: +(.*))?")
_TITLE_AND_TARGET = re.compile(r"(.*\S)\s<([^<>]+)>", re.DOTALL)
_LIST_TABLE_ROW = re.compile(r"^[-*+](?= |$)", re.MULTILINE)


class Directive(NamedTuple):
    name: str
    argument: str
    options: dict[str, str]
    content: str

    @property
    def holds_markup(self) -> bool:
        """Whether the content is text in the page's own markup, and not code or data."""
        return not (self.name in _CODE | _PREFORMATTED | _UNSEEN or self.name == "csv-table")


def read_directive(name: str, argument: str, lines: list[str]) -> Directive:
    """Splits the lines below a directive into its options and its content. No option is checked, so none is wrong."""
    name, argument = name.lower().replace("version-", "version"), argument.strip()
    options: dict[str, list[str]] = {}
    value: list[str] | None = None
    start = 0
    for line in lines:
        if option := _OPTION.fullmatch(line.strip()):
            value = options[option[1]] = [option[2] or ""]
        elif value is not None and line.startswith(" ") and line.strip() and name not in _CODE:
            value.append(line.strip())
        else:
            break
        start += 1
    content = dedent("\n".join(lines[start:]))
    if argument and name in ADMONITIONS | _PREFORMATTED - {"doctest", "testcode", "testoutput"}:
        argument, content = "", f"{argument}\n{content}"
    return Directive(name, argument, {key: " ".join(words) for key, words in options.items()}, content.strip("\n"))


def is_language(name: str) -> bool:
    return name in _languages()


def directive_markdown(directive: Directive, body: str, inline: Callable[[str], str], level: int) -> str:
    """Returns a directive as Markdown. An unknown one keeps its argument and its content.

    `body` is its content as Markdown, `inline` converts a title, and `level` is that of the heading above it.
    """
    name, argument, options, _ = directive
    if name in _UNSEEN:
        return ""
    if name in _CODE | _PREFORMATTED:
        return markup.joined([markup.bold_line(inline(options.get("caption", ""))), _listing(directive)])
    if name in ADMONITIONS:
        kind, title = ("note", "See also") if name == "seealso" else (name, "")
        return markup.admonition(kind, inline(options.get("title", title)), body)
    if name == "admonition" and "dropdown" not in options.get("class", ""):
        kinds = (kind for kind in options.get("class", "").split() if kind in ADMONITIONS)
        return markup.admonition(next(kinds, "note"), inline(argument), body)
    if name == "list-table":
        body = _list_table(body)
    elif name == "csv-table":
        body = _csv_table(directive, inline)
    return markup.joined([_lead(directive, inline, level), body])


def role_markdown(name: str, text: str) -> str:
    """Returns the text that a role shows. A name from a program is set as code."""
    name = name.lower().rpartition(":")[2]
    if name in _ICON_ROLES:
        return ""
    if name in _VERBATIM_ROLES:
        return markup.inline_code(text if name else _PYTHON_REFERENCE.sub("", text))
    if name in ("pep", "rfc"):
        return f"{name.upper()} {markup.escaped(text)}"
    if titled := _TITLE_AND_TARGET.fullmatch(text):
        title = markup.escaped(titled[1])
        return markup.link(title, titled[2]) if name == "download" else title
    if name in _PROSE_ROLES or name.startswith("bdg"):
        return markup.escaped(text)
    return markup.inline_code(text[1:].rpartition(".")[2] if text.startswith("~") else text.removeprefix("!"))


def _lead(directive: Directive, inline: Callable[[str], str], level: int) -> str:
    """Returns what a directive's argument becomes, above its content."""
    name, argument, options, _ = directive
    if name in _WRAPPERS or not argument:
        return ""
    if name in _IMAGES:
        return "!" + markup.link(markup.escaped(options.get("alt", "")), argument)
    if name in _FILES:
        # A name in angle brackets is one of docutils' own lists of characters.
        return "" if argument.startswith("<") else markup.link(markup.inline_code(argument), argument)
    if name in _VERSION_NOTES:
        version, _, remark = argument.partition(" ")
        return f"*{_VERSION_NOTES[name]} {markup.escaped(version)}.* {inline(remark)}".rstrip()
    if name in DROPDOWNS or name == "admonition":
        # Pages fold each of their cases away under its question.
        return markup.heading(inline(argument), max(level, 1) + 1)
    return markup.bold_line(inline(argument))


def _listing(directive: Directive) -> str:
    stated = directive.argument.replace("`", "").split() if directive.name in _CODE else []
    language = stated[0] if stated and stated[0] not in ("none", "default") else "text"
    return fenced(directive.content, language) if directive.content.strip() else ""


def _list_table(markdown: str) -> str:
    """Turns a list of lists into a table."""
    rows = [_items(row) for row in _items(markdown)]
    return markup.table(rows) if rows and all(rows) else markdown


def _items(markdown: str) -> list[str]:
    before, *items = _LIST_TABLE_ROW.split(markdown)
    return [] if before.strip() else [dedent(f" {item}").strip() for item in items]


def _csv_table(directive: Directive, inline: Callable[[str], str]) -> str:
    lines = f"{directive.options.get('header', '')}\n{directive.content}".splitlines(keepends=True)
    stated = directive.options.get("delim", ",")
    try:
        rows = csv.reader(lines, delimiter=stated if len(stated) == 1 else ",", skipinitialspace=True)
        return markup.table([[inline(cell) for cell in row] for row in rows if row])
    except (csv.Error, ValueError):
        return fenced(directive.content, "text")


@cache
def _languages() -> frozenset[str]:
    return frozenset(alias for _, aliases, _, _ in get_all_lexers(plugins=False) for alias in aliases)
