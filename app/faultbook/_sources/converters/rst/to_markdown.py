"""Writes the tree of a reStructuredText document as Markdown."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise
from textwrap import indent

from docutils import nodes
from docutils.parsers.rst.directives import unicode_code
from docutils.utils import unescape

from faultbook._articles.drafts import fenced
from faultbook._base.errors import TooLargeError
from faultbook._base.limits import ARTICLE_BYTES, MIB
from faultbook._sources.converters import markup
from faultbook._sources.converters.directives import Directive, directive_markdown, role_markdown
from faultbook._sources.converters.rst.parsing import DirectiveNode, Heading, Role, parse
from faultbook._sources.converters.types import Converted, Original
from faultbook._text.terminal import printable

_ERROR = 3
_MOST_INDIRECTIONS = 10
_LIST_OR_RULE = re.compile(r"^(\d{1,9}(?=[.)] )|(?=[-+] |[-=]+$|!!! ))", re.MULTILINE)
_INLINE_MARKS = re.compile(r"[*`|\\]")


def convert(original: Original) -> Converted:
    return Converted(rst_markdown(original.text()) + "\n", original.source, None, {}, [], keeps_lines=False)


def rst_markdown(text: str, level: int = 0) -> str:
    """Returns the text as Markdown, with its headings below `level`."""
    document = parse(re.sub(r"\r\n?", "\n", text))
    return markup.with_heading_ids(_Writer(document, level).blocks(document.children))


class _Writer:
    def __init__(self, document: nodes.document, level: int) -> None:
        self._top = self._level = level
        self._levels: dict[str, int] = {}
        self._language = "text"
        targets = list(document.findall(nodes.target))
        self._targets = {name: each for each in targets for name in (*each["names"], *each["dupnames"])}
        labelled = pairwise(document.children)
        self._titles = {id(label): below.astext() for label, below in labelled if isinstance(below, Heading)}
        self._anonymous_targets = (each for each in targets if each.get("anonymous"))
        self._definitions = document.substitution_defs
        self._substituted: dict[str, str] = {}
        self._characters_left = ARTICLE_BYTES

    def blocks(self, children: Iterable[nodes.Node]) -> str:
        return markup.joined(self._block(child) for child in children if isinstance(child, nodes.Element))

    def _block(self, node: nodes.Element) -> str:  # noqa: C901  (one case for each kind of node)
        match node:
            case Heading():
                self._level = self._levels.setdefault(node["style"], self._top + len(self._levels) + 1)
                return markup.heading(self._inlines(node), self._level)
            case DirectiveNode():
                return self._directive(node)
            case nodes.paragraph() | nodes.attribution() | nodes.line():
                return _LIST_OR_RULE.sub(r"\1\\", self._inlines(node))
            case nodes.literal_block():
                return fenced(node.astext(), self._language)
            case nodes.doctest_block():
                return fenced(node.astext(), "pycon")
            case nodes.bullet_list() | nodes.enumerated_list():
                return self._list(node)
            case nodes.term():
                return markup.bold_line(self._inlines(node))
            case nodes.option_group():
                return markup.inline_code(node.astext())
            case nodes.field():
                return self._field(node)
            case nodes.line_block():
                return "  \n".join(self._block(line) for line in node.findall(nodes.line))
            case nodes.block_quote() if isinstance(node.next_node(), nodes.paragraph):
                return indent(self.blocks(node.children), "> ", lambda _: True)
            case nodes.table():
                return markup.table([self._cells(row) for row in _rows(node)])
            case nodes.footnote() | nodes.citation():
                name = "".join(node["names"][:1]) or "\\*"
                return f"[{name}] {self.blocks(node.children)}"
            case nodes.target() if node["names"] and not (node.get("refuri") or node.get("refname")):
                return markup.anchor(node["names"][0])
            case nodes.transition():
                return "---"
            case nodes.system_message() if node["level"] >= _ERROR:
                # It quotes what could not be parsed, such as a table with a crooked border.
                return markup.joined(fenced(each.astext(), "text") for each in node.findall(nodes.literal_block))
            case nodes.system_message() | nodes.comment() | nodes.substitution_definition():
                return ""
        return self.blocks(node.children)

    def _directive(self, node: nodes.Element) -> str:
        directive: Directive = node["directive"]
        if directive.name == "highlight":
            self._language = re.sub(r"[^\w+#-]|^none$|^default$", "", directive.argument) or "text"
        elif directive.name == "unicode":
            return _characters(directive.argument)
        elif directive.name == "parsed-literal":
            directive = directive._replace(content="".join(map(self._plain, node.children)))
        elif "substitutions" in directive.options or directive.name == "substitution-code-block":
            content = re.sub(r"\|([\w-]+)\|", lambda found: self._plain_substitution(found[1]), directive.content)
            directive = directive._replace(content=content)
        level = self._level
        body = self.blocks(node.children) if directive.holds_markup else ""
        return directive_markdown(directive, body, self._title, level)

    def _title(self, text: str) -> str:
        """Converts a directive's argument or option, which docutils has not parsed."""
        if not _INLINE_MARKS.search(text):
            return markup.escaped(text)
        # The escaped space keeps a title such as `1. Install` from being a list.
        paragraph = parse(f"\\ {markup.one_line(text)}").next_node(nodes.paragraph)
        return self._inlines(paragraph) if paragraph else markup.escaped(text)

    def _list(self, node: nodes.Element) -> str:
        items = [self.blocks(item.children) for item in node.children]
        is_numbered = isinstance(node, nodes.enumerated_list)
        gap = "\n\n" if any("\n\n" in item for item in items) else "\n"
        numbered = enumerate(items, node.get("start", 1))
        return gap.join(markup.hanging(f"{number}. " if is_numbered else "- ", item) for number, item in numbered)

    def _field(self, node: nodes.Element) -> str:
        name, body = node.children
        text = self.blocks(body.children)
        # A field with no text, such as `:orphan:`, is a setting.
        gap = " " if text and isinstance(body.children[0], nodes.paragraph) else "\n\n"
        return f"**{self._inlines(name)}:**{gap}{text}" if text else ""

    def _cells(self, row: nodes.Element) -> list[str]:
        entries = (entry for entry in row.children if isinstance(entry, nodes.entry))
        return [cell for each in entries for cell in (self.blocks(each.children), *[""] * each.get("morecols", 0))]

    def _inlines(self, node: nodes.Node) -> str:
        return "".join(map(self._inline, node.children))

    def _inline(self, node: nodes.Node) -> str:
        match node:
            case nodes.Text():
                return markup.escaped(node.astext())
            case Role():
                return self._role(node)
            case DirectiveNode():
                return self._directive(node)
            case nodes.literal():
                return markup.inline_code(node.astext())
            case nodes.strong():
                return f"**{self._inlines(node)}**"
            case nodes.emphasis():
                return f"*{self._inlines(node)}*"
            case nodes.reference():
                return self._reference(node)
            case nodes.substitution_reference():
                return self._substitution(node["refname"])
            case nodes.footnote_reference() | nodes.citation_reference():
                return markup.escaped(f"[{node.get('refname', '*')}]")
        return self._inlines(node)

    def _role(self, node: nodes.Element) -> str:
        """Returns a role's text, as a link if it refers to a label on this page."""
        name, written = node["name"], unescape(str(node.children[0]), restore_backslashes=not node["name"])
        title, _, label = written.rpartition("<")
        target = self._targets.get(nodes.fully_normalize_name(label.removesuffix(">"))) if name == "ref" else None
        if target is None or not target["names"]:
            return role_markdown(name, written)
        words = title.strip() or self._titles.get(id(target), label)
        return self._counted(markup.link(markup.escaped(words), "#" + markup.anchor_name(target["names"][0])))

    def _reference(self, node: nodes.Element) -> str:
        text = self._inlines(node)
        target = next(self._anonymous_targets, node) if node.get("anonymous") else node
        for _ in range(_MOST_INDIRECTIONS):
            target = self._targets.get(target.get("refname"), target)
        if url := target.get("refuri"):
            return url if node.rawsource == url else self._counted(markup.link(text, url))
        if target is not node and target["names"]:
            return markup.link(text, "#" + markup.anchor_name(target["names"][0]))
        # With no target, `name_` is a word that ends in an underscore, and a phrase names a heading.
        return text if node.rawsource.startswith(("`", "|")) else markup.escaped(node.rawsource)

    def _substitution(self, name: str) -> str:
        if name not in self._substituted:
            # This is also what a definition finds when it uses itself.
            self._substituted[name] = markup.escaped(f"|{name}|")
            if name in self._definitions:
                self._substituted[name] = self._inlines(self._definitions[name])
        return self._counted(self._substituted[name])

    def _plain(self, node: nodes.Node) -> str:
        is_substitution = isinstance(node, nodes.substitution_reference)
        return self._plain_substitution(node.astext()) if is_substitution else node.astext()

    def _plain_substitution(self, name: str) -> str:
        return self._counted(self._definitions[name].astext()) if name in self._definitions else f"|{name}|"

    def _counted(self, text: str) -> str:
        """Returns text that was defined once and may be used often, unless too much has been."""
        self._characters_left -= len(text)
        if self._characters_left < 0:
            raise TooLargeError("Its text", f"{ARTICLE_BYTES // MIB} MiB")
        return text


def _rows(table: nodes.Element) -> list[nodes.Element]:
    parts = (part for group in table.children for part in group.children)
    return [row for part in parts for row in part.children if isinstance(row, nodes.row)]


def _characters(codes: str) -> str:
    with suppress(ValueError):
        return markup.escaped(printable("".join(map(unicode_code, codes.partition(" .. ")[0].split()))))
    return ""
