"""Writes results as text for a terminal, for the command line and the API. No control character gets through."""

from itertools import dropwhile, takewhile
from textwrap import indent
from urllib.parse import unquote, urlsplit

from faultbook._base.audience import Audience
from faultbook._base.results.article import Article
from faultbook._base.results.base import Environment
from faultbook._base.results.match import Cause, Match, MatchResult, OtherFailure, with_type
from faultbook._base.results.search import Hit, SearchResult
from faultbook._base.results.team_note import TeamNote
from faultbook._text.terminal import printable


def match_text(result: MatchResult, audience: Audience, *, with_line: bool = True) -> str:
    _ = audience.gettext
    blocks = [_cause(result.cause, audience, with_line) if result.cause else _("No error was found in this text.")]
    others = result.matches
    match result.verdict:
        case "match":
            best, *others = result.matches
            blocks += [
                _section(_("Match"), candidate_text(best, audience)),
                _section(_("Root cause"), best.root_cause),
                _section(_("Fix"), best.fix),
            ]
        case "possible":
            blocks.append(_("No certain match."))
        case "incomplete":
            blocks.append(_("The real cause is not in this text."))
        case "none":
            blocks.append(_("No known match."))
    return _document(
        *blocks,
        _section(_("What to do next"), result.advice),
        _section(_("Worth a look"), _candidates(others, audience)),
        _section(_("Similar wording, but another failure"), _candidates(result.near_misses, audience)),
        _section(
            _("Other failures in this log"),
            "\n\n".join(_other_failure(each, audience, with_line) for each in result.other_failures),
        ),
    )


def search_text(result: SearchResult, audience: Audience) -> str:
    _ = audience.gettext
    count = _("Showing {shown} of {total}.", shown=len(result.hits), total=result.total)
    correction = _("Did you mean: {words}", words=result.suggestion)
    return _document(
        "\n".join([correction, _("The search used this spelling.")]) if result.suggestion else "",
        _("No article has all of these words. These come closest.") if result.loose else "",
        *(
            f"{hit.title}\n{_indented(' '.join(hit.snippet.split()), _link_and_note(hit, audience))}"
            for hit in result.hits
        ),
        count if result.total else _("No article was found."),
    )


def article_text(article: Article, audience: Audience, case: str = "") -> str:
    """Returns the whole article, or only the case that has that anchor."""
    parts = article.parts
    if case:
        others = {each.anchor for each in article.cases} - {case}
        parts = list(takewhile(lambda part: part.anchor not in others, dropwhile(lambda p: p.anchor != case, parts)))
    blocks = [f"# {article.title}", _environment(article.environment), _quoted_note(article.team_note, audience)]
    notes = {note.case: note for note in article.case_notes}
    for part in parts:
        heading = f"{'#' * part.level} {part.heading}" if part.heading else ""
        blocks += [heading, _quoted_note(notes.get(part.anchor), audience), part.markdown]
    return _document(*blocks, article.source or "", article.credit or "")


def _cause(cause: Cause, audience: Audience, with_line: bool) -> str:
    _ = audience.gettext
    heading = _("Cause (line {line})", line=cause.line) if with_line else _("The cause")
    return _section(heading, with_type(cause.type, cause.message))


def _other_failure(failure: OtherFailure, audience: Audience, with_line: bool) -> str:
    _ = audience.gettext
    verdict = {
        "match": _("Match"),
        "possible": _("Worth a look"),
        "incomplete": _("The real cause is not in this text."),
        "none": _("No known match."),
    }[failure.verdict]
    shown = {"match": failure.matches[:1], "possible": failure.matches}.get(failure.verdict, [])
    articles = (f"{match.title}\n{_indented(_link_and_note(match, audience))}" for match in shown)
    return "\n".join([_cause(failure.cause, audience, with_line), _section(verdict, "\n".join(articles)) or verdict])


def _candidates(matches: list[Match], audience: Audience) -> str:
    return "\n\n".join(candidate_text(match, audience) for match in matches)


def candidate_text(match: Match, audience: Audience) -> str:
    _ = audience.gettext
    warnings = [_("Warning: {warning}", warning=warning) for warning in match.warnings]
    return _section(
        match.title,
        "\n".join(filter(None, [match.summary, match.verification, *warnings, _link_and_note(match, audience)])),
    )


def _link_and_note(found: Match | Hit, audience: Audience) -> str:
    link, note = where_to_read(found, audience), found.team_note
    return f"{link}\n{_section(_note_heading(note, audience), note.markdown)}" if note else link


def _quoted_note(note: TeamNote | None, audience: Audience) -> str:
    return indent(f"**{_note_heading(note, audience)}**\n\n{note.markdown}", "> ", bool) if note else ""


def _note_heading(note: TeamNote, audience: Audience) -> str:
    return audience.gettext("Team note ({author}, {date})", author=note.author, date=note.updated.date())


def where_to_read(found: Match | Hit, audience: Audience) -> str:
    """Returns the article's address or, where there is no server, the command that prints it."""
    if not found.url.startswith("/"):
        return found.url
    language = audience.language_to_name(found.language)
    name = f"{found.slug}#{unquote(urlsplit(found.url).fragment)}" if found.page_title else found.slug
    return f"faultbook show {name}" + (f" --lang {language}" if language else "")


def _environment(environment: Environment) -> str:
    facts = (
        " ".join(filter(None, (environment.framework, environment.framework_version))),
        *environment.hardware,
        environment.python and f"Python {environment.python}",
        environment.os,
        environment.mode,
    )
    return ", ".join(filter(None, facts))


def _section(heading: str, body: str | None) -> str:
    return f"{heading}\n{_indented(body)}" if body else ""


def _indented(*lines: str) -> str:
    return indent("\n".join(filter(None, lines)), "  ")


def _document(*blocks: str) -> str:
    return "\n\n".join(printable(block).strip("\n") for block in blocks if block.strip()) + "\n"
