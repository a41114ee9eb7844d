"""Serves the list of drafts and an article's history, and restores and withdraws articles."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._base.languages import Language
from faultbook._base.results.writing import WrittenState
from faultbook._server.http.access import WriterDep
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.editor.differences import differences
from faultbook._server.pages.editor.posted import PostedDep
from faultbook._server.pages.editor.secret_guard import suspects_in
from faultbook._server.pages.links import Links
from faultbook._server.pages.paging import PER_PAGE, PageNumber, Pager, offset_of
from faultbook._server.pages.rendering import page

router = APIRouter()

_LIST = "/write/-/articles"


@router.get(_LIST)
def written_here(
    request: Request, library: LibraryDep, audience: AudienceDep, state: WrittenState = "draft", number: PageNumber = 1
) -> Response:
    listing = library.writing.listing(state, limit=PER_PAGE, offset=offset_of(number))
    pager = Pager(number, listing.total, lambda other: Links.of(audience).to(_LIST, state=state, page=other))
    if number > pager.last:
        return RedirectResponse(pager.url(pager.last), 303)
    return page(request, "editor/drafts.html", state=state, listing=listing, pager=pager)


@router.get("/write/{slug}/history")
def history(
    request: Request, library: LibraryDep, audience: AudienceDep, slug: str, number: PageNumber = 1
) -> Response:
    revisions = library.writing.revisions(slug, limit=PER_PAGE, offset=offset_of(number))
    pager = Pager(number, revisions.total, lambda other: Links.of(audience).editor(slug, "/history", page=other))
    if number > pager.last:
        return RedirectResponse(pager.url(pager.last), 303)
    return page(request, "editor/history.html", article=library.writing.get(slug), revisions=revisions, pager=pager)


@router.get("/write/{slug}/history/{number}")
def revision(request: Request, library: LibraryDep, slug: str, number: int) -> Response:
    shown = library.writing.revision(slug, number)
    before = library.writing.revision(slug, number - 1).texts if number > 1 else {}
    article = library.writing.get(slug)
    return page(
        request,
        "editor/revision.html",
        status=400 if request.method == "POST" else 200,
        article=article,
        revision=shown,
        changes=differences(before, shown.texts),
        restoring=differences(article.texts, shown.texts),
        suspects=suspects_in(shown.texts.values()),
    )


@router.post("/write/{slug}/history/{number}")
def restore(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    writer: WriterDep,
    slug: str,
    number: int,
    posted: PostedDep,
) -> Response:
    texts = library.writing.revision(slug, number).texts
    if suspects_in(texts.values(), posted("no_secret")):
        return revision(request, library, slug, number)
    if library.writing.get(slug).texts != texts:
        library.writing.restore(slug, number, revision=posted.revision, author=writer.name)
    return RedirectResponse(Links.of(audience).editor(slug, "/history"), 303)


@router.post("/write/{slug}/withdraw")
def withdraw(library: LibraryDep, audience: AudienceDep, writer: WriterDep, slug: str, posted: PostedDep) -> Response:
    if library.writing.get(slug).state != "withdrawn":
        library.writing.withdraw(slug, revision=posted.revision, author=writer.name)
    return RedirectResponse(Links.of(audience).editor(slug, "/history"), 303)


@router.post("/write/{slug}/remove-language")
def remove_language(
    library: LibraryDep, audience: AudienceDep, writer: WriterDep, slug: str, language: Language, posted: PostedDep
) -> Response:
    """Saves a draft without one of two languages. Readers keep it until that draft is published."""
    texts = library.writing.get(slug).texts
    if language in texts and len(texts) > 1:
        library.writing.save(slug, "", revision=posted.revision, author=writer.name, publish=False, language=language)
    return RedirectResponse(Links.of(audience).editor(slug, saved="true"), 303)
