"""A short Markdown answer for a chat. It holds none of the asker's text."""

from faultbook._articles.chat_excerpts import (
    all_paragraphs,
    first_paragraphs,
    first_sentence,
    is_code,
    join_within_limit,
    link,
    one_line_each,
)
from faultbook._base.audience import Audience
from faultbook._base.results.match import Match, OtherFailure, Verdict
from faultbook._base.results.search import Hit

_MOST_LINKS = 3


def reply_to(
    verdict: Verdict, matches: list[Match], advice: str | None, others: list[OtherFailure], audience: Audience
) -> str:
    """The other failures are listed only where the answer itself leaves room for them."""
    reply = _known_failure(matches[0], audience) if verdict == "match" else _unsure(verdict, matches, advice, audience)
    listed = "\n".join(
        [audience.gettext("**Other failures in this log:**"), *(_line(each, audience) for each in others)]
    )
    return join_within_limit([reply], [listed], audience.reply_limit) if others else reply


def _line(failure: OtherFailure, audience: Audience) -> str:
    _ = audience.gettext
    line = failure.cause.line
    if failure.verdict == "incomplete":
        return _("- Line {line}: its real cause is not in this text.", line=line)
    if failure.verdict == "none":
        return _("- Line {line}: no known match.", line=line)
    article = link_with_note(failure.matches[0], audience)
    if failure.verdict == "match":
        return _("- Line {line}: {link}", line=line, link=article)
    return _("- Line {line}: perhaps {link}", line=line, link=article)


def _unsure(verdict: Verdict, matches: list[Match], advice: str | None, audience: Audience) -> str:
    _ = audience.gettext
    links = [f"- {link_with_note(match, audience)}" for match in matches[:_MOST_LINKS]]
    headline, pieces = {
        "possible": (_("**No sure match.** These are worth a look:"), links),
        "incomplete": (_("**The real cause is not in this text.**"), [*first_paragraphs(advice), *links]),
        "none": (_("**No known match.**"), []),
    }[verdict]
    return join_within_limit([headline], pieces, audience.reply_limit)


def _known_failure(best: Match, audience: Audience) -> str:
    _ = audience.gettext
    links = (link(best.title, best.url), best.url, best.slug, "")
    headlines = [_("**Known failure:** {link}", link=each).strip() for each in links]
    cause = "".join(f"\n{line}" for line in one_line_each(best.root_cause)) or first_sentence(best.root_cause)
    several = one_line_each(best.fix) if "\n" in cause else []
    steps = several or first_paragraphs(best.fix)
    if steps:
        lead = "" if is_code(steps[0]) or several else steps.pop(0)
        steps.insert(0, _("**Fix:** {fix}", fix=lead).strip())
    return join_within_limit(
        headlines,
        [*_team_note(best, audience), best.verification or "", cause and _("**Cause:** {cause}", cause=cause), *steps],
        audience.reply_limit,
    )


def _team_note(match: Match, audience: Audience) -> list[str]:
    """It leads the reply, so that a short one never gives the fix without it."""
    _ = audience.gettext
    if match.team_note is None:
        return []
    pieces = all_paragraphs(match.team_note.markdown)
    lead = pieces.pop(0) if pieces and not is_code(pieces[0]) else ""
    return [_("**Team note:** {note}", note=lead).strip(), *pieces]


def link_with_note(found: Match | Hit, audience: Audience) -> str:
    _ = audience.gettext
    if found.team_note is None:
        return link(found.title, found.url)
    note = _("**Team note:** {note}", note=first_sentence(found.team_note.markdown) or "…")
    return f"{link(found.title, found.url)} {note}"
