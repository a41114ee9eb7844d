"""Serves the list of articles, each article's page, and its images, linked files and repro script."""

import mimetypes
import re
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse, RedirectResponse

from faultbook._articles.scripts import file_name_of
from faultbook._base.errors import NotFoundError, UnavailableError
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.http.redirects import moved_to
from faultbook._server.pages.article_html import ArticleHtml
from faultbook._server.pages.links import Links
from faultbook._server.pages.paging import PER_PAGE, PageNumber, Pager, offset_of
from faultbook._server.pages.rendering import page
from faultbook._server.pages.voting import ERROR_ID

router = APIRouter()

_FILE_HEADERS = {
    # An SVG opened in its own tab is a document. This one may style itself, and do nothing else.
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    # A file may be replaced under the same name.
    "Cache-Control": "private, no-cache",
}


@router.get("/articles")
def browse(request: Request, library: LibraryDep, audience: AudienceDep, number: PageNumber = 1) -> Response:
    listing = library.catalogue.articles(audience, limit=PER_PAGE, offset=offset_of(number))
    pager = Pager(number, listing.total, lambda other: Links.of(audience).to("/articles", page=other))
    if number > pager.last:
        return RedirectResponse(pager.url(pager.last), 303)
    return page(request, "articles.html", listing=listing, pager=pager)


@router.get("/articles/{slug}")
def read(
    request: Request, library: LibraryDep, audience: AudienceDep, slug: str, asked: str = "", language: str = ""
) -> Response:
    """Shows an article.

    `asked` is the id of the error that led here, to which a vote is tied. `language` chooses the article's language
    and, unlike `lang`, leaves the reader's own alone.
    """
    article = library.catalogue.article(slug, audience, language)
    if article.slug != slug:
        return moved_to(request, "/articles", article.slug)
    related = []
    with suppress(UnavailableError):
        related = library.catalogue.related(article.slug, audience)
    rendered = library.catalogue.linked_files(article.slug, article.language).rendered()
    return page(
        request,
        "article.html",
        article=article,
        title_ids=rendered.title_ids,
        sections=ArticleHtml.of(article, library, audience).sections(rendered),
        related=related,
        is_written_here=lambda: library.writing.owns(article.slug),
        asked=asked if re.fullmatch(ERROR_ID, asked) else "",
    )


@router.get("/articles/{slug}/image")
def image(library: LibraryDep, slug: str, language: str, path: str) -> Response:
    found = library.catalogue.linked_files(slug, language).image(path)
    if isinstance(found, bytes):
        return Response(found, headers=_FILE_HEADERS, media_type=mimetypes.guess_type(path)[0])
    return FileResponse(found, headers=_FILE_HEADERS)


@router.get("/articles/{slug}/file")
def file(request: Request, library: LibraryDep, audience: AudienceDep, slug: str, language: str, path: str) -> Response:
    """Sends a file that the article links to as a download, or lists a folder that it links to."""
    files = library.catalogue.linked_files(slug, language)
    found = files.file_or_folder(path)
    if found.is_dir():
        back = Links.of(audience).article(slug, language=language)
        return page(request, "folder.html", path=path, names=files.entries(found), back=back)
    return FileResponse(found, headers=_FILE_HEADERS, media_type="application/octet-stream", filename=found.name)


@router.get("/articles/{slug}/repro.py")
def repro(library: LibraryDep, audience: AudienceDep, slug: str) -> Response:
    if (script := library.catalogue.article(slug, audience).script) is None:
        raise NotFoundError("The article has no runnable repro.")
    return PlainTextResponse(
        script, headers={"Content-Disposition": f'attachment; filename="{file_name_of(script, "repro")}"'}
    )
