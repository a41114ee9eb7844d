"""Splits an article's file into its front matter, its tidied body, its outline and its cases."""

import re
from typing import NamedTuple

from faultbook._articles.blocks import structure_of
from faultbook._articles.cases.reading import Case, cases_in
from faultbook._articles.front_matter import FrontMatter, split_front_matter
from faultbook._articles.labels import with_labels
from faultbook._articles.outline import Outline, outline_from
from faultbook._articles.posts.tidy import Tidied, tidy
from faultbook._base.errors import TooLargeError
from faultbook._logs.framework_files import Knowledge
from faultbook._text.terminal import printable

_MOST_CASES = 5000
_LINE_END = re.compile(r"\r\n?")


class Document(NamedTuple):
    stated: FrontMatter
    body: Tidied
    outline: Outline
    """Its line numbers are those of `body.markdown`; `body.file_line` gives the file's."""
    cases: list[Case]
    """Empty unless it holds several."""


def split_document(text: str, *, strict: bool = True) -> tuple[FrontMatter, str]:
    return split_front_matter(printable(_LINE_END.sub("\n", text).replace("\u00a0", " ")), strict=strict)


def read_document(text: str, knowledge: Knowledge, *, strict: bool = True) -> Document:
    stated, written = split_document(text, strict=strict)
    has_title = stated.title is not None
    body = tidy(written, knowledge, has_title=has_title)
    lines = body.markdown.split("\n")
    blocks, containers = structure_of(body.markdown)
    labelled_lines = list(lines)
    blocks = with_labels(blocks, labelled_lines)
    cases = cases_in(lines, blocks, containers, stated.title, knowledge)
    if len(cases) > _MOST_CASES:
        if strict:
            raise TooLargeError("The number of its cases", f"{_MOST_CASES:,}")
        cases = []
    breaks = {case.start: case.title or case.body[:200] for case in cases if not case.is_a_row}
    return Document(stated, body, outline_from(blocks, labelled_lines, breaks, has_title=has_title), cases)
