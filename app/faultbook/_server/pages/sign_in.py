"""Shows the sign-in form, signs a browser in with a token, and signs it out again."""

import re
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from faultbook._base.audience import Audience
from faultbook._base.errors import FaultbookError, NotSignedInError, RoleTooLowError, TooManyRequestsError
from faultbook._server.http.access import COOKIE, access_of
from faultbook._server.http.clients import PASTE_PATHS, area_of, path_of
from faultbook._server.http.dependencies import AudienceDep, audience_of, library_of
from faultbook._server.http.statuses import headers_for, status_of
from faultbook._server.pages.kept_forms import Fields, is_editor, kept_fields, posted_form
from faultbook._server.pages.links import Links
from faultbook._server.pages.rendering import own_address, page
from faultbook._storage.database.people import Account

router = APIRouter()

_OWN_PAGE = re.compile(r"/(?!/)[^\s\\\x00-\x1f]{0,16000}")


class _Form(NamedTuple):
    token: str
    onward: str
    kept: Fields


async def _read_form(request: Request) -> _Form:
    form = await posted_form(request)
    onward = own_page(str(form.get("onward", "")))
    return _Form(str(form.get("token", "")), onward, await kept_fields(request, onward.partition("?")[0]))


@router.get("/sign-in")
def sign_in_form(request: Request, audience: AudienceDep, onward: str = "") -> Response:
    if access_of(request).can_sign_in():
        return form_page(request, own_page(onward), status=200)
    return RedirectResponse(Links.of(audience).to("/"), 303)


@router.post("/sign-in")
def sign_in(request: Request, audience: AudienceDep, form: Annotated[_Form, Depends(_read_form)]) -> Response:
    try:
        account = access_of(request).account_of_token(form.token, request)
    except (NotSignedInError, TooManyRequestsError) as refusal:
        return form_page(request, form.onward, form.kept, refusal)
    # On a 307 the browser posts the same form, and so the kept fields, to the next page.
    response = RedirectResponse(Links.of(audience).to(form.onward), 307 if form.kept else 303)
    open_session(request, response, account)
    return response


@router.post("/sign-out")
def sign_out(request: Request, audience: AudienceDep) -> Response:
    access_of(request).sign_out(request)
    links = Links.of(audience)
    response = RedirectResponse(links.to("/"), 303, {"Clear-Site-Data": '"cache"'})
    response.delete_cookie(COOKIE, path=links.prefix or "/")
    return response


async def sign_in_page(request: Request, error: NotSignedInError | RoleTooLowError) -> Response:
    """Returns the sign-in form, in place of the page that was asked for.

    Signing in leads on to that page, with any paste or other text that was sent.
    """
    kept = await kept_fields(request, path_of(request.scope)) if request.method == "POST" else []
    if request.method == "GET" or kept:
        onward = own_address(request)
    else:
        onward = {"admin": "/admin", "write": "/write"}.get(area_of(request.scope), "/")
    refusal = error if isinstance(error, RoleTooLowError) else None
    return await run_in_threadpool(form_page, request, onward, kept, refusal)


def form_page(
    request: Request, onward: str, kept: Fields | None = None, refusal: FaultbookError | None = None, status: int = 401
) -> Response:
    settings, path = library_of(request).settings, onward.partition("?")[0]
    response = page(
        request,
        "sign_in.html",
        status=status_of(refusal) if refusal else status,
        onward=onward,
        kept=kept or [],
        refusal=refusal,
        for_writers=is_editor(path) or path.startswith("/admin"),
        is_paste=path in PASTE_PATHS,
        is_private=settings.is_private,
        has_provider=bool(settings.oidc_issuer),
    )
    response.headers.update({"Cache-Control": "no-store", **(headers_for(refusal) if refusal else {})})
    return response


def own_page(onward: str) -> str:
    """Returns the address if it is one of this site's, or else the home page's."""
    return onward if _OWN_PAGE.fullmatch(onward) else "/"


def open_session(request: Request, response: Response, account: Account, *, by_provider: bool = False) -> None:
    """Signs the browser in, in place of whoever was."""
    access = access_of(request)
    access.sign_out(request)
    set_secret_cookie(response, audience_of(request), COOKIE, *access.sign_in(account, by_provider=by_provider))


def set_secret_cookie(response: Response, audience: Audience, name: str, value: str, seconds: int) -> None:
    is_https = audience.base_url.startswith("https:")
    response.set_cookie(name, value, seconds, path=Links.of(audience).prefix or "/", secure=is_https, httponly=True)
