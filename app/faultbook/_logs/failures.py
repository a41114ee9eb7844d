"""Divides a log into its failures: those that the program survived, earlier runs, and each failed test."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from faultbook._logs.findings import findings_in
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.line_selection import shape_of
from faultbook._logs.prefixes import LogLine
from faultbook._logs.reading import Finding, FindingRole
from faultbook._logs.scanner import LogMessage, Scan, Severity

# A dying program may still draw its progress bar once or twice.
_PROGRESS_OF_A_SURVIVOR = 3
_MOST_KEPT = 50
# Three streams, in each of a test's three phases.
_MOST_OUTPUTS = 9


class _Opening(Enum):
    """What parts a stretch of the log from the error before it."""

    RUN = auto()
    TEST = auto()
    TEST_OUTPUT = auto()
    PROGRESS = auto()


@dataclass
class Failure:
    lines: list[LogLine] = field(default_factory=list)
    messages: list[LogMessage] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """The likeliest cause first."""
    ends_among_frames: bool = False

    @property
    def role(self) -> FindingRole:
        return self.findings[0].role if self.findings else FindingRole.HARMLESS


_Stretch = tuple[_Opening, Failure]


def failures_in(lines: list[LogLine], scanned: Scan, knowledge: Knowledge) -> list[Failure]:
    """Returns the failures in the log's order. A log without any gives one that has no findings."""
    failures: list[Failure] = []
    by_cause: dict[tuple[str | None, str], Failure] = {}
    stretches = _stretches(sorted(lines, key=lambda line: line.number), scanned, knowledge)
    for opening, stretch in _with_findings(stretches, knowledge):
        known = by_cause.get(_cause_key(stretch))
        if opening is _Opening.TEST and (restated := known or _shortened_in(stretch, failures)):
            restated.lines += stretch.lines
        elif failures and not _stands_alone(stretch, opening, knowledge):
            _join(failures[-1], stretch)
        else:
            if failures and failures[-1].role < FindingRole.WRAPPER:
                _join(stretch, failures.pop())
            failures = [*(failure for failure in failures[-_MOST_KEPT:] if failure is not known), stretch]
            by_cause[_cause_key(stretch)] = stretch
    return failures


def _with_findings(stretches: Iterable[_Stretch], knowledge: Knowledge) -> list[_Stretch]:
    """Ranks each stretch's messages, and a failed test's together with what it printed, which may explain it.

    But beside the test's own exception, another that it printed is one that it survived, and goes before it.
    """

    def rank(stretch: Failure) -> None:
        stretch.findings = findings_in(stretch.messages, knowledge, is_cut_off=stretch.ends_among_frames)

    ranked: list[_Stretch] = []
    for opening, stretch in stretches:
        rank(stretch)
        if opening is not _Opening.TEST_OUTPUT:
            ranked.append((opening, stretch))
            continue
        _, test = ranked[-1]
        if stretch.role is test.role is FindingRole.EXCEPTION and _cause_key(stretch) != _cause_key(test):
            ranked.insert(-1, (_Opening.TEST, stretch))
        else:
            test.lines += stretch.lines
            test.messages += stretch.messages
            test.ends_among_frames |= stretch.ends_among_frames
            rank(test)
    return ranked


def _stretches(lines: list[LogLine], scanned: Scan, knowledge: Knowledge) -> Iterator[_Stretch]:
    openings = {0: _Opening.RUN} | dict(_openings(lines, scanned.messages, knowledge))
    starts = list(openings)
    stretches = [Failure() for _ in starts]
    for line in lines:
        stretches[bisect_right(starts, line.number) - 1].lines.append(line)
    for message in scanned.messages:
        stretches[bisect_right(starts, message.lines[0].number) - 1].messages.append(message)
    if scanned.last_open_frame:
        stretches[bisect_right(starts, scanned.last_open_frame) - 1].ends_among_frames = True
    return zip(openings.values(), stretches, strict=True)


def _openings(lines: list[LogLine], messages: list[LogMessage], knowledge: Knowledge) -> Iterator[tuple[int, _Opening]]:
    """Yields the numbers of the lines at which the log moves on from an error."""
    errors = {message.lines[0].number: message for message in messages if message.severity >= Severity.ERROR}
    quoted = {line.number for message in errors.values() for line in message.lines}
    error: LogLine | None = None
    progress: list[int] = []
    outputs = 0
    for line in lines:
        if error and knowledge.new_tests.match(line.text):
            yield line.number, _Opening.TEST
            error, outputs = None, 0
        elif error and outputs < _MOST_OUTPUTS and knowledge.test_outputs.match(line.text):
            yield line.number, _Opening.TEST_OUTPUT
            outputs += 1
        elif error and (line.is_new_run or knowledge.new_runs.match(line.text)):
            yield line.number, _Opening.RUN
            error = None
        # Only its own output shows that a process lives: the other ranks go on until they miss it.
        elif error and line.stream == error.stream and line.number not in quoted and (line.indent < 2 or line.level):
            if line.is_progress or knowledge.progress.search(line.text):
                progress.append(line.number)
            if len(progress) == _PROGRESS_OF_A_SURVIVOR or knowledge.recoveries.search(line.text):
                yield min(progress, default=line.number), _Opening.PROGRESS
                error = None
        if line.number in errors:
            error, progress = line, []


def _stands_alone(stretch: Failure, opening: _Opening, knowledge: Knowledge) -> bool:
    """Tells a new failure from the aftermath of the one before."""
    if stretch.role >= FindingRole.ERROR or stretch.ends_among_frames:
        return True
    if opening is _Opening.PROGRESS:
        return stretch.role is FindingRole.WRAPPER and knowledge.deaths.search(stretch.findings[0].message) is not None
    return stretch.role >= FindingRole.WRAPPER and opening is _Opening.RUN


def _join(failure: Failure, other: Failure) -> None:
    failure.lines += other.lines
    failure.findings += other.findings


def _cause_key(failure: Failure) -> tuple[str | None, str]:
    cause = failure.findings[0] if failure.findings else None
    if cause is None:
        return None, ""
    text = cause.message.partition("\n")[0]
    # Numbers may be all that tells two tests' assertions apart.
    return cause.type, text if text.startswith("assert ") else shape_of(text)


def _shortened_in(summary: Failure, failures: list[Failure]) -> Failure | None:
    """Returns the failure whose message a test runner's summary cuts short."""
    kind, text = _cause_key(summary)
    if not text.endswith("..."):
        return None
    start = shape_of(text[:-3])
    for failure in failures:
        if any(found.type == kind and shape_of(found.message).startswith(start) for found in failure.findings):
            return failure
    return None
