"""Makes the socket under Slack's SDK notice that its connection is over."""

import socket
import threading
import time
from collections.abc import Callable

_LOOK_UP_SECONDS = 0.2
_PING_AFTER_SECONDS = 10.0
_DEAD_AFTER_SECONDS = 30.0


class StoppedError(ConnectionError):
    pass


class WatchedSocket:
    """Its reads raise once the other end is gone or silent, or we are stopping.

    The SDK takes an empty read for "nothing yet", so on a dropped connection it would spin on a whole core.
    """

    def __init__(self, inner: socket.socket, ping: Callable[[str], None], stop: threading.Event) -> None:
        inner.settimeout(_LOOK_UP_SECONDS)
        self.send, self.close = inner.send, inner.close
        self._inner, self._ping, self._stop = inner, ping, stop

    def recv(self, size: int) -> bytes:
        data = self._read_within(_PING_AFTER_SECONDS, size)
        if data is None:
            self._ping("faultbook")
            data = self._read_within(_DEAD_AFTER_SECONDS - _PING_AFTER_SECONDS, size)
        if not data:
            raise ConnectionError("Slack stopped answering." if data is None else "The connection was dropped.")
        return data

    def _read_within(self, seconds: float, size: int) -> bytes | None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if self._stop.is_set():
                raise StoppedError
            try:
                return self._inner.recv(size)
            except TimeoutError:
                continue
        return None
