"""Renders the editor."""

from contextlib import suppress
from typing import NamedTuple

from fastapi import Request, Response

from faultbook._authoring.editing.form import ENVIRONMENT_FIELDS
from faultbook._base.errors import ConflictError, NotFoundError
from faultbook._base.languages import Language
from faultbook._base.limits import IMAGE_BYTES
from faultbook._base.results.writing import WrittenArticle
from faultbook._library import Library
from faultbook._server.http.dependencies import audience_of, library_of
from faultbook._server.pages.editor.differences import Run, differences
from faultbook._server.pages.editor.review import review_of
from faultbook._server.pages.editor.secret_guard import Suspects
from faultbook._server.pages.editor.state import EditorState
from faultbook._server.pages.rendering import page


class Conflict(NamedTuple):
    latest: WrittenArticle
    changes: dict[Language, list[Run]]


def editor_page(
    request: Request,
    state: EditorState,
    status: int = 200,
    *,
    notice: str = "",
    suspects: Suspects | None = None,
    conflict: Conflict | None = None,
    consent: str = "",
) -> Response:
    library, audience = library_of(request), audience_of(request)
    article = question = None
    with suppress(NotFoundError, ConflictError):
        article = library.writing.get(state.slug) if state.slug else None
    with suppress(NotFoundError):
        question = library.questions.get(state.question) if state.question else None
    if state.group and not question:
        question = next((each for each in library.questions.of_group(state.group) if each.state == "waiting"), None)
    return page(
        request,
        "editor/editor.html",
        status=status,
        state=state,
        article=article,
        question=question,
        also_published=_unpublished_in_the_other_language(article, state, library) if article else {},
        review=review_of(state, library, audience),
        notice=notice,
        is_refusal=status != 200,
        suspects=suspects,
        consent=consent,
        conflict=conflict,
        environment_fields=ENVIRONMENT_FIELDS,
        image_limit=IMAGE_BYTES,
    )


def _unpublished_in_the_other_language(
    article: WrittenArticle, state: EditorState, library: Library
) -> dict[Language, list[Run]]:
    number = article.published_revision
    changes = differences(library.writing.revision(article.slug, number).texts if number else {}, article.texts)
    return {language: runs for language, runs in changes.items() if language != state.language}
