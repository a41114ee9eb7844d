"""Signs a browser in with a token, and out again."""

import re
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from faultbook._base.errors import FaultbookError, NotSignedInError, TooManyRequestsError
from faultbook._server.http.access import COOKIE, access_of
from faultbook._server.http.clients import area_of
from faultbook._server.http.dependencies import AudienceDep
from faultbook._server.http.uploads import read_form
from faultbook._server.pages.links import Links
from faultbook._server.pages.paste_box import carried_fields
from faultbook._server.pages.rendering import page

router = APIRouter()

_Form = tuple[dict[str, str], bytes]
_PATHS_THAT_TAKE_A_PASTE = ("/", "/match")
_OWN_PAGE = re.compile(r"/(?![/\\])[^\s\\]*")


async def sign_in_page(request: Request) -> Response:
    """Returns the sign-in form, in place of the page that was asked for.

    Signing in leads on to that page, with any paste that was sent.
    """
    path = request.scope["path"].removeprefix(request.scope.get("root_path", ""))
    carried = (
        carried_fields(*await read_form(request))
        if request.method == "POST" and path in _PATHS_THAT_TAKE_A_PASTE
        else {}
    )
    if request.method == "GET" or carried:
        onward = f"{quote(path)}?{request.url.query}".removesuffix("?")
    else:
        onward = "/admin" if area_of(request.scope) == "admin" else "/"
    return await run_in_threadpool(_form_page, request, onward, carried)


@router.post("/sign-in")
def sign_in(request: Request, audience: AudienceDep, form: Annotated[_Form, Depends(read_form)]) -> Response:
    access, links = access_of(request), Links.of(audience)
    fields, carried = form[0], carried_fields(*form)
    onward = fields["onward"] if _OWN_PAGE.fullmatch(fields.get("onward", "")) else "/"
    try:
        account = access.account_of_token(fields.get("token", ""), request)
    except (NotSignedInError, TooManyRequestsError) as refusal:
        return _form_page(request, onward, carried, refusal)
    access.sign_out(request)
    # On a 307 the browser posts the same form, and so the paste, to the next page.
    response = RedirectResponse(links.to(onward), 307 if carried else 303)
    response.set_cookie(
        COOKIE,
        *access.sign_in(account),
        path=links.prefix or "/",
        secure=audience.base_url.startswith("https:"),
        httponly=True,
    )
    return response


@router.get("/sign-in")
def sign_in_without_a_token(audience: AudienceDep) -> Response:
    return RedirectResponse(Links.of(audience).to("/"), 303)


@router.post("/sign-out")
def sign_out(request: Request, audience: AudienceDep) -> Response:
    access_of(request).sign_out(request)
    links = Links.of(audience)
    response = RedirectResponse(links.to("/"), 303, {"Clear-Site-Data": '"cache"'})
    response.delete_cookie(COOKIE, path=links.prefix or "/")
    return response


def _form_page(
    request: Request, onward: str, carried: dict[str, str], refusal: FaultbookError | None = None
) -> Response:
    response = page(request, "sign_in.html", status=401, onward=onward, carried=carried, refusal=refusal)
    if isinstance(refusal, TooManyRequestsError):
        response.status_code, response.headers["retry-after"] = 429, str(refusal.retry_after)
    return response
