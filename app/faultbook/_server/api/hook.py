"""Serves the hook that answers Python's uncaught exceptions, with this site's address written into it."""

from pathlib import Path

from fastapi import APIRouter, Response

from faultbook._logs.environment import packages_by_framework
from faultbook._server.http.dependencies import AudienceDep, LibraryDep

_SOURCE = Path(__file__).parents[1] / "served" / "faultbook_hook.py"

router = APIRouter()


@router.get("/faultbook_hook.py", include_in_schema=False)
def python_hook(library: LibraryDep, audience: AudienceDep) -> Response:
    frameworks = list(packages_by_framework(library.knowledge).values())
    filled_in = {
        'SITE = ""': f"SITE = {audience.base_url!a}",
        "FRAMEWORKS: list[list[str]] = []": f"FRAMEWORKS: list[list[str]] = {frameworks!a}",
    }
    source = "".join(f"{filled_in.get(line, line)}\n" for line in _SOURCE.read_text(encoding="utf-8").splitlines())
    # The address may come from the request's Host header, so no cache may hand this copy to someone else.
    return Response(source, media_type="text/x-python", headers={"Cache-Control": "no-store"})
