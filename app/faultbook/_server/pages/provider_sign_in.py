"""Sends a browser to the OpenID Connect provider, and signs it in when it comes back."""

import secrets
from typing import TYPE_CHECKING

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from faultbook._base.errors import ForbiddenError, InvalidInputError, NotFoundError, UnavailableError
from faultbook._server.http.access import access_of
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.oidc.attempts import Attempt
from faultbook._server.oidc.claims import account_for
from faultbook._server.pages.links import Links
from faultbook._server.pages.rendering import page
from faultbook._server.pages.sign_in import form_page, open_session, own_page, set_secret_cookie

if TYPE_CHECKING:
    from faultbook._server.oidc.provider import Provider

router = APIRouter()

_COOKIE = "faultbook_sign_in"
_PENDING_SECONDS = 15 * 60
_CALLBACK = "/sign-in/oidc/callback"


@router.get("/sign-in/oidc")
async def leave_for_provider(
    request: Request, library: LibraryDep, audience: AudienceDep, onward: str = ""
) -> Response:
    """A link leads here, not a form: the policy's `form-action` would forbid a form's redirect to the provider."""
    # The secret is kept, so that sign-ins in two tabs do not spoil each other.
    secret, state = request.cookies.get(_COOKIE) or secrets.token_urlsafe(), secrets.token_urlsafe()
    attempt, onward = Attempt(secret, state, audience.base_url + _CALLBACK), own_page(onward)
    try:
        address = await _provider_of(request).sign_in_url(attempt)
    except (InvalidInputError, UnavailableError) as refusal:
        return await run_in_threadpool(form_page, request, onward, refusal=refusal)
    await run_in_threadpool(library.sessions.add_pending, attempt.id, _PENDING_SECONDS, onward)
    response = RedirectResponse(address, 303, {"Cache-Control": "no-store"})
    set_secret_cookie(response, audience, _COOKIE, secret, _PENDING_SECONDS)
    return response


@router.get(_CALLBACK)
async def return_from_provider(
    request: Request, library: LibraryDep, audience: AudienceDep, state: str = "", code: str = ""
) -> Response:
    provider = _provider_of(request)
    attempt = Attempt(request.cookies.get(_COOKIE, ""), state, audience.base_url + _CALLBACK)
    onward = await run_in_threadpool(library.sessions.take_pending, attempt.id)
    try:
        if onward is None:
            raise InvalidInputError("That sign-in has expired, was used already, or began in another browser.")
        if not code:
            raise ForbiddenError("The provider did not sign you in.")
        claims = await provider.claims_for(code, attempt)
        account = await run_in_threadpool(account_for, claims, library.people, library.settings)
    except (ForbiddenError, InvalidInputError, UnavailableError) as refusal:
        return await run_in_threadpool(form_page, request, onward or "/", refusal=refusal)
    response = RedirectResponse(Links.of(audience).to(onward), 303)
    await run_in_threadpool(open_session, request, response, account, by_provider=True)
    return response


@router.get("/sign-in/done")
def signed_in_in_another_tab(request: Request, audience: AudienceDep) -> Response:
    if access_of(request).signed_in(request):
        return page(request, "signed_in.html")
    return RedirectResponse(Links.of(audience).to("/sign-in"), 303)


def _provider_of(request: Request) -> "Provider":
    provider: Provider | None = request.app.state.provider
    if provider is None:
        raise NotFoundError("Single sign-on is off. Set FAULTBOOK_OIDC_ISSUER to turn it on.")
    return provider
