"""Receives Feishu's events over its long connection.

The SDK runs in a child process, `sdk_process.py`: it has a global event loop, no way to stop, and a request with no
timeout. The two exchange lines of JSON, and the child ends when its input does, so it cannot outlive a killed server.
"""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from queue import Empty, SimpleQueue

from faultbook._chat.connection import Listener
from faultbook._chat.http_client import PlatformError

_COMMAND = [sys.executable, "-P", "-m", "faultbook._chat.feishu.sdk_process"]
_CONNECTING_SECONDS = 30.0
_CLOSING_SECONDS = 1.5
_LOOK_UP_SECONDS = 0.2


class LongConnection:
    def __init__(self, url: str, app_id: str, app_secret: str) -> None:
        if not find_spec("lark_oapi"):
            raise ModuleNotFoundError("lark_oapi")
        self._options = {"domain": url, "app_id": app_id, "app_secret": app_secret}

    def listen(self, listener: Listener) -> None:
        deadline: float | None = time.monotonic() + _CONNECTING_SECONDS
        with _child() as child:
            child.tell(self._options)
            while not listener.stop.is_set():
                match child.next_report():
                    case {"connected": True}:
                        deadline = None
                        listener.on_connected()
                    case {"event": str(body)}:
                        child.tell(listener.take(body))
                    case {"problem": str(problem)}:
                        raise PlatformError(problem)
                if deadline and time.monotonic() > deadline:
                    raise PlatformError("Feishu did not answer in time.")


class _Child:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin
        self._input = process.stdin
        self._reports: SimpleQueue[object] = SimpleQueue()
        threading.Thread(target=self._read, args=[process], daemon=True).start()

    def tell(self, value: object) -> None:
        # If the child is gone, its last report says why.
        with suppress(OSError):
            self._input.write(json.dumps(value).encode() + b"\n")
            self._input.flush()

    def next_report(self) -> object:
        """Returns None if there is none for a moment."""
        with suppress(Empty):
            return self._reports.get(timeout=_LOOK_UP_SECONDS)
        return None

    def hang_up(self) -> None:
        with suppress(OSError):
            self._input.close()

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with process.stdout, suppress(ValueError):
            for line in process.stdout:
                self._reports.put(json.loads(line))
        self._reports.put({"problem": "The process that runs Feishu's SDK ended."})


@contextmanager
def _child() -> Iterator[_Child]:
    # In a session of its own, it leaves Ctrl+C to the server.
    process = subprocess.Popen(
        _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
    )
    child = _Child(process)
    try:
        yield child
    finally:
        child.hang_up()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_CLOSING_SECONDS)
        process.kill()
        process.wait()
