"""Refuses request bodies that are too large, before anything parses them."""

import re
from typing import NoReturn

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from faultbook._base.errors import TooLargeError
from faultbook._base.limits import ARTICLE_BYTES, BODY_BYTES, IMAGE_BYTES, MIB, PASTE_BYTES
from faultbook._server.http.json_size import has_few_values, is_longer_than_a_paste

_OTHER_BODY_BYTES = MIB
# A library parses these bodies whole, so they are measured here.
_ROUTES_OF_JSON_PASTES = {"mcp", "api/v1/feedback", "api/v1/questions"}
_ROUTES_OF_PASTES = {"", "match", "sign-in", "api/v1/match", "api/v1/ask", *_ROUTES_OF_JSON_PASTES}
_ROUTE_OF_A_JSON_ARTICLE = re.compile(r"api/v1/(?:articles|drafts)(?:/[^/]+)?")
_ROUTE_OF_AN_IMAGE = "api/v1/images"


class BodyLimit:
    """Refuses a body as soon as it is known to be too large: by its declared length, or else as it arrives."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, _with_size_checks(scope, receive) if scope["type"] == "http" else receive, send)


def _with_size_checks(scope: Scope, receive: Receive) -> Receive:
    route = scope["path"].removeprefix(scope.get("root_path", "")).strip("/")
    received, chunks = 0, []

    async def receive_limited() -> Message:
        nonlocal received
        if not received:
            _check_size(route, int(Headers(scope=scope).get("content-length", 0)))
        message = await receive()
        received += len(chunk := message.get("body", b""))
        _check_size(route, received)
        if route in _ROUTES_OF_JSON_PASTES or _ROUTE_OF_A_JSON_ARTICLE.fullmatch(route):
            chunks.append(chunk)
            if not message.get("more_body"):
                _check_json(route, b"".join(chunks))
                chunks.clear()
        return message

    return receive_limited


def _check_size(route: str, size: int) -> None:
    if _ROUTE_OF_A_JSON_ARTICLE.fullmatch(route):
        if size > 6 * ARTICLE_BYTES + _OTHER_BODY_BYTES:
            _refuse("The text", ARTICLE_BYTES)
    elif route == _ROUTE_OF_AN_IMAGE:
        if size > IMAGE_BYTES:
            _refuse("The image", IMAGE_BYTES)
    # The editor measures its own text and image, so that it can refuse them and still give the text back.
    elif route not in _ROUTES_OF_PASTES and route.partition("/")[0] != "write" and size > _OTHER_BODY_BYTES:
        _refuse("The request", _OTHER_BODY_BYTES)
    if size > BODY_BYTES:
        _refuse("The paste", PASTE_BYTES)


def _check_json(route: str, body: bytes) -> None:
    if route in _ROUTES_OF_JSON_PASTES and is_longer_than_a_paste(body):
        _refuse("The paste", PASTE_BYTES)
    # NULs mean UTF-16, whose values cannot be counted byte by byte.
    if len(body) > _OTHER_BODY_BYTES and (b"\0" in body or not has_few_values(body)):
        _refuse("The request", _OTHER_BODY_BYTES)


def _refuse(what: str, limit: int) -> NoReturn:
    # FastAPI turns any other exception from reading a body into a 400. Pages translate the cause.
    cause = TooLargeError(what, f"{limit // MIB} MiB")
    raise HTTPException(413, str(cause)) from cause
