"""A ranked article as the reader sees it: its cause and fix, and the very evidence that was weighed."""

from collections.abc import Iterator

from faultbook._articles.page import Page
from faultbook._base.audience import Audience
from faultbook._base.results.match import Difference, Match
from faultbook._matching import evidence
from faultbook._matching.comparison import Comparison
from faultbook._matching.environment_diff import differences, warnings
from faultbook._matching.subject_rows import fix_for
from faultbook._matching.verdict import Ranked
from faultbook._matching.verification_notes import broken_fix_warning, verification_note
from faultbook._storage.database.team_notes import FoundNotes


def explain(ranked: Ranked, audience: Audience, notes: FoundNotes) -> Match:
    comparison = ranked.comparison
    page = comparison.article.stored.closest_to(audience.language).page
    environment = comparison.paste.environment
    differing = differences(environment, page.environment, comparison.knowledge)
    return Match(
        slug=page.slug,
        title=page.title,
        url=page.case_url(audience) if page.place else audience.article_url(page.slug, _anchor(comparison, page)),
        page_title=page.place.page_title if page.place else None,
        language=page.language,
        confidence=round(ranked.probability, 3),
        summary=" ".join([_likeness(ranked, audience), *_circumstances(differing, audience)]),
        verification=verification_note(environment, page, audience),
        warnings=list(filter(None, [*warnings(environment, page, audience), broken_fix_warning(page, audience)])),
        evidence=list(evidence.describe(comparison, audience)),
        differences=differing,
        team_note=notes.on(page),
        root_cause=page.section("root_cause"),
        fix=_fix(comparison, page),
    )


def _fix(comparison: Comparison, page: Page) -> str | None:
    fix = page.fix
    if not (fix and page.any_subject):
        return fix
    message = comparison.best.message if comparison.best else comparison.paste.messages[0]
    return fix_for(fix, message.text, message.subjects)


def _anchor(comparison: Comparison, page: Page) -> str | None:
    """The error may have been found in the other language's page, whose headings are others."""
    best = comparison.best
    anchor = best.quote.anchor if best and best.is_alike else None
    return anchor if any(part.anchor == anchor for part in page.parts) else None


def _likeness(ranked: Ranked, audience: Audience) -> str:
    _ = audience.gettext
    comparison, best = ranked.comparison, ranked.comparison.best
    if best and comparison.is_near_miss:
        names = next(subjects.article for subjects in best.subjects if subjects.differ)
        return _("Much the same wording, but the article is about {names}.", names=", ".join(names))
    if ranked.is_sure and comparison.has_same_message:
        if best and not best.message.is_at_cause:
            return _(
                "Same error as on line {line} of the log, which is not the cause shown.", line=best.message.finding.line
            )
        return _("Same error.")
    is_same_wording = best is not None and best.likeness.is_same_wording
    if best and is_same_wording and best.message.is_commonplace:
        return _("Same message, but many different mistakes print it.")
    if comparison.shared_code and not is_same_wording:
        return _("Same error code.")
    if best and best.is_alike:
        return _("A similar error.")
    if comparison.covers_the_class:
        return _("The article is about every error of this class.")
    return _("The article quotes no such error, but is on the same topic.")


def _circumstances(differing: list[Difference], audience: Audience) -> Iterator[str]:
    _ = audience.gettext
    telling = [
        each for field in ("framework", "hardware", "framework_version") for each in differing if each.field == field
    ]
    if telling:
        theirs, ours = (", ".join(getattr(each, side) for each in telling) for side in ("article", "paste"))
        yield _("The article is about {theirs}; you are on {ours}.", theirs=theirs, ours=ours)
