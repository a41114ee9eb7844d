"""Serves the search page."""

from dataclasses import dataclass, replace
from typing import Self

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._base.results.search import FACETS, Facet
from faultbook._feedback.question_text import draft_from_search
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.links import Links
from faultbook._server.pages.paging import PER_PAGE, PageNumber, Pager, offset_of
from faultbook._server.pages.rendering import page

router = APIRouter()


@dataclass(frozen=True)
class SearchAddress:
    """Holds a search's words and filters, and builds the addresses of searches that differ in one of them."""

    links: Links
    words: str
    filters: dict[Facet, list[str]]

    def url(self, number: int = 1) -> str:
        return self.links.to("/search", q=self.words, **self.filters, page=number if number > 1 else None)

    def reworded(self, words: str) -> Self:
        return replace(self, words=words)

    def has(self, facet: Facet, value: str) -> bool:
        return value.casefold() in map(str.casefold, self.filters.get(facet, []))

    def toggled(self, facet: Facet, value: str) -> Self:
        kept = [other for other in self.filters.get(facet, []) if other.casefold() != value.casefold()]
        return replace(self, filters=self.filters | {facet: kept if self.has(facet, value) else [*kept, value]})


@router.get("/search")
def search(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    q: str = "",
    number: PageNumber = 1,
    record: bool = True,
) -> Response:
    filters = {facet: values for facet in FACETS if (values := [*filter(None, request.query_params.getlist(facet))])}
    asked = SearchAddress(Links.of(audience), q.strip(), filters)
    result = library.search(
        asked.words, audience, filters=filters, limit=PER_PAGE, offset=offset_of(number), record=record
    )
    pager = Pager(number, result.total, asked.url)
    if number > pager.last:
        return RedirectResponse(pager.url(pager.last), 303)
    is_log = bool(asked.words) and library.is_log(asked.words)
    draft = None if result.hits else draft_from_search(asked.words)
    return page(request, "search.html", search=asked, result=result, pager=pager, is_log=is_log, draft=draft)
