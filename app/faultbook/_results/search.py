from typing import Literal

from pydantic import Field

from faultbook._results.article import ArticleSummary
from faultbook._results.base import Result, Span

Facet = Literal["hardware", "framework", "error_type", "tag", "language", "verified"]
FACETS: tuple[Facet, ...] = ("hardware", "framework", "error_type", "tag", "language", "verified")


class Hit(ArticleSummary):
    snippet: str = Field(description="Plain text, never HTML.", examples=["paddings must be a Tensor with type of …"])
    snippet_marks: list[Span] = Field(description="The parts of `snippet` to highlight.", examples=[[[0, 8]]])
    title_marks: list[Span] = Field(description="The parts of `title` to highlight.")


class FacetValue(Result):
    value: str = Field(examples=["Ascend"])
    count: int = Field(examples=[12])


class SearchResult(Result):
    total: int
    hits: list[Hit]
    facets: dict[Facet, list[FacetValue]] = Field(description="The commonest values among all hits.")
    suggestion: str | None = Field(description='"Did you mean": the query with its typos corrected.')


class Completion(Result):
    slug: str
    title: str
    url: str
