"""Keeps a connection to a chat platform open, so that a server with no public address gets its messages."""

import logging
import random
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple, Protocol

from faultbook._base.background import in_background
from faultbook._base.errors import UnavailableError, log_fault
from faultbook._chat.causes import cause_of
from faultbook._chat.platform import ChatMessage

_FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 60
_STEADY_SECONDS = 60
_CLOSING_SECONDS = 2

_log = logging.getLogger("faultbook")


class Listener(NamedTuple):
    stop: threading.Event
    on_connected: Callable[[], None]
    take: Callable[[str], bool]
    """Hands over an event's body, and says whether to acknowledge it."""


class Transport(Protocol):
    def listen(self, listener: Listener) -> None:
        """Holds one connection. Returns when told to stop or to connect anew, and raises if it fails."""


class State(NamedTuple):
    since: datetime
    is_connected: bool = False
    problem: str | None = None


class Connection:
    """One process's connection to one platform, opened again whenever it ends."""

    def __init__(
        self,
        name: str,
        transport: Transport,
        message_in: Callable[[str], ChatMessage | None],
        answer_soon: Callable[[ChatMessage], None],
    ) -> None:
        self.name = name
        self.state = State(datetime.now(UTC))
        self._transport = transport
        self._message_in = message_in
        self._answer_soon = answer_soon

    def kept_open(self) -> AbstractContextManager[None]:
        """On leaving, no further message is taken. An attempt that still waits for the platform is abandoned."""
        return in_background(self._connect_until, patience=_CLOSING_SECONDS)

    def _connect_until(self, stop: threading.Event) -> None:
        listener = Listener(stop, self._note_connected, partial(self._take, stop))
        pause = 0.0
        # Workers that lost their connections together should not all come back together.
        while not stop.wait(pause * random.uniform(0.5, 1)):
            started = time.monotonic()
            try:
                self._transport.listen(listener)
                self.state = State(datetime.now(UTC))
            except Exception as error:
                self._note_problem(cause_of(error))
            was_steady = time.monotonic() - started > _STEADY_SECONDS
            pause = 0 if was_steady else min(2 * pause or _FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS)

    def _take(self, stop: threading.Event, body: str) -> bool:
        if stop.is_set():
            return False
        try:
            if message := self._message_in(body):
                self._answer_soon(message)
        except UnavailableError as error:
            _log.warning("%s must send a message again: %s", self.name, error)
            return False
        except Exception as error:
            log_fault("A bot", error)
            return False
        return True

    def _note_connected(self) -> None:
        _log.info("Connected to %s.", self.name)
        self.state = State(datetime.now(UTC), is_connected=True)

    def _note_problem(self, problem: str) -> None:
        if problem != self.state.problem:
            _log.warning("Not connected to %s, and trying again: %s", self.name, problem)
        self.state = State(self.state.since if self.state.problem else datetime.now(UTC), problem=problem)
