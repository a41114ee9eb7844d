"""Defines a thread, whatever it was read from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from faultbook._authoring.threads import wordings
from faultbook._text.terminal import printable

IssueState = Literal["open", "completed", "dropped"]
"""An issue is `dropped` if it was closed as not planned or as a duplicate."""


@dataclass(frozen=True, eq=False)
class Post:
    speaker: str
    text: str
    is_by_maintainer: bool = False
    is_by_bot: bool = False
    votes: int = 0
    """Approving reactions, less disapproving ones."""


@dataclass(frozen=True)
class Issue:
    """What a GitHub issue has and a chat lacks."""

    title: str = ""
    number: int | None = None
    url: str | None = None
    state: IssueState = "open"
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Thread:
    posts: tuple[Post, ...]
    """The first is the report."""
    issue: Issue | None = None


def chat_of(messages: Iterable[tuple[str, str]]) -> Thread:
    """Returns the thread of a chat's (speaker, text) pairs. The first speaker is the one with the problem."""
    return Thread(tuple(Post(speaker, cleaned(text), is_by_bot=is_bot(speaker)) for speaker, text in messages))


def is_bot(speaker: str) -> bool:
    return wordings.BOT.search(speaker) is not None


def cleaned(text: str) -> str:
    """Returns a text with plain line ends and spaces, and without control characters."""
    return printable(text.replace("\r\n", "\n").replace("\r", "\n")).translate(_PLAIN_SPACES).strip("\n")


_PLAIN_SPACES = str.maketrans("\u00a0\u2005\u202f", "   ")
