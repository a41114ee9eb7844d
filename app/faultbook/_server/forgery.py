"""Refuses every change that a browser sends on behalf of another site, so no form needs a token of its own."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from faultbook._base.errors import ForbiddenError
from faultbook._base.settings import Settings
from faultbook._server.http.clients import PASTE_PATHS, area_of, path_of

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
_AREAS_FOR_PROGRAMS = ("api", "mcp")


class RefuseForgery:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._cors_origins = frozenset(settings.cors_origins)
        self._public_hosts = [urlsplit(settings.public_url).netloc] if settings.public_url else []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Another site's form may post a paste, which changes nothing but the unanswered counts.
        if scope["type"] == "http" and scope["method"] not in _SAFE_METHODS and path_of(scope) not in PASTE_PATHS:
            headers = Headers(scope=scope)
            if _is_from_another_site(headers, self._public_hosts):
                self._require_listed_origin(area_of(scope), headers.get("origin", "").lower())
                # A listed page acts with the token that it sends, never with its visitor's session.
                scope["headers"] = [header for header in scope["headers"] if header[0] != b"cookie"]
        await self._app(scope, receive, send)

    def _require_listed_origin(self, area: str, origin: str) -> None:
        if area not in _AREAS_FOR_PROGRAMS:
            raise ForbiddenError(
                "That form was sent from another site. If a proxy only makes it seem so, set FAULTBOOK_PUBLIC_URL."
            )
        if self._cors_origins.isdisjoint({origin, "*"}):
            raise ForbiddenError("Pages of this origin may not call the API. List it in FAULTBOOK_CORS_ORIGINS.")


def _is_from_another_site(headers: Headers, public_hosts: Collection[str]) -> bool:
    """Browsers send Sec-Fetch-Site only over HTTPS and to localhost, and Origin always. Other programs send neither."""
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    if "origin" not in headers:
        return False
    own_hosts = {*public_hosts, *headers.getlist("host"), *headers.getlist("x-forwarded-host")}
    return headers["origin"].partition("://")[2].lower() not in {host.lower() for host in own_hosts if host}
