"""Opens the editor: blank, on a question or a group, on a pasted thread, or on a saved article."""

from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._authoring.editing.form import ArticleForm
from faultbook._authoring.threads.drafting import draft_of
from faultbook._authoring.threads.pasted import thread_in
from faultbook._base.audience import Audience
from faultbook._base.errors import NotFoundError, TooLargeError
from faultbook._base.languages import Language
from faultbook._base.limits import ARTICLE_BYTES, MIB
from faultbook._base.results.base import Environment
from faultbook._base.results.match import with_type
from faultbook._feedback.question_text import quoted
from faultbook._library import Library
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.editor.editor_page import editor_page
from faultbook._server.pages.editor.posted import Posted, new_key
from faultbook._server.pages.editor.state import EditorState
from faultbook._server.pages.links import Links
from faultbook._server.pages.rendering import page

router = APIRouter()


@router.get("/write")
def new(request: Request, library: LibraryDep, audience: AudienceDep, question: str = "", group: str = "") -> Response:
    return editor_page(request, _beginning(library, audience, question, group))


@router.get("/write/-/thread")
def thread_form(request: Request) -> Response:
    return page(request, "editor/thread.html", thread="", key=new_key(), refusal="")


@router.get("/write/{slug}")
def edit(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    slug: str,
    language: Language | None = None,
    saved: bool = False,
) -> Response:
    if not library.writing.owns(slug):
        return RedirectResponse(Links.of(audience).editor(library.article(slug, audience).slug, "/note"), 303)
    article = library.writing.get(slug)
    language = language or (audience.language if audience.language in article.texts else article.languages[0])
    state = EditorState("", audience.language, language, slug, slug, article.revision)
    with suppress(NotFoundError):
        origin = _beginning(library, audience, article.question_id or "", article.group_id or "")
        state = replace(state, began=origin.began, group=origin.group, question=origin.question)
    if language in article.texts:
        state = state.showing(article.texts[language])
    else:
        page_to_translate = library.reviewer.read(article.texts[article.languages[0]])
        state = replace(
            state, content=ArticleForm.translating(page_to_translate) if page_to_translate else ArticleForm()
        )
    notice = audience.gettext("Saved as a draft. Readers do not see it yet.") if saved else ""
    return editor_page(request, state, notice=notice)


def from_a_match(request: Request, state: EditorState) -> Response:
    """Opens the editor on what a match page has posted, which is the redacted cause and the environment."""
    known = ArticleForm.about(state.began, Environment())
    form = (state.form or known)._replace(title=known.title, error=known.error)
    return editor_page(request, replace(state, content=form))


def from_a_thread(request: Request, posted: Posted, library: Library, audience: Audience) -> Response:
    _, text = audience.gettext, posted("thread")
    state = EditorState(ArticleForm(), audience.language, key=posted.key)

    def thread_again(status: int, refusal: str) -> Response:
        return page(request, "editor/thread.html", status=status, thread=text, key=state.key, refusal=refusal)

    if posted.choice[0] == "preview":
        return thread_again(200, "")
    if len(text) > ARTICLE_BYTES:
        return thread_again(413, TooLargeError("The text", f"{ARTICLE_BYTES // MIB} MiB").written_in(audience.language))
    if posted.choice[0] == "thread-error":
        result = library.reviewer.match(text, audience) if text.strip() else None
        error = quoted(result.cause) if result and result.cause else ""
        form = ArticleForm.about(error, result.environment if result else Environment())
        return editor_page(request, replace(state, content=form, began=error, key=new_key()))
    if (thread := thread_in(text)) is None:
        return thread_again(400, _("This does not read as a chat or a GitHub issue. Copy it with its speakers' names."))
    if (draft := draft_of(thread, library.knowledge)) is None:
        return thread_again(
            400, _("This thread is unsettled: nobody says what fixed it. Add the rest, or write the fix.")
        )
    notice = _("This was drafted from the thread. Read it through before you publish it.")
    return editor_page(request, state.showing(draft.markdown), notice=notice)


def _beginning(library: Library, audience: Audience, question_id: str, group_id: str) -> EditorState:
    if not (question_id or group_id):
        return EditorState(ArticleForm(), audience.language)
    question = library.questions.get(question_id) if question_id else None
    group = library.unanswered_groups.get(question.group_id if question else group_id)
    text = question.text if question else with_type(group.type, group.message)
    commonest = next((seen.environment for seen in group.environments), Environment())
    form = ArticleForm.about(text, question.environment if question else commonest)
    error = text if group.kind == "error" else ""
    return EditorState(form._replace(error=error), audience.language, began=error, group=group.id, question=question_id)
