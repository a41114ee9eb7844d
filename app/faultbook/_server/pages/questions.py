"""Serves the form with which a reader asks the team, and the private page on which the answer appears."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from faultbook._base.results.base import Environment
from faultbook._chat.question_links import draft_about
from faultbook._feedback.question_text import QuestionDraft
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.http.messages import PRIVATE, count_message
from faultbook._server.pages.article_html import ArticleHtml
from faultbook._server.pages.links import Links
from faultbook._server.pages.refusals import REFUSALS, form_again
from faultbook._server.pages.rendering import page

router = APIRouter()


class QuestionForm(BaseModel, str_strip_whitespace=True):
    question: str = ""
    note: str = ""
    framework: str = ""
    framework_version: str = ""
    hardware: str = ""
    python: str = ""
    os: str = ""
    mode: str = ""
    group: str = Field(default="", pattern="^([0-9a-f]{16})?$")
    is_error: bool = False
    rejected: str = ""
    key: str = Field(default="", pattern="^([0-9a-f]{32})?$")

    def draft(self) -> QuestionDraft:
        values = {name: getattr(self, name) or None for name in Environment.model_fields}
        values["hardware"] = tuple(filter(None, map(str.strip, self.hardware.split(","))))
        environment = Environment.model_validate(values)
        return QuestionDraft(self.question, self.note, environment, self.group, self.is_error, self.rejected, self.key)


@router.get("/questions")
def question_form(request: Request, library: LibraryDep, withdrawn: bool = False, about: str = "") -> Response:
    """It is blank, unless `about` is from a bot's link."""
    response = page(request, "ask.html", draft=draft_about(about, library), problem="", withdrawn=withdrawn)
    response.headers.update(PRIVATE if about else {})
    return response


@router.post("/questions")
def ask(
    request: Request, library: LibraryDep, audience: AudienceDep, form: Annotated[QuestionForm, Form()]
) -> Response:
    try:
        count_message(request)
        question_id = library.questions.ask_as_shown(form.draft())
    except REFUSALS as refusal:
        return form_again(request, "ask.html", refusal, draft=form.draft(), withdrawn=False)
    return RedirectResponse(Links.of(audience).to(f"/questions/{question_id}"), 303, PRIVATE)


@router.get("/questions/{question_id}")
def question(request: Request, library: LibraryDep, audience: AudienceDep, question_id: str) -> Response:
    found = library.questions.look_up(question_id)
    article = library.article(found.answered_by, audience) if found.answered_by else None
    response = page(
        request,
        "question.html",
        question=found,
        address=audience.question_url(found.id),
        days=library.settings.retention_days,
        article=article,
        case=library.questions.answering_case(found, audience) if article and article.cases else None,
        prose=article and ArticleHtml.of(article, library, audience),
    )
    response.headers.update(PRIVATE)
    return response


@router.post("/questions/{question_id}")
def change_question(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    question_id: str,
    action: Annotated[Literal["withdraw", "ask_again"], Form()],
) -> Response:
    if action == "withdraw":
        library.questions.withdraw(question_id)
        return RedirectResponse(Links.of(audience).to("/questions", withdrawn="true"), 303)
    count_message(request)
    library.questions.reject_answer(question_id)
    return RedirectResponse(Links.of(audience).to(f"/questions/{question_id}"), 303, PRIVATE)
