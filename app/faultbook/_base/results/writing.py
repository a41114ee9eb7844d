"""The editor's articles as writers get them."""

import datetime
from typing import Literal

from pydantic import Field

from faultbook._base.languages import Language
from faultbook._base.results.base import Result

WrittenState = Literal["draft", "published", "withdrawn"]
RevisionAction = Literal["save", "publish", "withdraw", "restore"]


class WrittenSummary(Result):
    slug: str = Field(examples=["loader-runs-out-of-shared-memory"])
    title: str = Field(description="Empty while a draft has none.", examples=["The loader runs out of shared memory"])
    state: WrittenState = Field(description="A `draft` has never been published.")
    revision: int = Field(description="The latest, which the next change must name.", examples=[3])
    published_revision: int | None = Field(description="The one that readers get.", examples=[2])
    has_unpublished_changes: bool = Field(description="Whether it is published, and a draft was saved since.")
    languages: list[Language]
    author: str = Field(description="Who saved the latest revision.", examples=["ana"])
    updated: datetime.datetime


class WrittenArticle(WrittenSummary):
    texts: dict[Language, str] = Field(description="The latest revision's Markdown in each language.")
    group_id: str | None = Field(description="The unanswered group that publishing it will close.")
    question_id: str | None = Field(description="The question that publishing it will answer.")


class WrittenList(Result):
    total: int
    items: list[WrittenSummary]


class RevisionSummary(Result):
    number: int = Field(examples=[3])
    action: RevisionAction
    author: str = Field(examples=["ana"])
    saved: datetime.datetime
    languages: list[Language]


class Revision(RevisionSummary):
    texts: dict[Language, str] = Field(description="The Markdown in each language.")


class RevisionList(Result):
    total: int
    items: list[RevisionSummary]
