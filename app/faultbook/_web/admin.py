"""The maintainers' pages."""

import hmac
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._errors import ForbiddenError, UnavailableError
from faultbook._feedback.gaps import draft_for, wording_lines
from faultbook._http.access import Session, access_of
from faultbook._http.dependencies import AudienceDep, LibraryDep
from faultbook._results.feedback import GroupKind, GroupState
from faultbook._web.chart import chart_of
from faultbook._web.links import Links
from faultbook._web.pages import page
from faultbook._web.paging import PER_PAGE, PageNumber, Pager, offset_of

_MOST_UNVERIFIED = 10


async def _session(request: Request) -> Session:
    return access_of(request).require_admin_session(request)


Admin = Annotated[Session, Depends(_session)]

router = APIRouter(dependencies=[Depends(_session)])


@router.get("/admin")
def overview(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    kind: GroupKind = "error",
    state: GroupState = "open",
    number: PageNumber = 1,
) -> Response:
    groups = library.unanswered(kind, state, limit=PER_PAGE, offset=offset_of(number))
    pager = Pager(
        number, groups.total, lambda other: Links.of(audience).to("/admin", kind=kind, state=state, page=other)
    )
    doubtful = None
    with suppress(UnavailableError):
        doubtful = {
            doubt: library.search("", audience, filters={"verified": [doubt]}, limit=_MOST_UNVERIFIED)
            for doubt in ("failing", "stale")
        }
    return page(
        request,
        "admin.html",
        kind=kind,
        state=state,
        groups=groups,
        pager=pager,
        chart=chart_of(library.days(), library.settings.retention_days),
        rejections=library.ballot.rejections(audience.language),
        doubtful=doubtful,
    )


@router.get("/admin/unanswered/{group_id}")
def group(request: Request, library: LibraryDep, audience: AudienceDep, session: Admin, group_id: str) -> Response:
    found, nearest = library.gaps.get(group_id), []
    with suppress(UnavailableError):
        nearest = library.gaps.nearest(found, audience) if found.kind == "error" else []
    return page(request, "group.html", group=found, nearest=nearest, wording=wording_lines(found), csrf=session.csrf)


@router.get("/admin/unanswered/{group_id}/draft.md")
def draft(library: LibraryDep, audience: AudienceDep, group_id: str) -> Response:
    found = library.gaps.get(group_id)
    headers = {"Content-Disposition": f'attachment; filename="draft-{found.id[:8]}.md"', "Cache-Control": "no-store"}
    return Response(draft_for(found, audience), media_type="text/markdown", headers=headers)


@router.post("/admin/unanswered/{group_id}")
def settle(
    library: LibraryDep,
    audience: AudienceDep,
    session: Admin,
    group_id: str,
    action: Annotated[Literal["dismiss", "reopen", "delete"], Form()],
    csrf: Annotated[str, Form()] = "",
) -> Response:
    if not hmac.compare_digest(csrf.encode(errors="replace"), session.csrf.encode()):
        raise ForbiddenError("That form is not from this session. Load the page again.")
    kind = library.gaps.get(group_id).kind
    if action == "delete":
        library.gaps.delete(group_id)
    else:
        library.gaps.set_state(group_id, "dismissed" if action == "dismiss" else "open")
    return RedirectResponse(Links.of(audience).to("/admin", kind=kind), 303)
