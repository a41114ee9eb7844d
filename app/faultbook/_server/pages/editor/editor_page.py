"""Renders the editor."""

from contextlib import suppress
from typing import NamedTuple

from fastapi import Request, Response

from faultbook._authoring.editing.form import ENVIRONMENT_FIELDS
from faultbook._base.errors import ConflictError, NotFoundError
from faultbook._base.languages import Language
from faultbook._base.limits import IMAGE_BYTES
from faultbook._base.results.writing import WrittenArticle
from faultbook._server.http.dependencies import audience_of, library_of
from faultbook._server.pages.editor.differences import Run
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
        review=review_of(state, library, audience),
        notice=notice,
        is_refusal=status != 200,
        suspects=suspects,
        consent=consent,
        conflict=conflict,
        environment_fields=ENVIRONMENT_FIELDS,
        image_limit=IMAGE_BYTES,
    )
