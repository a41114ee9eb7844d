"""Reads a log: the failure that ended the job, and the others that it holds."""

from collections.abc import Mapping
from dataclasses import replace
from heapq import nsmallest

from faultbook._base.results.base import Environment
from faultbook._logs.environment import environment_in, with_packages
from faultbook._logs.failures import Failure, failures_in
from faultbook._logs.findings import cause_among
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.prefixes import LogLine, lines_of
from faultbook._logs.prose import without_prose
from faultbook._logs.reading import FindingRole, Reading
from faultbook._logs.scanner import scan

_MOST_FINDINGS = 40
_MOST_OTHERS = 5
_MOST_LINES = 200


def read_log(
    text: str,
    knowledge: Knowledge,
    *,
    with_environment: bool = True,
    most_others: int = _MOST_OTHERS,
    packages: Mapping[str, str] | None = None,
) -> Reading:
    lines = without_prose(lines_of(text, knowledge), knowledge)
    *others, last = failures_in(lines, scan(lines, knowledge), knowledge)[-most_others - 1 :]
    environment = environment_in(text, knowledge) if with_environment else Environment()
    if packages:
        environment = with_packages(environment, packages, knowledge)
    return replace(_reading(last, environment), others=tuple(_reading(other, environment) for other in others))


def _reading(failure: Failure, environment: Environment) -> Reading:
    cause = cause_among(failure.findings)
    return Reading(
        cause=cause,
        findings=tuple(failure.findings[:_MOST_FINDINGS]),
        environment=environment,
        is_cut_short=failure.ends_among_frames and failure.role < FindingRole.ERROR,
        lines=_nearest(failure.lines, cause.line if cause else None),
    )


def _nearest(lines: list[LogLine], number: int | None) -> tuple[tuple[int, str], ...]:
    """Returns the lines nearest to a line's number, or else the last ones, in the paste's order."""
    kept = [line for line in lines if line.printed]
    if len(kept) > _MOST_LINES:
        kept = nsmallest(_MOST_LINES, kept, key=lambda line: abs(line.number - number) if number else -line.number)
    return tuple((line.number, line.printed) for line in sorted(kept, key=lambda line: line.number))
