"""Splits an article into its title and its sections."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from faultbook._articles.anchors import Anchors
from faultbook._articles.blocks import Block, blocks_of, plain_text
from faultbook._articles.labels import LABEL_LEVEL, with_labels
from faultbook._articles.section_names import kind_of_heading
from faultbook._base.results.article import Part, SectionKind

_QUESTION = re.compile(r"^Q\d*\s*[:：]|[?？]\s*$")
_ANSWER = re.compile(r"\A(?:\*\*)?(?:A|答)\s*[:：](?:\*\*)?[ \t]*")
_DETAILS_TAG = re.compile(r"(?i)`[^`]*`|<(/?details)\b")
_BREAK_LEVEL = LABEL_LEVEL - 1


class Section(NamedTuple):
    part: Part
    line: int
    blocks: list[Block]
    first_line: int = 0
    """The line at which the part's Markdown begins, as `line` is that of its heading."""


class Layout(NamedTuple):
    """What showing an article needs to know besides its parts."""

    title: str = ""
    """The heading that was taken as the title, as Markdown."""
    lead_ins: frozenset[str] = frozenset()
    """The anchors of the parts that begin with a bold line or a label, which GitHub gives no id."""
    folded: frozenset[str] = frozenset()
    """The anchors of the parts whose heading is inside `<details>`."""


class Outline(NamedTuple):
    title: str | None
    """The title is Markdown."""
    sections: list[Section]
    layout: Layout


def outline_of(markdown: str, *, has_title: bool) -> Outline:
    lines = markdown.split("\n")
    return outline_from(with_labels(blocks_of(markdown), lines), lines, {}, has_title=has_title)


def outline_from(blocks: list[Block], lines: list[str], breaks: Mapping[int, str], *, has_title: bool) -> Outline:
    """Takes the blocks and lines that `with_labels` left.

    A part also begins at each line in `breaks`, with no heading, and takes its anchor from the words given there.
    """
    headings = {block.start: plain_text(block.text) for block in blocks if 0 < block.level < LABEL_LEVEL}
    anchors, folded = Anchors(headings), _headings_in_details(blocks)
    title = _title_block(blocks, has_title)
    if title:
        blocks.remove(title)
        lines[title.start : title.end] = [""] * (title.end - title.start)
    unmarked = breaks.keys() - headings.keys()
    starts = [Block("heading", line, line, breaks[line], level=_BREAK_LEVEL) for line in unmarked]
    sections = list(_sections(sorted([*starts, *blocks], key=lambda block: block.start), lines, anchors, folded))
    sections = sections if breaks else _with_answer(sections, title.text if title else "")
    lead_ins = {block.start for block in blocks if block.level == LABEL_LEVEL}
    headed = {section.line: section.part.anchor for section in sections if section.part.heading is not None}
    layout = Layout(
        title.text if title else "",
        lead_ins=frozenset(headed[line] for line in lead_ins & headed.keys()),
        folded=frozenset(headed[line] for line in folded & headed.keys()),
    )
    return Outline(title and title.text, sections, layout)


def _headings_in_details(blocks: list[Block]) -> set[int]:
    """Returns the lines of the headings that stand between `<details>` and its closing tag."""
    folded: set[int] = set()
    still_open: list[list[int]] = []
    for block in blocks:
        if block.kind == "heading" and still_open:
            still_open[-1].append(block.start)
        elif block.kind == "paragraph":
            for tag in _DETAILS_TAG.findall(block.text):
                if tag.lower() == "details":
                    still_open.append([])
                elif tag and still_open:
                    folded.update(still_open.pop())
    return folded


def _title_block(blocks: list[Block], has_title: bool) -> Block | None:
    headings = [block for block in blocks if block.kind == "heading" and not block.is_nested]
    if not headings or kind_of_heading(headings[0].text):
        return None
    first = headings[0]
    is_alone_at_its_level = all(other.level > first.level for other in headings[1:])
    if first is blocks[0]:
        return first if first.level == 1 or (is_alone_at_its_level and not has_title) else None
    return first if first.level == 1 and is_alone_at_its_level and not has_title else None


def _sections(blocks: list[Block], lines: list[str], anchors: Anchors, folded: set[int]) -> Iterator[Section]:
    groups: list[tuple[Block | None, list[Block]]] = [(None, [])]
    for block in blocks:
        if block.kind == "heading" and not block.is_nested:
            groups.append((block, []))
        else:
            groups[-1][1].append(block)
    ends = [heading.start for heading, _ in groups if heading] + [len(lines)]
    parents: list[tuple[int, SectionKind | None]] = []
    for (heading, inside), end in zip(groups, ends, strict=True):
        first = next((at for at in range(heading.end if heading else 0, end) if lines[at]), end)
        markdown = "\n".join(lines[first:end]).rstrip()
        if heading is None:
            if markdown:
                anchor = anchors.unique("summary", None)
                part = Part(heading=None, level=2, anchor=anchor, kind=None, markdown=markdown)
                yield Section(part, 0, inside, first)
            continue
        # What is folded away belongs to the section around it, whatever its level.
        level = heading.level + (LABEL_LEVEL if heading.start in folded else 0)
        parents = [parent for parent in parents if parent[0] < level]
        words = None if heading.level == _BREAK_LEVEL else heading.text
        own_kind = kind_of_heading(words or "")
        kind = _kind_within(parents[-1][1] if parents else None, own_kind)
        name = _anchor(heading.text, own_kind if own_kind == kind else None)
        anchor = anchors.unique(name, heading.start if words else -1 - heading.start)
        part = Part(heading=words, level=min(2 + len(parents), 6), anchor=anchor, kind=kind, markdown=markdown)
        parents.append((level, kind))
        yield Section(part, heading.start, inside, first)


def _kind_within(parent: SectionKind | None, own: SectionKind | None) -> SectionKind | None:
    """Returns a subsection's kind: its own, or else its parent's.

    A script below "Fix" is the fixed one, not the repro.
    """
    return parent if own is None or (parent == "fix" and own == "repro") else own


def _anchor(heading: str, kind: SectionKind | None) -> str:
    words = kind or plain_text(heading)[:80].lower()
    return re.sub(r"[\W_]+", "-", words).strip("-") or "section"


def _with_answer(sections: list[Section], title: str) -> list[Section]:
    """Marks the text below the question of a FAQ entry as the fix."""
    if not sections or sections[0].part.heading or any(section.part.kind == "fix" for section in sections):
        return sections
    first = sections[0]
    if not (_QUESTION.search(title) or _ANSWER.match(first.part.markdown)):
        return sections
    answer = {"kind": "fix", "anchor": "fix", "markdown": _ANSWER.sub("", first.part.markdown)}
    return [first._replace(part=first.part.model_copy(update=answer)), *sections[1:]]
