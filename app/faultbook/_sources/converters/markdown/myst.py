"""Rewrites MyST's directives, roles, labels and comments, and the `:::tip` blocks of Docusaurus and VitePress."""

import re
from collections.abc import Iterator
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.colon_fence import colon_fence_plugin

from faultbook._sources.converters import markup
from faultbook._sources.converters.directives import (
    ADMONITIONS,
    DROPDOWNS,
    Directive,
    directive_markdown,
    is_language,
    read_directive,
    role_markdown,
)

_PARSER = MarkdownIt("commonmark", {"html": False}).use(admon_plugin).use(colon_fence_plugin)
_PARSER.disable(["inline", "text_join"])

_DEEPEST = 10
_CONTAINERS = ADMONITIONS | DROPDOWNS | {"code-group"}
_DIRECTIVE = re.compile(r"\{([a-zA-Z][\w:-]*)\}(.*)")
_CONTAINER = re.compile(r"([a-zA-Z-]+)(?:\[(.*)\]|\{[^{}]*\}|(.*))(?:\{[^{}]*\})?")
_LABEL = re.compile(r"^([ >]*+)\(([^()\s]{1,200})\)= *$")
_CODE_OR_ROLE = re.compile(
    r"(?<![\\$])(?:\{([a-zA-Z][\w:+-]{0,50})\})?(?<!`)(`{1,3}+)(?!`)(.{1,1000}?)(?<!`)\2(?!`)", re.S
)
_COMMENT = re.compile(r" *%|\+\+\+(?: \{.*)?$")


def myst_markdown(text: str, *, is_myst: bool) -> str:
    """Returns the text with what MyST adds rewritten, and every other line as it was.

    A line that starts with `%` is a comment only in a text that is known to be MyST, or shows it.
    """
    rewritten = _Rewriter(is_myst).rewrite(text, 0)
    return text if rewritten == text else markup.with_heading_ids(rewritten)


class _Rewriter:
    def __init__(self, is_myst: bool) -> None:
        self._is_myst = is_myst
        self._level = 0

    def rewrite(self, text: str, depth: int) -> str:
        if depth > _DEEPEST:
            return text
        lines, tokens = text.split("\n"), _PARSER.parse(text)
        self._is_myst = self._is_myst or any(map(_shows_myst, tokens))
        pieces: list[str] = []
        done = 0
        for start, end, replacement in self._replacements(tokens, lines, depth):
            pieces += [*lines[done:start], replacement]
            done = end
        return "\n".join([*pieces, *lines[done:]])

    def _replacements(self, tokens: list[Token], lines: list[str], depth: int) -> Iterator[tuple[int, int, str]]:
        """Yields the first line of each block that changes, the line after it, and what it becomes."""
        for token in tokens:
            start, end = token.map or (0, 0)
            if token.type == "heading_open":
                self._level = int(token.tag[1])
            elif token.type == "inline" and self._is_myst:
                yield start, end, self._prose(lines[start:end])
            elif directive := _directive_of(token, lines[end - 1]):
                lead = lines[start].partition(token.markup)[0]
                is_spaced = not lines[start - 1].strip() and not "".join(lines[end : end + 1]).strip()
                yield start, end, _placed(self._directive(directive, depth), lead, is_spaced=is_spaced)

    def _prose(self, lines: list[str]) -> str:
        kept = (
            _LABEL.sub(lambda label: f"{label[1]}{markup.anchor(label[2])}\n{label[1].rstrip()}", line)
            for line in lines
            if not _COMMENT.match(line)
        )
        return _with_roles("\n".join(kept))

    def _directive(self, directive: Directive, depth: int) -> str:
        level = self._level
        if directive.name == "eval-rst":
            from faultbook._sources.converters.rst.to_markdown import rst_markdown

            return rst_markdown(directive.content, level)
        body = self.rewrite(directive.content, depth + 1) if directive.holds_markup else ""
        self._level = level
        return directive_markdown(directive, body, _with_roles, level)


def _shows_myst(token: Token) -> bool:
    if token.type != "inline":
        return bool(token.type in ("fence", "colon_fence") and _DIRECTIVE.match(token.info.strip()))
    text = token.content
    return any(map(_LABEL.match, text.split("\n"))) or _with_roles(text) != text


def _directive_of(token: Token, last_line: str) -> Directive | None:
    if token.type not in ("fence", "colon_fence"):
        return None
    info, lines = token.info.strip(), token.content.split("\n")
    if myst := _DIRECTIVE.match(info):
        # R Markdown and Quarto name a language in braces.
        if token.type == "fence" and is_language(myst[1]) and myst[1] not in _CONTAINERS:
            return Directive("code", myst[1], {}, token.content.rstrip("\n"))
        return read_directive(myst[1], myst[2], _with_colon_options(lines))
    container = _CONTAINER.fullmatch(info) if token.type == "colon_fence" else None
    if not container or container[1].lower() not in _CONTAINERS or not last_line.rstrip().endswith(token.markup):
        return None
    title = (container[2] or container[3] or "").strip()
    return Directive(container[1].lower(), title, {"title": title}, token.content)


def _with_colon_options(lines: list[str]) -> list[str]:
    """Respells options that stand between two `---` lines as `:name: value`."""
    if lines[0].strip() != "---":
        return lines
    options = list(takewhile(lambda line: line.strip() != "---", lines[1:]))
    if len(options) == len(lines) - 1:
        return lines
    return [*(f":{line}" for line in options if re.match(r"[\w-]+:(?: |$)", line)), "", *lines[len(options) + 2 :]]


def _with_roles(text: str) -> str:
    if "}`" not in text:
        return text
    return _CODE_OR_ROLE.sub(lambda found: role_markdown(found[1], found[3]) if found[1] else found[0], text)


def _placed(markdown: str, lead: str, *, is_spaced: bool) -> str:
    """Returns a block as it stands after `lead`, which holds the marks of the lists and quotes around it."""
    margin = re.sub(r"[^>\t]", " ", lead)
    first, *rest = markdown.split("\n")
    lines = [lead + first, *(margin + line if line else margin.rstrip() for line in rest)]
    if is_spaced:
        return "\n".join(lines)
    return "\n".join([*([margin.rstrip()] if lead == margin else []), *lines, margin.rstrip()])
