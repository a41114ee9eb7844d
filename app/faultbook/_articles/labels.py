"""Finds the labels that open a section without a heading, such as `**Cause**` or `解决方法：重启`."""

import re
from collections.abc import Iterator

from faultbook._articles.blocks import Block
from faultbook._articles.section_names import kind_of, kind_of_heading
from faultbook._base.results.article import SectionKind

LABEL_LEVEL = 8
"""Below every heading, and below whatever else opens a case."""

_NO_LABEL = re.compile(r"(?i)(?:software|hardware) environment:|\s*<!--")
_LABELLED_LINE = re.compile(
    r"""(?xi)(?P<bullet>\ ?[-*+]\ {1,3})?(?:<font\b[^<>]{0,80}>)?
    (?: (?:\*\*|__|<b>|<strong>)(?P<bold>[^*<>:：]{1,50})(?:[:：]\ ?(?:\*\*|__|</b>|</strong>)
                                                       | (?:\*\*|__|</b>|</strong>)(?:\ ?[:：]|\ [-–—]\ |\s*$))
      | 【(?P<bracketed>[^】]{1,20})】[:：]?
      | (?P<plain>\w[^*<>:：`"]{0,50})[:：]
    )(?:</font>)?\s*(?:<br\ ?/?>\s*)?(?P<rest>.*)"""
)
# An unfenced log has lines that begin with these.
_ALSO_IN_LOGS = re.compile(r"(?i)error|logs?|traceback|description|script")


def with_labels(blocks: list[Block], lines: list[str]) -> list[Block]:
    """Returns the blocks with each label as a heading. A label that has text behind it is taken out of `lines`."""
    marked: list[Block] = []
    above: SectionKind | None = None
    for block in blocks:
        if block.kind == "heading" and not block.is_nested:
            above = kind_of_heading(block.text)
        if block.kind == "paragraph":
            marked += _split_at_labels(block, lines, above)
        else:
            marked.append(block)
    return marked


def _split_at_labels(block: Block, lines: list[str], above: SectionKind | None) -> Iterator[Block]:
    start = block.start
    for number in range(block.start, block.start + 1 if block.is_nested else block.end):
        line = lines[number]
        if not block.is_nested and kind_of(line) and not _NO_LABEL.match(line):
            name, end = line.strip(" *_:："), number + 1
        elif name := _take_label(lines, number, above, is_nested=block.is_nested):
            end = number if lines[number] else number + 1
        else:
            continue
        if start < number:
            yield block._replace(start=start, end=number, text="\n".join(lines[start:number]))
        yield Block("heading", number, end, name, level=LABEL_LEVEL)
        start, block = end, block._replace(text="")
    if start < block.end:
        yield block._replace(start=start, text=block.text or "\n".join(lines[start : block.end]))


def _take_label(lines: list[str], number: int, above: SectionKind | None, *, is_nested: bool) -> str:
    """Returns the label that the line begins with, or "", and leaves the rest of the line."""
    found = _LABELLED_LINE.fullmatch(lines[number])
    if found is None or bool(found["bullet"]) != is_nested:
        return ""
    name = (found["bold"] or found["bracketed"] or found["plain"]).strip()
    kind = kind_of(name)
    # Below these headings, a label is part of what they say.
    if kind not in ("problem", "error", "root_cause", "fix") or above in (kind, "fix", "environment", "references"):
        return ""
    if found["plain"] and _ALSO_IN_LOGS.fullmatch(name):
        return ""
    lines[number] = found["rest"]
    if is_nested:
        _unindent_item(lines, number + 1)
    return name


def _unindent_item(lines: list[str], start: int) -> None:
    width = 0
    for number in range(start, len(lines)):
        if text := lines[number].lstrip():
            if not (indent := len(lines[number]) - len(text)):
                return
            width = width or indent
            lines[number] = lines[number][min(width, indent) :]
