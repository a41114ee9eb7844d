import re
from typing import Annotated
from urllib.parse import quote, urlsplit

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._errors import ForbiddenError, NotSignedInError
from faultbook._http.access import COOKIE, SESSION_SECONDS, access_of
from faultbook._http.dependencies import AudienceDep, audience_of
from faultbook._http.scopes import area_of
from faultbook._web.links import Links
from faultbook._web.pages import page

router = APIRouter()

_OWN_PAGE = re.compile(r"/(?![/\\])[^\s\\]*")


def sign_in_page(request: Request, onward: str | None = None, *, was_wrong: bool = False) -> Response:
    """Shown in the place of the page that was asked for, to which signing in leads on."""
    if onward is None:
        path = request.scope["path"].removeprefix(request.scope.get("root_path", ""))
        asked_for = f"{quote(path)}?{request.url.query}".removesuffix("?")
        onward = asked_for if request.method == "GET" else "/admin" if area_of(request.scope) == "admin" else "/"
    return page(request, "sign_in.html", status=401, onward=onward, was_wrong=was_wrong)


@router.post("/sign-in")
def sign_in(
    request: Request, audience: AudienceDep, token: Annotated[str, Form()] = "", onward: Annotated[str, Form()] = "/"
) -> Response:
    _refuse_other_sites(request)
    access, links = access_of(request), Links.of(audience)
    try:
        role = access.role_of_token(token, request)
    except NotSignedInError:
        return sign_in_page(request, onward, was_wrong=True)
    response = RedirectResponse(links.to(onward if _OWN_PAGE.fullmatch(onward) else "/"), 303)
    is_secure = audience.base_url.startswith("https:")
    response.set_cookie(
        COOKIE,
        access.new_cookie(role),
        SESSION_SECONDS[role],
        path=links.prefix or "/",
        secure=is_secure,
        httponly=True,
    )
    return response


@router.get("/sign-in")
def sign_in_without_a_token(audience: AudienceDep) -> Response:
    return RedirectResponse(Links.of(audience).to("/"), 303)


@router.post("/sign-out")
def sign_out(request: Request, audience: AudienceDep) -> Response:
    _refuse_other_sites(request)
    links = Links.of(audience)
    response = RedirectResponse(links.to("/"), 303)
    response.delete_cookie(COOKIE, path=links.prefix or "/")
    return response


def _refuse_other_sites(request: Request) -> None:
    """Browsers send Sec-Fetch-Site only over HTTPS, and a proxy may change Host, so either sign will do."""
    origin = request.headers.get("origin", "").partition("://")[2]
    own = (request.url.netloc, urlsplit(audience_of(request).base_url).netloc)
    if "origin" in request.headers and origin not in own and request.headers.get("sec-fetch-site") != "same-origin":
        raise ForbiddenError("That form was sent from another site.")
