"""Splits Markdown into headings, paragraphs and code, which is all that reading an article needs."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin

from faultbook._articles.anchors import CUSTOM_ID

_PARSER = MarkdownIt("commonmark", {"html": False}).use(admon_plugin).disable(["inline", "text_join"])

_CONTAINERS = {
    ("list_item_open", 1): "item",
    ("admonition_open", 0): "admonition",
    ("hr", 0): "rule",
    ("blockquote_open", 0): "quotation",
}
_TARGET = r"\([^()\s]{0,2000}(?: \"[^\"]{0,200}\")?\)"
_BADGE = rf"\[!\[[^\[\]]{{0,500}}\](?:{_TARGET}|\[[^\[\]]{{0,200}}\])\](?:{_TARGET}|\[[^\[\]]{{0,200}}\])"
_LINK = re.compile(rf"{_BADGE}|!?\[([^\[\]]{{0,500}})\]{_TARGET}")
_MARKUP = re.compile(
    r"\\([!-/:-@\[-`{-~])|`+|\*\*|(?<!\w)__(?=[A-Z])|(?<=[:.?])__(?!\w)|</?(?:a|b|br|p|div|span|font|img|details|summary|code|strong)\b[^<>]{0,300}>"
)
_LINE_MARKUP = re.compile(r"^[ \t]*(?:```.*|~~~.*|#{1,6} |> |[-*] |!!! ?\w+|\|?[-:| ]{5,}$)", re.MULTILINE)
_CODE_OR_COMMENT = re.compile(
    r"(?P<code>^ *(?P<fence>`{3,}+|~{3,}+).*?(?:^ *(?P=fence)|\Z)|`[^`\n]*`)|<!--.*?(?:-->|\Z)",
    re.MULTILINE | re.DOTALL,
)
_FENCED_CODE = re.compile(r"^[ \t>]*+(`{3,}+(?!.*`)|~{3,}+)(?s:.*?)(?:^[ \t>]*+\1|\Z)", re.MULTILINE)
_FENCE_LINE = re.compile(r"^ *(?:`{3,}+[^`\n]*|~{3,}.*)$", re.MULTILINE)


class Block(NamedTuple):
    kind: Literal["heading", "paragraph", "code"]
    start: int
    end: int
    """Lines, from 0; the end is excluded."""
    text: str
    info: str = ""
    level: int = 0
    is_nested: bool = False
    is_quoted: bool = False


class Container(NamedTuple):
    """A list's item, an admonition, a quotation or a rule that is inside nothing else."""

    kind: str
    start: int
    end: int
    group: int
    """The first line of an item's list."""


def blocks_of(markdown: str) -> list[Block]:
    return list(_blocks(_PARSER.parse(markdown)))


def structure_of(markdown: str) -> tuple[list[Block], list[Container]]:
    tokens = _PARSER.parse(markdown)
    containers, group = [], 0
    for token in tokens:
        if token.map and token.level == 0:
            group = token.map[0]
        if token.map and (kind := _CONTAINERS.get((token.type, token.level))):
            containers.append(Container(kind, token.map[0], token.map[1], group))
    return list(_blocks(tokens)), containers


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    quotations = 0
    for position, token in enumerate(tokens):
        quotations += token.nesting if token.tag == "blockquote" else 0
        if token.map is None:
            continue
        start, end = token.map
        is_nested = token.level > 0
        if token.type in ("fence", "code_block"):
            yield Block("code", start, end, token.content, token.info.strip(), is_nested=is_nested)
        elif token.type == "heading_open":
            yield Block("heading", start, end, tokens[position + 1].content, "", int(token.tag[1]), is_nested)
        elif token.type == "paragraph_open":
            text = tokens[position + 1].content
            yield Block("paragraph", start, end, text, is_nested=is_nested, is_quoted=quotations > 0)


def without_comments(markdown: str) -> str:
    return _CODE_OR_COMMENT.sub(lambda found: found["code"] or "", markdown)


def without_code(markdown: str) -> str:
    """Drops the fenced code, in a fraction of the time that parsing would take."""
    return _FENCED_CODE.sub("", markdown)


def says_something(markdown: str) -> bool:
    """Tells whether there is more than comments and empty fences."""
    return bool(_FENCE_LINE.sub("", without_comments(markdown)).strip())


def plain_text(markdown: str) -> str:
    """Returns the words without their markup, on one line."""
    text = _LINK.sub(r"\1", _LINE_MARKUP.sub("", CUSTOM_ID.sub("", markdown)))
    return " ".join(_MARKUP.sub(r"\1", text).split())
