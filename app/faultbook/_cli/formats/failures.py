"""Prepares a log's failures for a report, which more people read than the log."""

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from faultbook._base.audience import Audience
from faultbook._base.results.match import Cause, Location, Match, MatchResult, Verdict
from faultbook._feedback.question_text import quoted

_MOST_CANDIDATES = 3


class ReportedFailure(NamedTuple):
    error: str
    """The redacted cause, or nothing if the log holds no error."""
    location: Location | None
    """Its file is relative to the project's folder."""
    verdict: Verdict
    matches: list[Match]
    advice: str | None = None

    def headline(self, audience: Audience) -> str:
        _ = audience.gettext
        return {
            "match": _("Known failure"),
            "possible": _("No certain match."),
            "incomplete": _("The real cause is not in this text."),
            "none": _("No known match.") if self.error else _("No error was found in this text."),
        }[self.verdict]


def reported_failures(result: MatchResult) -> list[ReportedFailure]:
    """Returns the failure that ended the job, and then the others."""
    last = _reported(result.cause, result.verdict, result.matches)._replace(advice=result.advice)
    return [last, *(_reported(each.cause, each.verdict, each.matches) for each in result.other_failures)]


def _reported(cause: Cause | None, verdict: Verdict, matches: list[Match]) -> ReportedFailure:
    shown = matches[: 1 if verdict == "match" else _MOST_CANDIDATES]
    if cause is None:
        return ReportedFailure("", None, verdict, shown)
    project = Path(os.environ.get("GITHUB_WORKSPACE") or os.environ.get("CI_PROJECT_DIR") or ".").resolve()
    own = (Location(file=file, line=each.line) for each in cause.locations if (file := _own_file(each.file, project)))
    return ReportedFailure(quoted(cause), next(own, None), verdict, shown)


def _own_file(printed: str, project: Path) -> str | None:
    """Returns the path within the project of a file that a log names, if it is one of the project's."""
    # Unlike Path.is_file, os.path takes any name, however long or odd, as one that does not exist.
    file = next(filter(os.path.isfile, _readings_of(printed, project)), None)
    return file.resolve().relative_to(project).as_posix() if file and file.resolve().is_relative_to(project) else None


def _readings_of(printed: str, project: Path) -> Iterator[Path]:
    """Yields the path as it is, and then its ends below the project, as the job may have run in a container."""
    yield Path(printed)
    path = PureWindowsPath(printed)
    parts = path.parts[bool(path.anchor) :]
    for start in range(len(parts)):
        yield project.joinpath(*parts[start:])
