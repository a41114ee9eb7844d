"""Gives each case of a page its own Markdown. `ingest` and `import --split` both read pages this way."""

import re
from collections import Counter
from functools import cache, partial
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference

from faultbook._articles.blocks import Block, Container
from faultbook._articles.cases.division import divide
from faultbook._articles.cases.openers import Layout
from faultbook._articles.cases.stretch import Stretch
from faultbook._articles.labels import LABEL_LEVEL
from faultbook._articles.quoted_errors import identities_in
from faultbook._logs.framework_files import Knowledge

SEPARATOR = re.compile(r"(?i)(?:<br ?/?>|<hr ?/?>|-{3,}|\*{3,}|_{3,}|&nbsp;|<a (?:id|name)=[^<>]*>(?:</a>)?)?")

_TIMES_OF_A_LABEL, _LONGEST_LABEL = 3, 30
_ADMONITION_INDENT = 4
_BULLET = re.compile(r" {0,3}(?:[-*+]|\d{1,9}[.)]) +")
_FOLD = re.compile(r"(?is)\A\s*<details\b[^<>]*>\s*<summary\b.*?</summary>")
_LABEL = re.compile(r"\[([^\[\]]{1,200})\]")


class Case(NamedTuple):
    title: str | None
    """Markdown."""
    body: str
    start: int
    end: int
    """Its lines in the page, from 0."""
    is_a_row: bool

    @property
    def markdown(self) -> str:
        return f"# {self.title}\n\n{self.body}" if self.title else self.body


def cases_in(
    lines: list[str], blocks: list[Block], containers: list[Container], title: str | None, knowledge: Knowledge
) -> list[Case]:
    """Returns a page's cases, or none if it is one case."""
    texts = Counter(block.text for block in blocks if len(block.text) <= _LONGEST_LABEL)
    repeated = frozenset(text for text, count in texts.items() if count >= _TIMES_OF_A_LABEL and not text.endswith("?"))
    layout = Layout(lines, {container.start: container for container in containers}, repeated)
    page = Stretch(title, -1, 0, len(lines), blocks, cache(partial(identities_in, knowledge=knowledge)))
    stretches = divide(page, layout)
    if len(stretches) < 2:
        return []
    lines = list(lines)
    definitions = _take_link_definitions(lines)
    return [
        Case(
            each.title and " ".join(each.title.split()),
            _with_definitions(each.markdown or _body_of(each, lines, layout), definitions),
            max(each.start, 0),
            each.end,
            is_a_row=each.markdown is not None,
        )
        for each in stretches
    ]


def _body_of(case: Stretch, page: list[str], layout: Layout) -> str:
    lines = page[case.body_start : case.end]
    _raise_headings(case, lines)
    if case.is_contained:
        bullet = _BULLET.match(page[case.start])
        width = bullet.end() if bullet else _ADMONITION_INDENT
        for number in range(case.body_start, min(layout.containers[case.start].end, case.end)):
            line = page[number].expandtabs(4) if page[number].startswith("\t") else page[number]
            indent = width if number == case.start else len(line) - len(line.lstrip(" "))
            lines[number - case.body_start] = line[min(width, indent) :]
    while lines and SEPARATOR.fullmatch(lines[-1].strip()):
        lines.pop()
    body, is_folded = _FOLD.subn("", "\n".join(lines))
    return ("".join(body.rsplit("</details>", 1)) if is_folded else body).lstrip("\n").rstrip()


def _raise_headings(case: Stretch, lines: list[str]) -> None:
    """Makes the case's highest headings those of an article of its own."""
    headings = [block for block in case.blocks if 0 < block.level < LABEL_LEVEL and not block.is_nested]
    shift = min((block.level for block in headings), default=0) - 2
    for block in headings:
        at = block.start - case.body_start
        if at >= 0 and block.end == block.start + 1:
            lines[at] = f"{'#' * min(block.level - shift, 6)} {block.text}"


def _take_link_definitions(lines: list[str]) -> dict[str, str]:
    """Returns the page's link definitions, and blanks them in `lines`."""
    found: dict[str, Any] = {}
    if any("]:" in line for line in lines):
        MarkdownIt("commonmark", {"html": False}).disable("inline").parse("\n".join(lines), found)
    definitions = {}
    for label, reference in found.get("references", {}).items():
        start, end = reference["map"]
        definitions[label] = "\n".join(lines[start:end]).strip()
        lines[start:end] = [""] * (end - start)
    return definitions


def _with_definitions(body: str, definitions: dict[str, str]) -> str:
    labels = dict.fromkeys(map(normalizeReference, _LABEL.findall(body)))
    return "\n\n".join([body, *(definitions[label] for label in labels if label in definitions)])
