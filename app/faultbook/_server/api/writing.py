"""Serves the API routes with which writers change the editor's articles and the team notes.

The examples of its fields, run in the order of the routes, take one article through its life.
"""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field

from faultbook._base.audience import Audience
from faultbook._base.languages import Language
from faultbook._base.results.article import Article
from faultbook._base.results.base import Result
from faultbook._base.results.team_note import TeamNote
from faultbook._base.results.writing import Revision, RevisionList, WrittenArticle, WrittenList, WrittenState
from faultbook._library import Library
from faultbook._server.api.parameters import Limit, Offset
from faultbook._server.http.access import WriterDep, require_writer
from faultbook._server.http.dependencies import AudienceDep, LibraryDep

router = APIRouter(
    prefix="/api/v1",
    dependencies=[Depends(HTTPBearer(scheme_name="WriterToken", auto_error=False)), Depends(require_writer)],
)

_EXAMPLE = "# The loader runs out of shared memory\n\n## Fix\n\nStart the container with `--shm-size 8g`.\n"
_BASED_ON = "The latest revision, as you last read it. A stale one gets 409."
_IMAGE_BODY = {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}

_Slug = Annotated[
    str, Path(description="That of an article written here.", examples=["the-loader-runs-out-of-shared-memory"])
]


class Purpose(BaseModel):
    group_id: str | None = Field(default=None, description="The unanswered group that publishing closes.")
    question_id: str | None = Field(default=None, description="The question that publishing answers.")


class Text(Purpose):
    markdown: str = Field(description="The whole article in one language, at most 2 MiB.", examples=[_EXAMPLE])
    language: Language | None = Field(default=None, description="Without it, the front matter or the text decides.")


class NewArticle(Text):
    slug: str | None = Field(default=None, description="Without it, a free one is made from the title.")


class ChangedArticle(Text):
    revision: int = Field(description=_BASED_ON, examples=[1])


class ChangedDraft(Text):
    revision: int = Field(description=_BASED_ON, examples=[3])
    new_slug: str | None = Field(default=None, description="Only for an article that is not published.")


class Publication(Purpose):
    revision: int = Field(description=_BASED_ON, examples=[4])


class Restoration(BaseModel):
    number: int = Field(description="The revision whose texts come back.", examples=[1])
    revision: int = Field(description=_BASED_ON, examples=[5])


class ChangedNote(BaseModel):
    markdown: str = Field(description="An empty text removes the note.", examples=["Ask the storage team first."])
    revision: int = Field(default=0, description="The note's revision as you last read it, or 0 if there was none.")
    case: str | None = Field(default=None, description="The anchor of one of the article's `cases`.")


class StoredImage(Result):
    path: str = Field(
        description="Write it in Markdown as `![](path)`.", examples=["images/5d41402abc4b2a76b9719d91.png"]
    )


@router.post("/articles", status_code=201, summary="Publish a new article", response_description="The article.")
def create_article(
    response: Response, library: LibraryDep, audience: AudienceDep, writer: WriterDep, new: NewArticle
) -> Article:
    """It needs a title and a fix. A slug that another article has gets 409."""
    saved = library.writing.create(**dict(new), author=writer.name, publish=True)
    response.headers["Location"] = f"{audience.base_url}/api/v1/articles/{quote(saved.slug)}"
    return _as_readers_get_it(saved, library, audience, new.language)


@router.put("/articles/{slug}", summary="Change an article", response_description="The article.")
def change_article(
    library: LibraryDep, audience: AudienceDep, writer: WriterDep, slug: _Slug, changed: ChangedArticle
) -> Article:
    """Replaces or adds the text in one language, and publishes. An article of another source gets 409."""
    saved = library.writing.save(slug, **dict(changed), author=writer.name, publish=True)
    return _as_readers_get_it(saved, library, audience, changed.language)


@router.delete("/articles/{slug}", summary="Withdraw an article", response_description="The new state.")
def withdraw(
    library: LibraryDep,
    writer: WriterDep,
    slug: _Slug,
    revision: Annotated[int | None, Query(description=_BASED_ON)] = None,
) -> WrittenArticle:
    """Its texts and revisions stay, and it can be published again."""
    based_on = library.writing.get(slug).revision if revision is None else revision
    return library.writing.withdraw(slug, revision=based_on, author=writer.name)


