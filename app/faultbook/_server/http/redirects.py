"""Sends a reader on from an article's former address."""

from urllib.parse import quote

from fastapi import Request
from fastapi.responses import RedirectResponse

from faultbook._server.http.dependencies import library_of


def moved_to(request: Request, folder: str, slug: str) -> RedirectResponse:
    """The answer is not to be cached, since a later article may take the old slug."""
    query = f"?{query}" if (query := request.url.query) else ""
    address = f"{library_of(request).settings.path_prefix}{folder}/{quote(slug, safe='')}{query}"
    return RedirectResponse(address, 301, {"Cache-Control": "no-cache"})
