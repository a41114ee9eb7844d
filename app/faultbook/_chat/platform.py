"""Defines what an adapter for a chat platform provides, and the checks that every adapter makes."""

import hmac
import re
import time
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, Protocol

from faultbook._base.errors import NotSignedInError
from faultbook._chat.posts import Post

_OLDEST_SECONDS = 300
_ROTATION = r"(?:[._-]\d[\dT._:-]{0,30}|\.old)?"
_READABLE_NAME = re.compile(
    rf"\.(?:(?:log|txt|(?:std)?(?:out|err)){_ROTATION}(?:\.gz)?|ipynb|png|jpe?g)$", re.IGNORECASE
)


class Handshake(NamedTuple):
    challenge: str


class ChatMessage(NamedTuple):
    """A person's message in a chat.

    Whatever needs a call to the platform is a function, so that it can wait until the delivery has been acknowledged.
    """

    key: str
    """This is the same each time the message is delivered."""
    thread_key: str
    """This is the same for all the messages of a thread."""
    post: Post
    is_addressed: Callable[[], bool]
    earlier: Callable[[], Iterator[Post]] | None
    """Yields the rest of its thread, the newest first. A message that replies to nothing has None."""
    name_of: Callable[[str], str]
    """Returns the name of the person with an id."""
    reply: Callable[[str], None]

    @property
    def text(self) -> str:
        return self.post.words


class Platform(Protocol):
    def receive(self, headers: Mapping[str, str], body: bytes) -> Handshake | ChatMessage | None:
        """Verifies a delivery and returns its handshake or message, or None if it is not a person's message."""


def has_a_readable_name(file_name: str) -> bool:
    """Says whether a file is named as a log, rotated or not, a notebook or a screenshot is."""
    return _READABLE_NAME.search(file_name) is not None


def forged_request_error() -> NotSignedInError:
    """Returns the error for a request that fails a check.

    It is the same for every cause, so that it tells a forger nothing.
    """
    return NotSignedInError("The signature, the token or the time of this request is wrong.")


def require_equal(given: str, expected: str) -> None:
    if not hmac.compare_digest(given.encode(errors="replace"), expected.encode()):
        raise forged_request_error()


def require_recent(timestamp: str) -> None:
    if not (timestamp.isdecimal() and len(timestamp) < 12 and abs(time.time() - int(timestamp)) <= _OLDEST_SECONDS):
        raise forged_request_error()
