"""What maintainers see of unanswered errors, votes and comments."""

import datetime
from typing import Literal

from pydantic import Field

from faultbook._base.results.base import Environment, Result
from faultbook._base.results.match import Verdict
from faultbook._base.results.questions import Asked

GroupKind = Literal["error", "search"]
GroupState = Literal["open", "closed", "dismissed"]
CommentKind = Literal["mistake", "not_my_problem", "fixed"]


class SeenIn(Result):
    environment: Environment
    count: int


class Group(Result):
    """Every report of one failure that got no `match`, or of one search that found nothing."""

    id: str = Field(examples=["3f9a1c07b2de5a41"])
    kind: GroupKind
    state: GroupState
    type: str | None = Field(examples=["OSError"])
    message: str = Field(description="The first report's, redacted.", examples=["/<path>/a.ckpt is locked"])
    verdict: Verdict | None = Field(description="The last report's; null for a search.")
    count: int
    first_seen: datetime.datetime
    last_seen: datetime.datetime
    environments: list[SeenIn] = Field(description="The commonest first.")
    answered_by: str | None = Field(description="The slug of the article that closed it.")
    open_questions: int = Field(default=0, description="How many readers wait for an answer.")
    questions: list[Asked] = Field(default=[], description="The newest ten of their questions.")


class GroupList(Result):
    total: int
    items: list[Group]


class Day(Result):
    day: datetime.date
    pastes: int
    answered: int


class Rejection(Result):
    slug: str
    title: str | None = Field(description="Null where the article has been removed.")
    fixed: int
    rejected: int
    errors: list[str] = Field(description="What those who rejected it had asked about.")


class Comment(Result):
    id: str
    slug: str
    title: str | None = Field(description="Null where the article has been removed.")
    kind: CommentKind
    text: str
    error: str | None
    left_at: datetime.datetime


class CommentList(Result):
    total: int
    items: list[Comment]
