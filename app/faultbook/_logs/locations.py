"""Finds the places in a program's own files that a failure points to."""

import re
from collections.abc import Iterable, Iterator

from faultbook._base.results.match import Location
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.pattern_sets import AnyOf
from faultbook._logs.reading import FindingRole, Reading
from faultbook._logs.scanner import starts_a_traceback

_MOST_LOCATIONS = 10
_LINE_NUMBER = re.compile(r"[1-9]\d{0,8}")


def locations_in(reading: Reading, knowledge: Knowledge) -> list[Location]:
    """Returns them innermost first: those of the cause's own traceback, and then those of the later ones."""
    found: list[Location] = []
    for lines in _tracebacks_from_the_cause_on(reading, knowledge):
        found += [*_named(reversed(lines), knowledge.frames), *_named(lines, knowledge.innermost_first_frames)]
    own = [each for each in dict.fromkeys(found) if not knowledge.library_paths.search(each.file)]
    return own[:_MOST_LOCATIONS]


def _tracebacks_from_the_cause_on(reading: Reading, knowledge: Knowledge) -> list[list[str]]:
    cause_line = reading.cause.line if reading.cause else 0
    later = {each.line for each in reading.findings if each.role is FindingRole.EXCEPTION and each.line > cause_line}
    tracebacks: list[list[str]] = [[]]
    for number, text in reading.lines:
        if starts_a_traceback(text) or knowledge.new_tests.match(text) or number in later:
            tracebacks = [[]] if number <= cause_line else [*tracebacks, []]
        tracebacks[-1].append(text)
    return tracebacks


def _named(lines: Iterable[str], patterns: AnyOf) -> Iterator[Location]:
    for line in lines:
        if (found := patterns.match(line)) and _LINE_NUMBER.fullmatch(found["line"]):
            yield Location(file=found["file"], line=int(found["line"]))
