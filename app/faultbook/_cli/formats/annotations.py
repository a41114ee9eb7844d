"""Writes an annotation for each failure, which GitHub shows on the run's page and beside the line of code."""

from faultbook._articles.chat_excerpts import first_paragraphs, join_within_limit
from faultbook._base.audience import Audience
from faultbook._base.results.match import MatchResult
from faultbook._cli.formats.failures import ReportedFailure, reported_failures
from faultbook._cli.formats.workflow_commands import command
from faultbook._text.plain_answers import candidate_text

# The runner cuts a message at 4,096.
_LONGEST_MESSAGE = 4_000


def annotations(result: MatchResult, audience: Audience) -> str:
    return "".join(_annotation(failure, audience) for failure in reported_failures(result))


def _annotation(failure: ReportedFailure, audience: Audience) -> str:
    headline = failure.headline(audience)
    pieces = [failure.advice or "", *(candidate_text(match, audience) for match in failure.matches)]
    if failure.verdict == "match":
        pieces += first_paragraphs(failure.matches[0].fix)
    message = join_within_limit([failure.error, headline] if failure.error else [headline], pieces, _LONGEST_MESSAGE)
    place = dict(failure.location or {})
    return command("error" if failure.error else "notice", message, **place, title=f"Faultbook: {headline}")
