"""Builds what stands beside the editor's form: findings, the trial match, covering articles and the preview."""

import posixpath
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from faultbook._articles.html.render import texts_of
from faultbook._articles.link_targets import path_in
from faultbook._articles.page import Page
from faultbook._authoring.check.problems import Problem, Rule
from faultbook._authoring.editing.form import ArticleForm
from faultbook._authoring.editing.review import UNSAVED, Checked, Covering, Trial
from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError, UnavailableError
from faultbook._base.results.match import with_type
from faultbook._feedback.unanswered import with_stand_ins
from faultbook._library import Library
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.article_html import ArticleHtml, ShownSection
from faultbook._server.pages.editor.posted import PostedDep
from faultbook._server.pages.editor.state import EditorState
from faultbook._server.pages.links import Links
from faultbook._server.pages.rendering import page

router = APIRouter()

_MOST_FINDINGS = 20


class Finding(NamedTuple):
    rule: str
    message: str
    field: str = ""
    line: int = 0


@dataclass
class Review:
    findings: list[Finding] = field(default_factory=list)
    page: Page | None = None
    title: str = ""
    sections: list[ShownSection] = field(default_factory=list)
    trial: Trial | None = None
    covering: Covering | None = None
    editable: set[str] = field(default_factory=set)
    """The slugs of the covering articles that the editor owns."""


@router.post("/write/-/review")
def review_as_typed(request: Request, library: LibraryDep, audience: AudienceDep, posted: PostedDep) -> Response:
    state = EditorState.of(posted, audience.language)
    return page(request, "editor/review.html", state=state, review=review_of(state, library, audience))


def review_of(state: EditorState, library: Library, audience: Audience) -> Review:
    if not any(state.form or [state.content]):
        return Review()
    try:
        checked = library.reviewer.check(state.markdown, state.slug, library.writing.has_target, audience)
    except InvalidInputError as error:
        return Review([Finding(Rule.UNREADABLE, error.written_in(audience.language))])
    title = "" if checked.page.title == UNSAVED else checked.page.title
    review = Review(_findings(checked, state, audience), checked.page, title, _preview(checked, library, audience))
    if log := log_to_try(state, library, checked.page):
        with suppress(UnavailableError):
            review.trial = library.reviewer.trial(log, checked.page, audience)
            review.covering = library.reviewer.covering(log, state.slug, audience)
            review.editable = {each.slug for each in review.covering.matches if library.writing.owns(each.slug)}
    return review


def log_to_try(state: EditorState, library: Library, page: Page) -> str:
    """Returns what a reader would paste: the error that the writer began from, or else the one that they quote."""
    if not state.began.strip() and state.form:
        return with_stand_ins(state.form.error.strip())
    quoted = state.began.strip() or next((with_type(each.type, each.message) for each in page.main_errors), "")
    # It has lost the indentation and the prefix by which it was known for an error.
    log = with_stand_ins(quoted).replace("\n", "\n    ")
    return log if not log or library.is_log(log) else f"[ERROR] {log}"


def missing_from(form: ArticleForm, audience: Audience) -> list[Finding]:
    _ = audience.gettext
    needs = {"title": _("It needs a title."), "fix": _("It needs a fix.")}
    return [Finding("missing", message) for name, message in needs.items() if not getattr(form, name).strip()]


def _findings(checked: Checked, state: EditorState, audience: Audience) -> list[Finding]:
    problems = sorted(checked.problems, key=lambda problem: problem.rule != Rule.SECRET)[:_MOST_FINDINGS]
    if not (form := state.form):
        return [Finding(problem.rule, problem.message, line=problem.line) for problem in problems]

    def in_the_form(problem: Problem) -> Finding:
        if problem.rule == Rule.NO_ERROR:
            message = audience.gettext("It quotes no error that a paste could match, so only a search will find it.")
            return Finding(problem.rule, message)
        return Finding(problem.rule, problem.message, form.field_at(problem.line, state.language))

    unasked = (Rule.NO_ROOT_CAUSE,) if form.fix.strip() else (Rule.NO_ROOT_CAUSE, Rule.NO_FIX)
    return [in_the_form(each) for each in problems if each.rule not in unasked] + missing_from(form, audience)


def _preview(checked: Checked, library: Library, audience: Audience) -> list[ShownSection]:
    links = Links.of(audience)

    def link(address: str) -> str | None:
        slug = library.writing.linked_slug(path_in(address))
        return slug and links.article(slug)

    def image(address: str) -> str:
        return links.to("/write/-/image", path=posixpath.normpath(path_in(address)))

    return ArticleHtml(texts_of(checked.page.parts), audience, link, image).sections(checked.rendered)
