"""Makes HTTP calls to a chat platform, and retries those that meet its rate limit."""

import json
from collections.abc import Callable
from contextlib import suppress
from time import sleep
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import httpx2
from tenacity import RetryCallState, RetryError, Retrying, retry_if_result, stop_after_attempt

from faultbook._base.errors import UnavailableError
from faultbook._base.limits import IMAGE_BYTES, MIB

_TIMEOUT_SECONDS = 15
_ATTEMPTS = 4
_LONGEST_WAIT_SECONDS = 60
_WAIT_HEADERS = ("Retry-After", "X-Ogw-Ratelimit-Reset")


class PlatformError(UnavailableError):
    """A call to a chat platform failed. The message holds no part of a chat, so it may be logged."""


class Response(NamedTuple):
    status: int
    headers: httpx2.Headers
    body: bytes
    """The body is cut off just past the largest file that we read."""

    @property
    def fields(self) -> dict[str, Any]:
        """Returns the body as a JSON object, or an empty one. A large body is someone's file, and is not parsed."""
        return self.large_fields if len(self.body) <= MIB else {}

    @property
    def large_fields(self) -> dict[str, Any]:
        """Returns the same for a body of any size, such as a page of messages."""
        with suppress(ValueError, RecursionError):
            if isinstance(fields := json.loads(self.body), dict):
                return fields
        return {}


def is_429(response: Response) -> bool:
    return response.status == 429


def call(
    url: str, token: str | None, payload: object = None, is_rate_limited: Callable[[Response], bool] = is_429
) -> Response:
    """Sends a POST with the payload, or a GET if there is none.

    Only a rate limit is retried, because after any other failure a reply may already have been posted.
    """
    retrying = Retrying(
        retry=retry_if_result(is_rate_limited), stop=stop_after_attempt(_ATTEMPTS), wait=_seconds_to_wait, sleep=sleep
    )
    try:
        return retrying(_send, url, token, payload)
    except RetryError:
        raise PlatformError(f"{urlsplit(url).netloc} keeps answering that there are too many requests.") from None
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise PlatformError(f"{urlsplit(url).netloc} cannot be reached: {error}") from None


def _send(url: str, token: str | None, payload: object) -> Response:
    method = "GET" if payload is None else "POST"
    headers = {"Content-Type": "application/json; charset=utf-8"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    # The client drops the token when a redirect leads to another host.
    with httpx2.stream(
        method, url, json=payload, headers=headers, timeout=_TIMEOUT_SECONDS, follow_redirects=True
    ) as response:
        return Response(response.status_code, response.headers, next(response.iter_bytes(IMAGE_BYTES + 1), b""))


def _seconds_to_wait(state: RetryCallState) -> int:
    headers = state.outcome.result().headers if state.outcome else {}
    stated = (int(value) for name in _WAIT_HEADERS if (value := headers.get(name, "")).isdecimal())
    return min(next(stated, 1 << (state.attempt_number - 1)), _LONGEST_WAIT_SECONDS)
