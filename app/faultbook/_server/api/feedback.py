"""Serves the API routes that take a vote or a comment, and list the unanswered errors and searches."""

from typing import Annotated, Self

from fastapi import APIRouter, Depends, Query, Request
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field, model_validator

from faultbook._base.results.feedback import GroupKind, GroupList, GroupState
from faultbook._feedback.voting import Voter
from faultbook._server.api.parameters import Limit, Offset
from faultbook._server.http.access import require_maintainer
from faultbook._server.http.clients import client_of
from faultbook._server.http.dependencies import LibraryDep
from faultbook._server.http.messages import count_message

router = APIRouter(prefix="/api/v1")


class Feedback(BaseModel):
    slug: str = Field(examples=["mirrorpad-paddings-none"])
    helpful: bool | None = Field(
        description='True for "this fixed it", false for "this is not my problem". Null reports a mistake.',
        examples=[True],
    )
    comment: str = Field(default="", description="For the maintainers; at most 2,000 characters. It is redacted.")
    error: str = Field(default="", description="What was asked about: the cause, or the whole log.")
    reader: str = Field(default="", max_length=200, description="A chat user's id. Without it, the client's address.")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.helpful is None and not self.comment.strip():
            raise ValueError("the report of a mistake needs a `comment`")
        return self


@router.post("/feedback", status_code=204, summary="Say whether an article helped", response_description="Counted.")
def give_feedback(request: Request, library: LibraryDep, feedback: Feedback) -> None:
    """A reader counts once for each article, on the side of their last vote. Votes never change the ranking."""
    if feedback.comment.strip():
        count_message(request)
        library.comments.leave(feedback.slug, feedback.comment, helpful=feedback.helpful, error=feedback.error)
    if feedback.helpful is not None:
        voter = Voter(feedback.reader, client_of(request.scope))
        library.voting.cast(feedback.slug, voter, helpful=feedback.helpful, error=feedback.error)


@router.get(
    "/unanswered",
    summary="List what got no answer",
    response_description="One page of groups: those with questions, then the commonest.",
    dependencies=[Depends(HTTPBearer(scheme_name="AdminToken", auto_error=False)), Depends(require_maintainer)],
)
def list_unanswered(
    library: LibraryDep,
    kind: Annotated[GroupKind, Query(description="Pasted errors, or searches with no hits.")] = "error",
    state: Annotated[GroupState, Query(description="A group closes when an article answers it.")] = "open",
    limit: Limit = 20,
    offset: Offset = 0,
) -> GroupList:
    """Needs the admin token, or a writer's."""
    return library.unanswered(kind, state, limit=limit, offset=offset)
