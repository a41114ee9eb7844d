"""Reads a request's area, client address and browser id, which middleware needs before routing."""

import re

from starlette.requests import HTTPConnection
from starlette.types import Scope

BROWSER_COOKIE = "faultbook_browser"
PASTE_PATHS = ("/", "/match")


def path_of(scope: Scope) -> str:
    """Returns the path below any prefix."""
    path: str = scope["path"].removeprefix(scope.get("root_path", ""))
    return path


def area_of(scope: Scope) -> str:
    """Returns the first segment of the path below any prefix, such as `api` or `static`."""
    return path_of(scope).lstrip("/").partition("/")[0]


def client_of(scope: Scope) -> str:
    """Returns the client's address. Behind a trusted proxy, uvicorn has replaced it with the forwarded one."""
    return str((scope.get("client") or ["unknown"])[0])


def browser_of(scope: Scope) -> str:
    """Returns the random id that our pages gave this browser, or "". It tells apart readers who share an address."""
    cookie = HTTPConnection(scope).cookies.get(BROWSER_COOKIE, "")
    return cookie if re.fullmatch("[0-9a-f]{32}", cookie) else ""
