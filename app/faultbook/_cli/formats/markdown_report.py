"""Writes an answer as Markdown, for a merge request's comment or a step's summary."""

import re
from collections.abc import Iterator

from faultbook._articles.chat_excerpts import all_paragraphs, escaped, is_code, join_within_limit, link
from faultbook._articles.drafts import fenced
from faultbook._base.audience import Audience
from faultbook._base.results.match import Match, MatchResult
from faultbook._cli.formats.failures import ReportedFailure, reported_failures
from faultbook._cli.formats.workflow_commands import defused
from faultbook._text.plain_answers import where_to_read

# Six failures then fit a comment on GitHub, which takes 65,536 characters.
_LONGEST_FAILURE = 10_000
_CODE_OR_MENTION = re.compile(r"(?P<code>(?P<ticks>`++).+?(?P=ticks))|(?<![\w/])@(?=\w)")
_QUICK_ACTION = re.compile(r"^/", re.MULTILINE)


def markdown_report(result: MatchResult, audience: Audience) -> str:
    report = "\n\n".join(_section(failure, audience) for failure in reported_failures(result))
    # In a comment, GitLab obeys a line such as `/merge`.
    return _QUICK_ACTION.sub(" /", report) + "\n"


def _section(failure: ReportedFailure, audience: Audience) -> str:
    heading = f"### Faultbook: {failure.headline(audience).rstrip('.。')}"
    return join_within_limit([heading], [*map(_without_mentions, _pieces(failure, audience))], _LONGEST_FAILURE)


def _pieces(failure: ReportedFailure, audience: Audience) -> Iterator[str]:
    if failure.error:
        place = f"{failure.location.file}:{failure.location.line}\n" if failure.location else ""
        yield fenced(defused(place + failure.error), "text")
    yield from all_paragraphs(failure.advice or "")
    if failure.verdict == "match":
        yield from _answer(failure.matches[0], audience)
    else:
        yield from (f"- {_link(match, audience)} {_remarks(match, audience)}" for match in failure.matches)


def _answer(match: Match, audience: Audience) -> Iterator[str]:
    _ = audience.gettext
    yield f"**{_link(match, audience)}**"
    yield _remarks(match, audience)
    note = match.team_note and match.team_note.markdown
    for heading, markdown in ((_("Team note"), note), (_("Root cause"), match.root_cause), (_("Fix"), match.fix)):
        if markdown:
            yield f"#### {heading}"
            yield from all_paragraphs(markdown, with_headings=True)


def _link(match: Match, audience: Audience) -> str:
    place = where_to_read(match, audience)
    return link(match.title, place) if place == match.url else f"{escaped(match.title)} (`{place}`)"


def _remarks(match: Match, audience: Audience) -> str:
    warnings = (audience.gettext("Warning: {warning}", warning=warning) for warning in match.warnings)
    return escaped(" ".join(" ".join([match.summary, match.verification or "", *warnings]).split()))


def _without_mentions(piece: str) -> str:
    """Puts an invisible word joiner into each `@name` outside code, so that nobody is notified."""
    return piece if is_code(piece) else _CODE_OR_MENTION.sub(lambda found: found["code"] or "@\u2060", piece)