@router.get("/articles/{slug}/markdown", summary="Read an article's Markdown", response_description="Its latest texts.")
def read_markdown(library: LibraryDep, slug: _Slug) -> WrittenArticle:
    """Also for a draft or a withdrawn article."""
    return library.writing.get(slug)


@router.get("/drafts", summary="List the drafts", response_description="One page, the last changed first.")
def list_drafts(
    library: LibraryDep,
    state: Annotated[WrittenState, Query(description="Lists the published or the withdrawn instead.")] = "draft",
    limit: Limit = 20,
    offset: Offset = 0,
) -> WrittenList:
    """The drafts include the published articles that have unpublished changes."""
    return library.writing.listing(state, limit=limit, offset=offset)


@router.post("/drafts", status_code=201, summary="Save a new draft", response_description="The draft.")
def create_draft(library: LibraryDep, writer: WriterDep, new: NewArticle) -> WrittenArticle:
    """It may be unfinished. Readers do not see it."""
    return library.writing.create(**dict(new), author=writer.name, publish=False)


@router.put("/drafts/{slug}", summary="Save a change as a draft", response_description="The draft.")
def change_draft(library: LibraryDep, writer: WriterDep, slug: _Slug, changed: ChangedDraft) -> WrittenArticle:
    """If the article is published, readers keep the published text."""
    return library.writing.save(slug, **dict(changed), author=writer.name, publish=False)


@router.post("/articles/{slug}/publish", summary="Publish a draft", response_description="The article.")
def publish(
    library: LibraryDep, audience: AudienceDep, writer: WriterDep, slug: _Slug, publication: Publication
) -> Article:
    """Publishes the latest text in every language."""
    return _as_readers_get_it(library.writing.publish(slug, **dict(publication), author=writer.name), library, audience)


@router.get(
    "/articles/{slug}/revisions", summary="List an article's revisions", response_description="The newest first."
)
def list_revisions(library: LibraryDep, slug: _Slug, limit: Limit = 20, offset: Offset = 0) -> RevisionList:
    """Every change is one, whichever language it was in."""
    return library.writing.revisions(slug, limit=limit, offset=offset)


@router.get("/articles/{slug}/revisions/{number}", summary="Read a revision", response_description="Its texts.")
def read_revision(
    library: LibraryDep, slug: _Slug, number: Annotated[int, Path(description="From 1.", examples=[1])]
) -> Revision:
    """A revision never changes."""
    return library.writing.revision(slug, number)


@router.post("/articles/{slug}/restore", summary="Restore a revision", response_description="The new state.")
def restore(library: LibraryDep, writer: WriterDep, slug: _Slug, restoration: Restoration) -> WrittenArticle:
    """Its texts become a new revision. If the article is published, readers get them at once."""
    return library.writing.restore(slug, **dict(restoration), author=writer.name)


@router.post(
    "/images",
    status_code=201,
    summary="Add an image",
    response_description="Its address in Markdown.",
    openapi_extra={"requestBody": _IMAGE_BODY},
)
async def add_image(request: Request, library: LibraryDep) -> StoredImage:
    """The body is a PNG, JPEG, GIF or WebP file. Readers can get it once a published article shows it."""
    data = await request.body()
    return StoredImage(path=await run_in_threadpool(lambda: library.writing.add_image(data)))


@router.put("/articles/{slug}/note", summary="Set a team note", response_description="The note, or null if removed.")
def set_note(
    library: LibraryDep,
    writer: WriterDep,
    slug: Annotated[str, Path(description="That of an article of a folder, a repository or a pack.")],
    note: ChangedNote,
) -> TeamNote | None:
    """It is shown with every answer from that article. A stale revision gets 409."""
    return library.writing.notes.set(slug, **dict(note), author=writer.name)


def _as_readers_get_it(
    saved: WrittenArticle, library: Library, audience: Audience, language: Language | None = None
) -> Article:
    """It names the writer's own revision, so that one which followed at once is not overwritten unseen."""
    return library.catalogue.article(saved.slug, audience, language or "").model_copy(
        update={"revision": saved.revision}
    )
