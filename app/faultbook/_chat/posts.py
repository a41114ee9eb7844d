"""Defines what one message of a chat holds, on any platform, and how much of a thread is read."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from faultbook._base.errors import TooLargeError

MOST_POSTS = 200
MOST_PAGES = 20
"""A platform may send shorter pages than were asked for."""

MENTION = re.compile(r"<@([\w-]{0,60})>")

Author = Literal["person", "another bot", "this bot"]


class Post(NamedTuple):
    text: str
    """Its own text, without what it quotes. A mention is `<@ID>`."""
    files: Sequence[Callable[[], bytes]] = ()
    quotes: Callable[[], Sequence["Post"]] = tuple
    """Returns what it quotes or forwards."""
    sender: str = ""
    author: Author = "person"

    @property
    def words(self) -> str:
        return MENTION.sub("", self.text).strip()


def long_thread_error() -> TooLargeError:
    return TooLargeError("The number of messages in this thread", str(MOST_POSTS))


def link_text(label: str | None, url: str) -> str:
    """Returns what was typed. A platform makes a link even of `train.py`, and a person may give one a label."""
    return f"[{label}]({url})" if label and label not in url and url.startswith("http") else label or url
