"""The ways in which authors open a case, from headings and bold questions to list items."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from faultbook._articles.blocks import Block, Container, plain_text
from faultbook._articles.cases.stretch import NUMBERED_QUESTION, Stretch
from faultbook._articles.labels import LABEL_LEVEL
from faultbook._articles.section_names import kind_of, kind_of_heading

OPENER_LEVEL = LABEL_LEVEL - 1
"""The level of an opener that is not a heading."""

_DECORATION = re.compile(r"(?i)</?(?:font|span|p|a|u|br)\b[^<>]{0,200}>")
_BOLD = re.compile(r"(?i)(?:\d{1,3}[.)、] ?)?(?:\*\*|__|<b>|<strong>)(.{2,1000}?)(?:\*\*|__|</b>|</strong>)[:：?？]?")
_ASIDE = re.compile(
    r"(?i)\W*(?:(?:note|tip|warning|caution|important|example|output|step|option|method|before|after)s?\b"
    r"|注|提示|说明|警告|示例|例|步骤|方法|方案|A\d*[:：]|答)"
)
_SUMMARY = re.compile(r"(?is)(?:<details\b[^<>]*>\s*)?<summary\b[^<>]*>(.{2,1000}?)</summary>")
_FOLD = re.compile(r"(?:\?\?\?\+?|!!!) [\w -]+\"(.+)\"\s*")
_LINES_OF_A_SUMMARY = 6
_LONGEST_TITLE = 160
_BLOCKS_BETWEEN_LOGS = 2
"""The answer to the one, and what leads up to the next."""
_BYTES_OF_A_SENTENCE = 40


class Opener(NamedTuple):
    title: str | None
    start: int
    body_start: int
    level: int = OPENER_LEVEL
    is_contained: bool = False


class Layout(NamedTuple):
    lines: list[str]
    containers: dict[int, Container]
    """By first line."""
    repeated: frozenset[str]
    """Headings that recur. Whatever they mean, they name a section of each case."""

    def containers_in(self, stretch: Stretch, kind: str) -> list[Container]:
        found = map(self.containers.get, range(stretch.body_start, stretch.end))
        return [container for container in found if container and container.kind == kind]


def headings(stretch: Stretch, layout: Layout) -> Iterator[Opener]:
    """Yields the highest headings that name no section, and the sections' headings that stand above those."""
    found = [block for block in stretch.blocks if block.kind == "heading" and not block.is_nested]
    found = [block for block in found if block.text not in layout.repeated or kind_of_heading(block.text)]
    level = min((block.level for block in found if not kind_of_heading(block.text)), default=0)
    for block in found:
        if block.level < level or (block.level == level and kind_of_heading(block.text) in (None, "references")):
            yield Opener(block.text, block.start, block.end, block.level)


def questions(stretch: Stretch, layout: Layout) -> Iterator[Opener]:
    """Yields the lines that begin with `Q:`, the bold questions, and the bold sentences among those."""
    asked, stated = list[Opener](), list[Opener]()
    for number, line in _prose_lines(stretch, layout):
        text = bold[1] if (bold := _BOLD.fullmatch(line)) else re.sub(r"^\*\*([^*]{1,12})\*\*", r"\1", line)
        if NUMBERED_QUESTION.match(plain_text(text[:40])):
            asked.append(Opener(text, number, number + 1))
        elif bold and _is_a_topic(text) and line not in layout.repeated:
            is_a_question = plain_text(line).endswith(("?", "？"))
            if is_a_question or len(text.encode()) >= _BYTES_OF_A_SENTENCE:
                (asked if is_a_question else stated).append(Opener(text, number, number + 1))
    is_numbered = any(NUMBERED_QUESTION.match(each.title or "") for each in asked)
    yield from sorted(asked + stated, key=lambda each: each.start) if asked and not is_numbered else asked


def folds(stretch: Stretch, layout: Layout) -> Iterator[Opener]:
    """Yields each `<details>` and each MkDocs admonition that has a title of its own."""
    starts = (number for number, line in _prose_lines(stretch, layout) if line.lower().startswith("<details"))
    found = []
    for start in starts:
        if summary := _SUMMARY.match("\n".join(layout.lines[start : start + _LINES_OF_A_SUMMARY]).lstrip()):
            title = re.sub(r"</?(?:b|strong|h[1-6])>", "", " ".join(summary[1].split()))
            found.append(Opener(re.sub("</?code>", "`", title), start, start))
    for fold in layout.containers_in(stretch, "admonition"):
        if titled := _FOLD.fullmatch(layout.lines[fold.start]):
            found.append(Opener(titled[1], fold.start, fold.start + 1, is_contained=True))
    return (each for each in sorted(found, key=lambda each: each.start) if _is_a_topic(each.title or ""))


def rules(stretch: Stretch, layout: Layout) -> Iterator[Opener]:
    """Yields the first text of the stretch, and the first after each rule."""
    ends = {container.end for container in layout.containers_in(stretch, "rule")}
    position = stretch.body_start
    for block in stretch.blocks if ends else ():
        is_first = position == stretch.body_start or not ends.isdisjoint(range(position, block.start + 1))
        if is_first and not (block.kind == "heading" and kind_of_heading(block.text) in ("root_cause", "fix")):
            bold = _BOLD.fullmatch(_bare(layout.lines[block.start])) if block.kind == "paragraph" else None
            yield Opener(bold and bold[1], block.start, block.start + bool(bold))
        position = max(block.end, block.start + 1)


