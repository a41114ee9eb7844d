"""Serves the form for a team note on an article that is not edited here."""

from contextlib import suppress
from dataclasses import dataclass, field

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._base.errors import ConflictError, InvalidInputError, NotFoundError, TooLargeError
from faultbook._base.limits import NOTE_BYTES
from faultbook._library import Library
from faultbook._server.http.access import WriterDep
from faultbook._server.http.dependencies import AudienceDep, LibraryDep, audience_of, library_of
from faultbook._server.pages.article_html import ArticleHtml
from faultbook._server.pages.editor.posted import PostedDep, new_key, saved
from faultbook._server.pages.editor.secret_guard import Suspects, suspects_in
from faultbook._server.pages.links import Links
from faultbook._server.pages.rendering import page

router = APIRouter()


@dataclass(frozen=True)
class NoteForm:
    slug: str
    case: str
    note: str
    revision: int
    group: str = ""
    question: str = ""
    key: str = field(default_factory=new_key)


@router.get("/write/{slug}/note")
def edit_note(request: Request, library: LibraryDep, audience: AudienceDep, slug: str, case: str = "") -> Response:
    if library.writing.owns(slug):
        return RedirectResponse(Links.of(audience).editor(slug), 303)
    note = library.writing.notes.get(slug, case)
    return note_page(request, NoteForm(slug, case, note.markdown if note else "", note.revision if note else 0))


@router.post("/write/{slug}/note")
def save_note(
    request: Request, library: LibraryDep, audience: AudienceDep, writer: WriterDep, slug: str, posted: PostedDep
) -> Response:
    verb, notes, links = posted.choice[0], library.writing.notes, Links.of(audience)
    form = NoteForm(
        slug, posted("case"), posted("note"), posted.revision, posted("group"), posted("question"), posted.key
    )
    if verb not in ("save", "save-over", "remove"):
        return note_page(request, form)
    text = "" if verb == "remove" else form.note.strip()
    if suspects := suspects_in([text[:NOTE_BYTES]], posted("no_secret")):
        return note_page(request, form, 400, suspects=suspects)
    try:
        if text != getattr(notes.get(slug, form.case), "markdown", ""):
            notes.set(slug, text, author=writer.name, revision=form.revision, case=form.case)
    except ConflictError:
        if library.writing.owns(slug):
            raise
        return note_page(request, form, 409, consent=posted("no_secret"))
    except InvalidInputError as error:
        status = 413 if isinstance(error, TooLargeError) else 400
        return note_page(request, form, status, refusal=error.written_in(audience.language))
    if text:
        answer_with(library, slug, form.group, form.question)
    return saved(links.article(slug), form.key, links)


def answer_with(library: Library, slug: str, group: str, question: str) -> None:
    """Answers what the writer began from, if anything. It may have been withdrawn, or have expired, meanwhile."""
    with suppress(NotFoundError):
        library.questions.answer(slug, group_id=group, question_id=question)


def note_page(
    request: Request,
    form: NoteForm,
    status: int = 200,
    *,
    refusal: str = "",
    suspects: Suspects | None = None,
    consent: str = "",
) -> Response:
    library, audience = library_of(request), audience_of(request)
    shown = form.note[:NOTE_BYTES]
    return page(
        request,
        "editor/note.html",
        status=status,
        form=form,
        article=library.article(form.slug, audience),
        preview=ArticleHtml([shown], audience).block(shown),
        current=library.writing.notes.get(form.slug, form.case),
        is_conflict=status == 409,
        refusal=refusal,
        suspects=suspects,
        consent=consent,
    )
