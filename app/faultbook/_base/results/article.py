"""An article as readers get it."""

import datetime
from typing import Literal

from pydantic import Field

from faultbook._base.results.base import Environment, Result
from faultbook._base.results.team_note import TeamNote
from faultbook._base.results.verification import Verification

SectionKind = Literal["environment", "problem", "repro", "error", "root_cause", "fix", "references"]


class Part(Result):
    """One heading and the Markdown below it, in the author's order."""

    heading: str | None = Field(description="Inline Markdown; null for text that stands under no heading.")
    level: int = Field(description="2 for the top sections, up to 6.")
    anchor: str = Field(description="Unique within the article.", examples=["root-cause"])
    kind: SectionKind | None
    markdown: str


class Sections(Result):
    """Each is Markdown, or null where the article has no such section."""

    problem: str | None = None
    repro: str | None = None
    error: str | None = None
    root_cause: str | None = None
    fix: str | None = None
    references: str | None = None


class ArticleError(Result):
    type: str | None = Field(examples=["ValueError"])
    message: str = Field(examples=["For 'MirrorPad', paddings must be a Tensor with type of int64, but got None."])


class CaseEntry(Result):
    """One of the cases of a page that holds several."""

    title: str = Field(examples=["Why does the loader hang?"])
    anchor: str = Field(description="That of the part with which it begins.", examples=["why-does-the-loader-hang"])


class ArticleSummary(Result):
    slug: str = Field(examples=["mirrorpad-paddings-none"])
    title: str = Field(examples=["MirrorPad says its paddings are None in graph mode"])
    url: str = Field(examples=["http://127.0.0.1:8000/articles/mirrorpad-paddings-none"])
    language: str = Field(description="The language of this text.", examples=["en"])
    languages: list[str] = Field(description="Every language the article exists in.", examples=[["en", "zh"]])
    tags: list[str] = Field(examples=[["operators", "graph-mode"]])
    environment: Environment
    pack: str | None = Field(description="The shipped pack that it is in. Null for a team's own.", examples=["python"])


class Article(ArticleSummary):
    affects: str | None = Field(description="The framework's versions that have the fault.", examples=[">=1.8,<2.0"])
    errors: list[ArticleError]
    team_note: TeamNote | None = Field(default=None, description="What this team does differently.")
    case_notes: list[TeamNote] = Field(default=[], description="The team notes on single cases.")
    sections: Sections
    parts: list[Part] = Field(description="The whole text, including what `sections` has no name for.")
    cases: list[CaseEntry] = Field(default=[], description="Empty unless the page holds several cases.")
    verifications: list[Verification] = Field(description="What running its scripts showed.")
    script: str | None = Field(description="The runnable repro.")
    source: str | None = Field(description="Where the report came from.")
    credit: str | None
    edit_url: str | None = Field(description="Its file on the team's git host, where that is configured.")
    file_url: str | None = Field(description="Its file on the web, if it comes from a repository on a known host.")
    owner: str | None = Field(description="Who looks after it.", examples=["Storage team"])
    updated: datetime.datetime | None = Field(description="When its file last changed.")
    revision: int | None = Field(default=None, description="The published one, if it was written here.", examples=[1])


class ArticleList(Result):
    total: int
    items: list[ArticleSummary]
