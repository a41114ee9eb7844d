"""Serves the API routes with which a reader asks the team, and fetches the answer."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from faultbook._base.results.questions import Asked, QuestionState
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.http.messages import PRIVATE, count_message

router = APIRouter(prefix="/api/v1")

_ID = "5d41402abc4b2a76b9719d911017c592"


class QuestionToAsk(BaseModel):
    text: str = Field(
        description="A few words, or a log, of which only the redacted cause and the environment are kept.",
        examples=["RuntimeError: The shard planner ran out of slots."],
    )
    note: str | None = Field(default=None, description="At most 2,000 characters.", examples=["Since the new image."])


class QuestionLink(BaseModel):
    id: str = Field(description="Whoever has it can read and withdraw the question.", examples=[_ID])
    url: str = Field(
        description="The page on which the answer appears.", examples=[f"http://127.0.0.1:8000/questions/{_ID}"]
    )


class AnsweringArticle(BaseModel):
    slug: str = Field(examples=["shard-planner-slots"])
    title: str = Field(examples=["The shard planner runs out of slots"])
    url: str = Field(examples=["http://127.0.0.1:8000/articles/shard-planner-slots"])


class QuestionStatus(Asked):
    id: str = Field(examples=[_ID])
    url: str = Field(examples=[f"http://127.0.0.1:8000/questions/{_ID}"])
    state: QuestionState
    article: AnsweringArticle | None = Field(description="Null until it is answered.")


@router.post("/questions", status_code=201, summary="Ask the team", response_description="The private link.")
def ask_the_team(
    request: Request, response: Response, library: LibraryDep, audience: AudienceDep, question: QuestionToAsk
) -> QuestionLink:
    """The text and the note are redacted. They are kept even where recording is off."""
    count_message(request)
    question_id = library.questions.ask(question.text, question.note or "")
    response.headers.update(PRIVATE)
    return QuestionLink(id=question_id, url=audience.question_url(question_id))


@router.get("/questions/{id}", summary="See whether a question is answered", response_description="What was kept.")
def get_question(response: Response, library: LibraryDep, audience: AudienceDep, id: str) -> QuestionStatus:
    question, article = library.questions.look_up(id), None
    if question.answered_by:
        found = library.article(question.answered_by, audience)
        article = AnsweringArticle(slug=found.slug, title=found.title, url=found.url)
    response.headers.update(PRIVATE)
    return QuestionStatus.model_validate({**dict(question), "url": audience.question_url(id), "article": article})


@router.delete("/questions/{id}", status_code=204, summary="Withdraw a question", response_description="Deleted.")
def withdraw_question(library: LibraryDep, id: str) -> None:
    library.questions.withdraw(id)
