"""Cuts a page of several cases into one text for each, and lists what belongs to none of them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from faultbook._articles.blocks import plain_text
from faultbook._articles.cases.reading import SEPARATOR
from faultbook._articles.document import Document
from faultbook._articles.posts.types import Removal

_KINDS_OF_LINE = {
    "a heading outside the cases": re.compile(r"#{1,6} "),
    "the table of contents": re.compile(r"(?i)\s*(?:(?:[-*+]|\d+\.) +)?\[.{1,500}\]\(#[^()]*\)\s*$|\s*\[TOC\]\s*$"),
}


class Split(NamedTuple):
    cases: list[str]
    surroundings: str
    """The text that belongs to no case."""
    removed: list[Removal]
    """What was left out, with line numbers in the Markdown, from 0."""


def split_cases(document: Document) -> Split | None:
    if not document.cases:
        return None
    inside = {number for case in document.cases for number in range(case.start, case.end)}
    outside = [(at, line) for at, line in enumerate(document.body.markdown.split("\n")) if at not in inside]
    surroundings = "\n".join(line for _, line in outside)
    return Split([case.markdown for case in document.cases], surroundings, list(_removals(outside)))


def _removals(outside: list[tuple[int, str]]) -> Iterator[Removal]:
    filled = (each for each in outside if not SEPARATOR.fullmatch(each[1].strip()))
    for what, group in groupby(filled, lambda each: _kind_of(each[1])):
        numbers, lines = zip(*group, strict=True)
        size = f" of {len(lines)} lines" if len(lines) > 1 else ""
        yield Removal(numbers[0], what + size, plain_text("\n".join(lines)))


def _kind_of(line: str) -> str:
    return next((kind for kind, pattern in _KINDS_OF_LINE.items() if pattern.match(line)), "an introduction")
