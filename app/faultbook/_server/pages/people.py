"""Serves the admins' page for adding and removing people, changing their roles and replacing their tokens."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._base.errors import FaultbookError, InvalidInputError, NotFoundError
from faultbook._base.people import NAME_CHARACTERS, ROLES, Person, Role, name_key
from faultbook._library import Library
from faultbook._server.http.access import AdminDep, require_admin
from faultbook._server.http.dependencies import AudienceDep, LibraryDep, library_of
from faultbook._server.http.statuses import status_of
from faultbook._server.pages.links import Links
from faultbook._server.pages.rendering import page
from faultbook._server.pages.sign_in import open_session

router = APIRouter(dependencies=[Depends(require_admin)])


@router.get("/admin/people")
def people(request: Request, done: Literal["set_role", "remove"] | None = None) -> Response:
    return _people_page(request, done=done)


@router.post("/admin/people")
def change_people(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    admin: AdminDep,
    action: Annotated[Literal["add", "new_token", "set_role", "remove"], Form()],
    name: Annotated[str, Form()] = "",
    role: Annotated[Role, Form()] = "reader",
) -> Response:
    """A new token is shown in the answer itself, since a redirect would have to store it or put it in an address."""
    try:
        if action == "add":
            return _people_page(request, issued=(name, library.people.add(name, role)))
        if action == "new_token":
            return _replace_token(request, library, admin, name)
        keep_an_admin = not library.settings.admin_token and library.people.named(admin.name) is not None
        if action == "set_role":
            library.people.set_role(name, role, keep_an_admin=keep_an_admin)
        else:
            library.people.remove(name, keep_an_admin=keep_an_admin)
    except (InvalidInputError, NotFoundError) as refusal:
        return _people_page(request, refusal=refusal, typed=Person(name, role) if action == "add" else None)
    return RedirectResponse(Links.of(audience).to("/admin/people", done=action), 303)


def _replace_token(request: Request, library: Library, admin: Person, name: str) -> Response:
    """Admins who replace their own token stay signed in in this browser."""
    token = library.people.replace_token(name)
    response = _people_page(request, issued=(name, token))
    is_own = not admin.is_shared and name_key(admin.name) == name_key(name)
    if is_own and (account := library.people.with_token(token)):
        open_session(request, response, account)
    return response


def _people_page(
    request: Request,
    *,
    done: str | None = None,
    issued: tuple[str, str] | None = None,
    refusal: FaultbookError | None = None,
    typed: Person | None = None,
) -> Response:
    library = library_of(request)
    response = page(
        request,
        "people.html",
        status=status_of(refusal) if refusal else 200,
        people=library.people.everyone(),
        roles=ROLES,
        name_limit=NAME_CHARACTERS,
        is_private=library.settings.is_private,
        has_provider=bool(library.settings.oidc_issuer),
        done=done,
        issued=issued,
        refusal=refusal,
        typed=typed or Person("", "writer"),
    )
    response.headers["cache-control"] = "no-store"
    return response