def bold_lines(stretch: Stretch, layout: Layout) -> Iterator[Opener]:
    for number, line in _prose_lines(stretch, layout):
        bold = line not in layout.repeated and _BOLD.fullmatch(line)
        if bold and "**" not in bold[1] and _is_a_topic(bold[1]):
            yield Opener(bold[1], number, number + 1)


def repeated_labels(stretch: Stretch, _: Layout) -> Iterator[Opener]:
    """Yields the label of the first problem, and of each that follows a fix."""
    is_due = True
    for kind, block in stretch.labels:
        if is_due and kind in ("problem", "error"):
            yield Opener(None, block.start, block.start, block.level)
        is_due = kind == "fix" or (is_due and kind not in ("problem", "error"))


def list_items(stretch: Stretch, layout: Layout) -> Iterator[Opener]:
    """Yields the items of the lists in which items begin with a question or an error, and go on to answer it."""
    items = layout.containers_in(stretch, "item")
    blocks = {block.start: at for at, block in enumerate(stretch.blocks)}
    lists = Counter[int]()
    for item in items if len(items) > 1 else ():
        if (at := blocks.get(item.start)) is not None and lists[item.group] < 2:
            inside = [block for block in stretch.blocks[at : at + 10] if block.start < item.end]
            lists[item.group] += _is_a_case(inside, stretch)
    for item in items if lists.total() > 1 else ():
        if lists[item.group]:
            title = _title_of(item, stretch.blocks[blocks[item.start]]) if item.start in blocks else None
            yield Opener(title, item.start, item.start + bool(title), is_contained=True)


def quotations(stretch: Stretch, layout: Layout) -> Iterator[Opener]:
    """Yields each quoted error that has its answer below it, where no sentence leads up to the first."""
    starts = {container.start for container in layout.containers_in(stretch, "quotation")}
    if stretch.blocks and stretch.blocks[0].start in starts:
        for before, block in zip([None, *stretch.blocks], stretch.blocks, strict=False):
            if block.start in starts and not (before and before.is_quoted) and stretch.errors_in(block):
                yield Opener(None, block.start, block.start)


def logs(stretch: Stretch, _: Layout) -> Iterator[Opener]:
    """Yields what leads up to each new error in a text with no other structure, such as a notebook."""
    if len(stretch.around) > 1 or stretch.labels or stretch.asks or stretch.names_an_error:
        return
    seen, last = set[tuple[str, ...]](), -_BLOCKS_BETWEEN_LOGS
    for at, block in enumerate(stretch.blocks):
        if at and block.kind == "code" and not block.is_nested and (errors := stretch.errors_in(block)):
            if at - last > _BLOCKS_BETWEEN_LOGS and not errors <= seen and at + 1 < len(stretch.blocks):
                yield Opener(None, stretch.blocks[at - 1].start, stretch.blocks[at - 1].start)
            seen, last = seen | errors, at


WAYS: tuple[Callable[[Stretch, Layout], Iterator[Opener]], ...] = (
    headings,
    questions,
    folds,
    rules,
    bold_lines,
    repeated_labels,
    list_items,
    quotations,
    logs,
)
"""From the surest to the least sure."""


def _is_a_case(item: list[Block], stretch: Stretch) -> bool:
    first, *rest = item
    line, _, more = first.text.partition("\n")
    words = plain_text(line[:500])
    if words.endswith(("?", "？")) or NUMBERED_QUESTION.match(words):
        return bool(rest or more)
    if any(kind_of(re.split("[:：]", block.text[:50])[0]) == "fix" for block in rest):
        return True
    is_answered = bool(more) or any(block.kind == "paragraph" for block in rest) or _goes_on_after_its_error(line)
    return is_answered and any(map(stretch.errors_in, item[:2]))


def _title_of(item: Container, first: Block) -> str | None:
    line = _bare(first.text.partition("\n")[0]) if first.kind == "paragraph" else ""
    if bold := _BOLD.fullmatch(line):
        return bold[1]
    stands_alone = first.end == first.start + 1 < item.end - 1 and len(line) <= _LONGEST_TITLE
    return line if line.endswith(("?", "？")) or (line and stands_alone) else None


def _goes_on_after_its_error(line: str) -> bool:
    return re.fullmatch(r"(?:\*\*)?`[^`]+`(?:\*\*)? ?[:：—–-].{15,}[^:：]", line) is not None


def _is_a_topic(title: str) -> bool:
    words = plain_text(title)
    return not (kind_of(words) or kind_of_heading(words) or _ASIDE.match(words))


def _prose_lines(stretch: Stretch, layout: Layout) -> Iterator[tuple[int, str]]:
    for block in stretch.blocks:
        if block.kind == "paragraph" and not block.is_nested:
            for number in range(max(block.start, stretch.start + 1), min(block.end, stretch.end)):
                yield number, _bare(layout.lines[number])


def _bare(line: str) -> str:
    return _DECORATION.sub("", line).strip()
