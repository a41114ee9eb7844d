"""Serves the maintainers' pages: unanswered errors and searches, rejected articles, verifications, sources and bots."""

import os
import socket
from contextlib import suppress
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._base.errors import UnavailableError
from faultbook._base.limits import SEARCH_DEPTH
from faultbook._base.results.feedback import Group, GroupKind, GroupState
from faultbook._feedback.unanswered import draft_for, wording_lines
from faultbook._server.http.access import require_maintainer
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.chart import chart_of
from faultbook._server.pages.links import Links
from faultbook._server.pages.paging import PER_PAGE, PageNumber, Pager, offset_of
from faultbook._server.pages.rendering import page

_MOST_UNVERIFIED = 10

Action = Literal["dismiss", "reopen", "delete"]
Row = Annotated[int, Query(ge=0, lt=SEARCH_DEPTH)]
"""The group's position in its list, counted from 0."""


router = APIRouter(dependencies=[Depends(require_maintainer)])


@router.get("/admin")
def overview(
    request: Request,
    library: LibraryDep,
    audience: AudienceDep,
    kind: GroupKind = "error",
    state: GroupState = "open",
    number: PageNumber = 1,
    done: Action | None = None,
) -> Response:
    groups = library.unanswered(kind, state, limit=PER_PAGE, offset=offset_of(number))
    address = partial(Links.of(audience).to, "/admin", kind=kind, state=state)
    pager = Pager(number, groups.total, lambda other: address(page=other))
    if number > pager.last:
        return RedirectResponse(address(page=pager.last, done=done), 303)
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
        done=done,
        groups=groups,
        first_row=offset_of(number),
        pager=pager,
        chart=chart_of(library.days(), library.settings.retention_days),
        rejections=library.voting.rejections(audience.language),
        doubtful=doubtful,
        comments=library.comments.listing(audience.language),
        failing=library.notifier.failing(),
        sources=library.source_states(),
        connections={each.name: each.state for each in request.app.state.connections},
        process={"id": os.getpid(), "host": socket.gethostname()},
        guessed_address=None if library.settings.public_url else request.app.state.address,
    )


@router.get("/admin/unanswered/{group_id}")
def group(request: Request, library: LibraryDep, audience: AudienceDep, group_id: str, row: Row = 0) -> Response:
    found, nearest = library.unanswered_groups.get(group_id), []
    with suppress(UnavailableError):
        nearest = library.unanswered_groups.nearest(found, audience) if found.kind == "error" else []
    return page(
        request,
        "group.html",
        group=found,
        nearest=nearest,
        questions=library.questions.of_group(found.id),
        wording=wording_lines(found),
        row=row,
        back=_url_of_row(Links.of(audience), found, row),
    )


@router.get("/admin/unanswered/{group_id}/draft.md")
def draft(library: LibraryDep, audience: AudienceDep, group_id: str) -> Response:
    found = library.unanswered_groups.get(group_id)
    headers = {"Content-Disposition": f'attachment; filename="draft-{found.id[:8]}.md"', "Cache-Control": "no-store"}
    return Response(draft_for(found, audience), media_type="text/markdown", headers=headers)


@router.post("/admin/unanswered/{group_id}")
def change_group(
    library: LibraryDep,
    audience: AudienceDep,
    group_id: str,
    action: Annotated[Action, Form()],
    row: Row = 0,
) -> Response:
    """Dismisses, reopens or deletes a group, and leads back to its place in the list."""
    found = library.unanswered_groups.get(group_id)
    if action == "delete":
        library.unanswered_groups.delete(group_id)
    else:
        library.unanswered_groups.set_state(group_id, "dismissed" if action == "dismiss" else "open")
    return RedirectResponse(_url_of_row(Links.of(audience), found, row, action), 303)


def _url_of_row(links: Links, group: Group, row: int, done: Action | None = None) -> str:
    address = links.to("/admin", kind=group.kind, state=group.state, page=row // PER_PAGE + 1, done=done)
    return f"{address}#row-{row}" if row % PER_PAGE else address
