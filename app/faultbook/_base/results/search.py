"""The answer to a search."""

from typing import Literal

from pydantic import Field

from faultbook._base.results.article import ArticleSummary
from faultbook._base.results.base import Result, Span
from faultbook._base.results.team_note import TeamNote

Facet = Literal["pack", "hardware", "framework", "error_type", "tag", "language", "verified"]
FACETS: tuple[Facet, ...] = ("pack", "hardware", "framework", "error_type", "tag", "language", "verified")


class Hit(ArticleSummary):
    snippet: str = Field(description="Plain text, never HTML.", examples=["paddings must be a Tensor with type of …"])
    snippet_marks: list[Span] = Field(description="The parts of `snippet` to highlight.", examples=[[[0, 8]]])
    title_marks: list[Span] = Field(description="The parts of `title` to highlight.")
    page_title: str | None = Field(
        default=None, description="Set for one case of a page. `title` and `url` are then the case's."
    )
    team_note: TeamNote | None = None
    root_cause: str | None = Field(default=None, description="A case's own, as Markdown. Null for a whole article.")
    fix: str | None = Field(default=None, description="Likewise.")


class FacetValue(Result):
    value: str = Field(examples=["Ascend"])
    count: int = Field(examples=[12])


class SearchResult(Result):
    total: int
    hits: list[Hit]
    facets: dict[Facet, list[FacetValue]] = Field(description="The values among all hits, commonest first.")
    suggestion: str | None = Field(description="The query with its typos corrected. If set, the hits are for this.")
    loose: bool = Field(default=False, description="No hit has all of the words.")


class Completion(Result):
    slug: str
    title: str
    url: str
