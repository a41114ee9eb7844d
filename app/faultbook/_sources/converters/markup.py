"""Writes the pieces of Markdown that several converters need."""

import re
from collections.abc import Iterable, Sequence
from textwrap import indent
from urllib.parse import quote

_MARKUP = re.compile(r"[\\`*]|(?<![^\W_])_|<(?=[a-zA-Z/!])|\](?=[(:])|&(?=#?\w{1,30};)|~(?=~)|^[#>]", re.MULTILINE)
_FENCE = re.compile(r"^ *+(?:```|~~~)", re.MULTILINE)
_ANCHOR_ABOVE_HEADING = re.compile(r'^<a id="([\w.:-]{1,200})"></a>\n\n++(#{1,6} .*[^}\n])$', re.MULTILINE)
_ADDRESS_PUNCTUATION = "%/:?#@!$&'*+,;="


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(block.strip("\n") for block in blocks if block.strip())


def inline_code(text: str) -> str:
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    space = " " if "`" in text else ""
    return f"{ticks}{space}{one_line(text)}{space}{ticks}" if text.strip() else ""


def bold_line(markdown: str) -> str:
    words = one_line(markdown)
    return words if not words or words.startswith("**") else f"**{words}**"


def heading(markdown: str, level: int) -> str:
    return f"{'#' * min(level, 6)} {one_line(markdown)}" if markdown.strip() else ""


def address(url: str) -> str:
    return quote(url.strip(), safe=_ADDRESS_PUNCTUATION, errors="replace")


def link(markdown: str, url: str) -> str:
    return f"[{markdown}]({address(url)})"


def anchor_name(label: str) -> str:
    return re.sub(r"[^\w.:-]+", "-", label)


def anchor(label: str) -> str:
    return f'<a id="{anchor_name(label)}"></a>'


def with_heading_ids(markdown: str) -> str:
    """Moves an anchor that stands above a heading into it, so that it does not end the section before."""
    return _ANCHOR_ABOVE_HEADING.sub(r"\2 {#\1}", markdown)


def admonition(kind: str, title: str, body: str) -> str:
    quoted = ' "{}"'.format(one_line(title).replace('"', "&quot;")) if title.strip() else ""
    return joined([f"!!! {kind}{quoted}", indent(body, "    ")])


def hanging(marker: str, body: str) -> str:
    """Returns a list item: the marker, and the body indented below it."""
    return marker + indent(body, " " * len(marker)).lstrip(" ")


def table(rows: Sequence[Sequence[str]]) -> str:
    """Returns a table whose first row is its header.

    A cell is one line and cannot hold a listing. If one does, each row becomes labelled paragraphs between rules.
    """
    if not any(rows):
        return ""
    if not any(_FENCE.search(cell) for row in rows for cell in row):
        width = max(map(len, rows))
        header = [*rows[0], *[""] * (width - len(rows[0]))]
        return "\n".join(map(_table_row, [header, ["---"] * width, *rows[1:]]))
    has_header = len(rows) > 1 and not any("\n" in cell or len(cell) > 100 for cell in rows[0])
    labels = dict(enumerate(map(bold_line, rows[0]))) if has_header else {}
    return "\n\n---\n\n".join(
        joined(joined([labels.get(column, ""), cell]) for column, cell in enumerate(row) if cell.strip())
        for row in rows[has_header:]
    )


def _table_row(cells: Sequence[str]) -> str:
    texts = ("<br>".join(map(one_line, cell.strip().split("\n\n"))).replace("|", r"\|") for cell in cells)
    return f"| {' | '.join(texts)} |"
