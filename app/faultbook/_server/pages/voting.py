"""Takes a reader's vote or comment on an article from the forms on a page."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._feedback.voting import Voter
from faultbook._server.http.clients import browser_of, client_of
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.http.messages import count_message
from faultbook._server.pages.links import Links
from faultbook._server.pages.refusals import REFUSALS, form_again
from faultbook._server.pages.rendering import page

router = APIRouter()

ERROR_ID = "^([0-9a-f]{16})?$"


@router.post("/articles/{slug}/feedback")
def vote(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    slug: str,
    helpful: Annotated[bool | None, Form()] = None,
    comment: Annotated[str, Form()] = "",
    error: Annotated[str, Form()] = "",
    asked: Annotated[str, Form(pattern=ERROR_ID)] = "",
) -> Response:
    """Without a vote, the comment reports a mistake."""
    sent = {"helpful": helpful, "comment": comment, "error": error, "asked": asked}
    if comment.strip() or helpful is None:
        try:
            count_message(request)
            library.comments.leave(slug, comment, helpful=helpful, error=error)
        except REFUSALS as refusal:
            return form_again(request, "comment.html", refusal, slug=slug, **sent)
    if helpful is not None:
        voter = Voter(browser_of(request.scope), f"{client_of(request.scope)} {request.headers.get('user-agent')}")
        library.voting.cast(slug, voter, helpful=helpful, error=error, error_id=asked)
    article = library.article(slug, audience)
    draft = library.questions.draft_after_rejecting(article.slug, error) if helpful is False else None
    return page(request, "thanks.html", status=200, article=article, draft=draft, **sent)


@router.get("/articles/{slug}/feedback")
def vote_without_a_choice(audience: AudienceDep, slug: str) -> Response:
    return RedirectResponse(Links.of(audience).article(slug, lang=audience.language), 303)
