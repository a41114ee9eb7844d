"""Adds security headers, the path prefix, the rate limit and a private site's check to each request.

These are plain ASGI middleware: unlike `BaseHTTPMiddleware`, they cost no task and no stream for each request.
"""

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from faultbook._server.http.access import COOKIE, Access
from faultbook._server.http.clients import area_of, browser_of, client_of, path_of
from faultbook._server.http.rate_limit import RateLimiter

_SECURITY_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}
# A client can make up browser ids, so their address has a limit too.
_BUSY_BROWSERS_AN_ADDRESS = 20
_SENT_WHILE_TYPING = ("/api/v1/complete", "/write/-/review")


class SecurityHeaders:
    """Adds each header that the response has not set itself, and keeps a signed-in reader's pages out of caches."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _SECURITY_HEADERS.items():
                    headers.setdefault(name, value)
                if COOKIE in Request(scope).cookies and area_of(scope) != "static":
                    # With anything weaker, Back shows the page again after signing out.
                    headers["cache-control"] = "no-store"
            await send(message)

        await self._app(scope, receive, send_secured)


class PathPrefix:
    """Serves below a prefix, whether or not the proxy has stripped it."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope["root_path"] = self._prefix
            if not f"{scope['path']}/".startswith(f"{self._prefix}/"):
                scope["path"] = self._prefix + scope["path"]
        await self._app(scope, receive, send)


class RateLimit:
    """Gives each browser, and each address's other clients, an allowance of requests and another of suggestions."""

    def __init__(self, app: ASGIApp, per_minute: int) -> None:
        self._app = app
        self._clients = RateLimiter("clients", per_minute)
        self._addresses = RateLimiter("addresses", per_minute * _BUSY_BROWSERS_AN_ADDRESS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A chat platform speaks for all its users, so it has no limit.
        if scope["type"] == "http" and area_of(scope) not in ("healthz", "metrics", "static", "bots"):
            address = client_of(scope) + (" typing" if scope["path"].endswith(_SENT_WHILE_TYPING) else "")
            self._clients.take(f"{address} {browser_of(scope)}")
            self._addresses.take(address)
        await self._app(scope, receive, send)


class ReadersOnly:
    """Requires a token or a session. Chat platforms and the hook are exempt, as they check for themselves."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not _is_open_to_all(scope):
            await run_in_threadpool(self._access.require_reader, Request(scope))
        await self._app(scope, receive, send)


def _is_open_to_all(scope: Scope) -> bool:
    is_hook = path_of(scope) == "/api/v1/sync"
    return is_hook or area_of(scope) in ("healthz", "static", "sign-in", "bots")
