"""Serves the hook by which a git host has the repositories synced."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from faultbook._server.http.access import access_of
from faultbook._server.http.dependencies import LibraryDep

router = APIRouter(prefix="/api/v1")


class SyncAccepted(BaseModel):
    status: str = "accepted"


async def _body(request: Request) -> bytes:
    return await request.body()


@router.post(
    "/sync",
    status_code=202,
    summary="Sync the repositories now",
    response_description="They will be synced in the background.",
    dependencies=[Depends(HTTPBearer(scheme_name="AdminToken", auto_error=False))],
)
def sync(request: Request, library: LibraryDep, body: Annotated[bytes, Depends(_body)]) -> SyncAccepted:
    """Needs the admin token, or the hook secret as a git host's webhook sends it. The body is ignored."""
    access_of(request).require_hook(request, body)
    library.sync_soon()
    return SyncAccepted()
