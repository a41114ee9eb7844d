"""Decides where a page's cases begin and end. One error with several causes stays one case."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from faultbook._articles.blocks import Block, says_something
from faultbook._articles.cases.openers import WAYS, Layout, Opener, headings, list_items
from faultbook._articles.cases.stretch import NUMBERED_QUESTION, Stretch
from faultbook._articles.cases.tables import rows_of

_LINK_WITHIN_THE_PAGE = re.compile(r"\[.{1,500}\]\(#[^()]*\)|\[TOC\]")
_DEEPEST = 8
_QUESTIONS_OF_A_FAQ = 3


def divide(stretch: Stretch, layout: Layout) -> list[Stretch]:
    """Returns the cases in the stretch, or else the stretch itself."""
    for way in WAYS if len(stretch.around) < _DEEPEST else ():
        openers = list(way(stretch, layout))
        if len(openers) > 1 or (openers and way is headings):
            lead, *pieces = _cut(stretch, openers, layout)
            if way is list_items and lead.errors:
                # These are the steps of that error's fix.
                continue
            cases = [case for piece in pieces for case in divide(piece, layout)]
            level = max(opener.level for opener in openers)
            is_a_group = way is headings and _is_a_group(lead, stretch, cases, len(cases) > len(pieces), level)
            if is_a_group or (way is list_items and not lead.labels) or _are_several_cases(cases, lead, stretch, level):
                return [each for each in (*_as_cases(lead, layout), *cases) if _has_text(each)]
    rows = [] if stretch.has("fix") else list(rows_of(stretch))
    return rows if len(rows) > 1 else [stretch]


def _cut(stretch: Stretch, openers: list[Opener], layout: Layout) -> Iterator[Stretch]:
    """Yields what stands before the first opener, and then the piece that each opens."""
    starts = [block.start for block in stretch.blocks]
    ends = [*(opener.start for opener in openers), stretch.end]
    around = (*stretch.around, stretch)
    own = Opener(stretch.title, stretch.start, stretch.body_start, is_contained=stretch.is_contained)
    for opener, end in zip([own, *openers], ends, strict=True):
        # A paragraph may run on from the line that is the title.
        first = bisect_left(starts, opener.body_start)
        first -= first > 0 and stretch.blocks[first - 1].end > opener.body_start
        title, start, body_start, _, is_contained = opener
        blocks = [_within(block, body_start, end, layout) for block in stretch.blocks[first : bisect_left(starts, end)]]
        yield Stretch(title, start, body_start, end, blocks, stretch.errors_in, around, is_contained)


def _within(block: Block, start: int, end: int, layout: Layout) -> Block:
    if block.kind != "paragraph" or (start <= block.start and block.end <= end):
        return block
    start, end = max(start, block.start), min(end, block.end)
    return block._replace(start=start, end=end, text="\n".join(layout.lines[start:end]))


def _as_cases(lead: Stretch, layout: Layout) -> list[Stretch]:
    """Returns the cases that stand before the first opener. Mostly that text only introduces those below."""
    cases = divide(lead, layout)
    return cases if len(cases) > 1 or lead.errors or lead.is_whole or lead.asks else []


def _has_text(case: Stretch) -> bool:
    """A table of contents is no text."""
    texts = (block.text for block in case.blocks if block.kind != "heading")
    return any(says_something(text) and not _LINK_WITHIN_THE_PAGE.fullmatch(text) for text in texts)


def _is_a_group(lead: Stretch, stretch: Stretch, cases: list[Stretch], holds_groups: bool, level: int) -> bool:
    """Tells whether a heading only gathers those below it, whatever they hold."""
    if any(block.level <= level for _, block in stretch.labels) or lead.labels or lead.asks:
        return False
    if len(cases) == 1:
        return bool(cases[0].errors or (cases[0].asks and not lead.blocks)) and not (lead.errors or lead.names_an_error)
    in_a_collection = holds_groups or any(each.names_a_collection for each in lead.around)
    return in_a_collection and (lead.names_a_collection or not (lead.errors or (lead.names_an_error and lead.blocks)))


def _are_several_cases(cases: list[Stretch], lead: Stretch, stretch: Stretch, level: int) -> bool:
    if lead.is_whole and any(case.is_whole and case.has("problem", "error") for case in cases):
        return True
    if len(cases) < 2:
        return False
    if sum(case.is_whole for case in cases if case.has("fix")) > 1:
        return not _are_causes_of_one_error(cases, lead)
    if lead.has("problem", "error") or any(block.level <= level for _, block in stretch.labels):
        # The stretch is laid out as one case, and the pieces are parts of its sections.
        is_framed = stretch.has("problem", "error") and stretch.has("fix")
        return not is_framed and sum(map(_is_titled_as_a_case, cases)) >= _QUESTIONS_OF_A_FAQ
    if lead.errors:
        return len([case for case in cases if case.errors - lead.errors or _is_numbered(case)]) > 1
    fixes = [case for case in cases if case.has("fix")]
    if len(fixes) == 1 and fixes[0] is not cases[0] and not fixes[0].is_whole:
        # A fix without a problem of its own is that of the errors above it.
        return sum(map(_is_titled_as_a_case, cases)) >= _QUESTIONS_OF_A_FAQ
    if len(fixes) > 1 and not (lead.asks or lead.names_an_error or any(case.errors for case in cases[:1])):
        return True
    titled = sum(map(_is_titled_as_a_case, cases))
    if titled > 1 and not (lead.asks or lead.names_an_error):
        return True
    return len({case.errors for case in cases if case.errors}) + sum(map(_is_numbered, cases)) > 1


def _are_causes_of_one_error(cases: list[Stretch], lead: Stretch) -> bool:
    return bool(lead.errors) and not any(case.errors - lead.errors or _is_numbered(case) for case in cases)


def _is_titled_as_a_case(case: Stretch) -> bool:
    return case.asks or case.names_an_error


def _is_numbered(case: Stretch) -> bool:
    return not case.errors and NUMBERED_QUESTION.match(case.words) is not None
