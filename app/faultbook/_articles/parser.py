"""Parses an article's text into a Page."""

from faultbook._articles.cases.pages import with_cases
from faultbook._articles.document import read_document
from faultbook._articles.environment import environment_of
from faultbook._articles.html.render import refuse_costly_markup
from faultbook._articles.outline import Section
from faultbook._articles.page import Page, QuotedError, Standing
from faultbook._articles.quoted_errors import Quoted, confirmed_errors, identity_of, quoted_codes, quoted_errors
from faultbook._articles.scripts import scripts_in
from faultbook._articles.slugs import as_slug, language_named, read_name
from faultbook._articles.titles import LONGEST_TITLE, plain_title, title_from_errors
from faultbook._articles.unlabelled_answer import unlabelled_answer
from faultbook._articles.verification_record import parse_record, run_order
from faultbook._base.errors import InvalidInputError
from faultbook._base.results.verification import Verification
from faultbook._logs.framework_files import Knowledge
from faultbook._text.language import language_of

_LONGEST_TAG = 80


def parse_page(
    text: str, relative_path: str, knowledge: Knowledge, record: str | None = None, *, strict: bool = True
) -> Page:
    """Reads an article. Without `strict`, it also accepts what an earlier release accepted and stored."""
    name = read_name(relative_path)
    stated, body, outline, cases = document = read_document(text, knowledge, strict=strict)
    if not (outline.sections or outline.title or stated.title):
        raise InvalidInputError("The file is empty.")
    parts = [section.part for section in outline.sections]
    if strict:
        refuse_costly_markup(parts, outline.layout)
    marked_title = (stated.title or outline.title or "")[:LONGEST_TITLE]
    errors, logs = (
        Quoted([], {}) if cases else quoted_errors(marked_title, stated.wordings, outline.sections, knowledge)
    )
    scripts = scripts_in(outline.sections)
    runs = sorted(parse_record(record, relative_path, strict=strict), key=run_order) if record else []
    verifications = [Verification(**dict(run), stale=run.code != scripts.digest) for run in runs]
    errors = _with_confirmed(errors, verifications, knowledge)
    title = plain_title(marked_title) or title_from_errors(errors) or name.stem
    prose = " ".join(block.text for section in outline.sections for block in section.blocks if block.kind != "code")
    markdown = body.markdown
    page = Page(
        slug=as_slug(stated.slug or name.slug),
        language=language_named(stated.language or "") or name.language or language_of(f"{title} {prose}"),
        title=title,
        tags=list(dict.fromkeys(tag.lower()[:_LONGEST_TAG] for tag in stated.tags)),
        environment=environment_of(
            stated.environment, _environment_lines(outline.sections), title + markdown, knowledge
        ),
        affects=stated.affects,
        source=stated.source or body.source,
        credit=stated.credit or body.credit,
        parts=parts,
        layout=outline.layout,
        errors=errors,
        codes=quoted_codes(title, "\n".join([*stated.wordings, markdown]), errors, knowledge),
        requires=stated.requires,
        scripts=scripts,
        verifications=verifications,
        any_subject=stated.any_subject,
        owner=stated.owner,
        is_draft=stated.draft,
        answer=None if cases else unlabelled_answer(outline.sections, logs),
    )
    return with_cases(page, document, knowledge) if cases else page


def _with_confirmed(errors: list[QuotedError], runs: list[Verification], knowledge: Knowledge) -> list[QuotedError]:
    main = [error for error in errors if error.standing is Standing.MAIN]
    anchor = next((error.anchor for error in main if error.anchor), None)
    confirmed = confirmed_errors((run for run in runs if not run.stale), anchor, knowledge)
    by_wording: dict[tuple[str, ...], QuotedError] = {}
    for error in (*main, *confirmed, *errors):
        by_wording.setdefault(identity_of(error.message), error)
    return list(by_wording.values())


def _environment_lines(sections: list[Section]) -> str:
    return "\n".join(section.part.markdown for section in sections if section.part.kind == "environment")
