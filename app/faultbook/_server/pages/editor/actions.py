"""Does what the editor's buttons say. Whatever is refused comes back with the writer's text."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from faultbook._base.audience import Audience
from faultbook._base.errors import ConflictError, InvalidInputError, NotFoundError, TooLargeError
from faultbook._base.results.writing import WrittenArticle
from faultbook._library import Library
from faultbook._server.http.access import WriterDep
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.editor import covered, opening
from faultbook._server.pages.editor.differences import differences
from faultbook._server.pages.editor.editor_page import Conflict, editor_page
from faultbook._server.pages.editor.posted import PostedDep, saved
from faultbook._server.pages.editor.review import missing_from
from faultbook._server.pages.editor.screenshots import stored_image
from faultbook._server.pages.editor.secret_guard import suspects_in
from faultbook._server.pages.editor.state import EditorState
from faultbook._server.pages.links import Links

router = APIRouter()

_RECENT = 10
_STATUSES = {TooLargeError: 413, ConflictError: 409, NotFoundError: 404}


@router.post("/write")
def act(request: Request, library: LibraryDep, audience: AudienceDep, writer: WriterDep, posted: PostedDep) -> Response:
    state = EditorState.of(posted, audience.language)
    verb, subject = posted.choice
    try:
        if posted.file:
            state = state.with_image(stored_image(posted.file, library, audience))
        match verb.removesuffix("-over"):
            case "publish" | "draft" | "translate" as wish:
                return _save(request, state, library, audience, writer.name, wish, posted("no_secret"))
            case "wording" | "answer" | "note":
                return covered.use_other_article(request, state, verb, subject, writer.name)
            case "begin":
                return opening.from_a_match(request, state)
            case _ if "thread" in posted.fields:
                return opening.from_a_thread(request, posted, library, audience)
        return editor_page(request, _switched(state, verb))
    except (InvalidInputError, ConflictError, NotFoundError) as error:
        return editor_page(request, state, _STATUSES.get(type(error), 400), notice=error.written_in(audience.language))


def _switched(state: EditorState, mode: str) -> EditorState:
    if mode == "markdown":
        return state.as_markdown()
    if mode == "form" and not (state := state.showing(state.markdown)).form:
        raise InvalidInputError("The simple form cannot hold this text without loss, so it stays Markdown.")
    return state


def _save(
    request: Request, state: EditorState, library: Library, audience: Audience, author: str, wish: str, consent: str
) -> Response:
    publish = wish == "publish"
    if state.slug and not library.writing.owns(state.slug):
        return _without_its_article(request, state, library, audience, wish)
    if publish and state.form and (missing := missing_from(state.form, audience)):
        return editor_page(request, state, 400, notice=" ".join(each.message for each in missing))
    # Publishing shows readers the other language's latest text too.
    others = library.writing.get(state.slug).texts if state.slug and publish else {}
    if suspects := suspects_in((others | {state.language: state.markdown}).values(), consent):
        return editor_page(request, state, 400, suspects=suspects)
    try:
        article = _store(state, library, author, publish=publish)
    except ConflictError:
        if not state.slug or (article := library.writing.get(state.slug)).revision == state.revision:
            raise
        if not _is_a_repeat(state, article, publish=publish):
            base = library.writing.revision(article.slug, state.revision).texts
            conflict = Conflict(article, differences(base, article.texts))
            if state.language not in conflict.changes and article.published_revision == article.revision:
                # Only the other language has changed, and readers have that already.
                state = replace(state, revision=article.revision)
                return _save(request, state, library, audience, author, wish, consent)
            return editor_page(request, state, 409, conflict=conflict, consent=consent)
    return saved(_onward(article, state, wish, Links.of(audience)), state.key, Links.of(audience))


def _without_its_article(
    request: Request, state: EditorState, library: Library, audience: Audience, wish: str
) -> Response:
    """Handles a draft whose slug has changed: by the first of two clicks, or by another writer."""
    links = Links.of(audience)
    for each in library.writing.listing(limit=_RECENT).items:
        if _is_a_repeat(state, article := library.writing.get(each.slug), publish=wish == "publish"):
            return saved(_onward(article, state, wish, links), state.key, links)
    notice = audience.gettext(
        "This draft no longer has its slug. If you save your text again, it becomes a new article."
    )
    return editor_page(request, replace(state, slug="", new_slug="", revision=0), 409, notice=notice)


def _store(state: EditorState, library: Library, author: str, *, publish: bool) -> WrittenArticle:
    writing, group_id, question_id = library.writing, state.group or None, state.question or None
    if not state.slug:
        return writing.create(
            state.markdown,
            author=author,
            publish=publish,
            slug=state.new_slug or None,
            group_id=group_id,
            question_id=question_id,
            once=True,
        )
    return writing.save(
        state.slug,
        state.markdown,
        revision=state.revision,
        author=author,
        publish=publish,
        language=state.language,
        new_slug=state.new_slug or None,
        group_id=group_id,
        question_id=question_id,
    )


def _is_a_repeat(state: EditorState, latest: WrittenArticle, *, publish: bool) -> bool:
    """Tells whether the article already is as this form would leave it, as after a double click."""
    is_as_wished = not publish or latest.published_revision == latest.revision
    return is_as_wished and latest.texts.get(state.language, "") == state.markdown


def _onward(article: WrittenArticle, state: EditorState, wish: str, links: Links) -> str:
    language = state.language if state.language in article.texts else article.languages[0]
    if wish == "publish":
        return links.article(article.slug, language=language if len(article.texts) > 1 else "")
    other = "zh" if language == "en" else "en"
    return links.editor(article.slug, language=other if wish == "translate" else language, saved="true")
