"""Takes what maintainers do about readers' questions and comments."""

from typing import Annotated
from urllib.parse import unquote

from fastapi import APIRouter, Depends, Form, Response
from fastapi.responses import RedirectResponse

from faultbook._feedback.comments import MOST_LISTED
from faultbook._server.http.access import require_maintainer
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.links import Links

router = APIRouter(dependencies=[Depends(require_maintainer)])


@router.post("/admin/unanswered/{group_id}/answer")
def answer_group(
    library: LibraryDep, audience: AudienceDep, group_id: str, article: Annotated[str, Form()]
) -> Response:
    library.questions.answer(_slug_in(article), group_id=group_id)
    return RedirectResponse(Links.of(audience).to(f"/admin/unanswered/{group_id}"), 303)


@router.post("/admin/questions/{question_id}/dismiss")
def dismiss_question(library: LibraryDep, audience: AudienceDep, question_id: str) -> Response:
    group_id = library.questions.get(question_id).group_id
    library.questions.dismiss(question_id)
    return RedirectResponse(Links.of(audience).to(f"/admin/unanswered/{group_id}"), 303)


@router.post("/admin/comments/clear")
def clear_comments(
    library: LibraryDep, audience: AudienceDep, comment: Annotated[list[str], Form(max_length=MOST_LISTED)]
) -> Response:
    library.comments.clear(comment)
    return RedirectResponse(Links.of(audience).to("/admin") + "#comments", 303)


def _slug_in(typed: str) -> str:
    """Takes an article's slug, or its address."""
    _, is_address, rest = typed.strip().rpartition("/articles/")
    return unquote(rest.partition("#")[0].partition("?")[0]) if is_address else rest
