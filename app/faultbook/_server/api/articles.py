"""Serves the API routes that list articles and return one."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from faultbook._base.results.article import Article, ArticleList
from faultbook._server.api.parameters import Limit, Offset
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.http.redirects import moved_to

router = APIRouter(prefix="/api/v1")


@router.get("/articles", summary="List the articles", response_description="One page of articles.")
def list_articles(library: LibraryDep, audience: AudienceDep, limit: Limit = 20, offset: Offset = 0) -> ArticleList:
    """An article that exists in two languages is listed once."""
    return library.articles(audience, limit=limit, offset=offset)


@router.get(
    "/articles/{slug}",
    summary="Read an article",
    response_description="The whole article.",
    response_model=Article,
    responses={301: {"description": "The article has a new slug; `Location` leads to it."}},
)
def read_article(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    slug: Annotated[str, Path(description="As other answers give it.")],
) -> Article | Response:
    """It comes in the language asked for if it exists in that one; `language` says which you got."""
    article = library.article(slug, audience)
    return article if article.slug == slug else moved_to(request, "/api/v1/articles", article.slug)
