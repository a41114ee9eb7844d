"""Calls to a chat platform."""

import json
from contextlib import suppress
from email.message import Message as Headers
from http.client import HTTPException
from time import sleep
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from faultbook._errors import UnavailableError
from faultbook._limits import IMAGE_BYTES

_TIMEOUT_SECONDS = 15
_ATTEMPTS = 4
_LONGEST_WAIT_SECONDS = 60
_WAIT_HEADERS = ("Retry-After", "X-Ogw-Ratelimit-Reset")


class PlatformError(UnavailableError):
    """Its message holds no part of a chat, and may be logged."""


class Response(NamedTuple):
    status: int
    body: bytes
    """Cut off just past the largest file that we read."""

    @property
    def fields(self) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):
            if isinstance(fields := json.loads(self.body), dict):
                return fields
        return {}


def call(url: str, token: str | None, payload: object = None) -> Response:
    """A POST if there is a payload. Only a 429 is tried again: after any other failure a reply may have been posted."""
    body = None if payload is None else json.dumps(payload).encode()
    request = Request(url, body, {"Content-Type": "application/json; charset=utf-8"})
    if token:
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    for attempt in range(_ATTEMPTS):
        response, headers = _send(request)
        if response.status != 429:
            return response
        sleep(_seconds_to_wait(headers, attempt))
    raise PlatformError(f"{request.host} keeps answering 429.")


def _send(request: Request) -> tuple[Response, Headers]:
    try:
        with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
            return Response(response.status, response.read(IMAGE_BYTES + 1)), response.headers
    except HTTPError as refusal:
        with refusal:
            return Response(refusal.code, refusal.read(IMAGE_BYTES)), refusal.headers
    except (OSError, HTTPException) as error:
        raise PlatformError(f"{request.host} cannot be reached: {getattr(error, 'reason', error)}") from None


def _seconds_to_wait(headers: Headers, attempt: int) -> int:
    stated = (int(value) for name in _WAIT_HEADERS if (value := headers.get(name, "")).isdecimal())
    return min(next(stated, 1 << attempt), _LONGEST_WAIT_SECONDS)
