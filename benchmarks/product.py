"""Faultbook as its users run it: the command, and whole HTTP requests."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import psutil


class Client:
    """One kept-alive connection. The peers are asked through the same code."""

    def __init__(self, address: str) -> None:
        self.address = address
        self._connection = HTTPConnection(address, timeout=600)

    def ask(self, method: str, path: str, body: object = None) -> Any:
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        # The server closes a connection that has been idle.
        with suppress(ConnectionError):
            return self._exchange(method, path, data)
        self._connection.close()
        return self._exchange(method, path, data)

    def _exchange(self, method: str, path: str, data: bytes | None) -> Any:
        self._connection.request(method, path, data, {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        answer = json.loads(response.read())
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}: {answer}")
        return answer


class Server(Client):
    def __init__(self, address: str, process_id: int) -> None:
        super().__init__(address)
        self._process = psutil.Process(process_id)

    def match(self, text: str) -> Any:
        return self.ask("POST", "/api/v1/match", {"text": text})

    def search(self, words: str) -> Any:
        return self.ask("GET", f"/api/v1/search?{urlencode({'q': words})}")

    def megabytes(self) -> float:
        return self._process.memory_info().rss / 1e6


@dataclass(frozen=True)
class Installation:
    data_dir: Path
    engine: str

    def ingest(self, folders: list[Path]) -> None:
        with self._start("ingest", *map(str, folders)) as process:
            process.communicate()
        if process.returncode:
            raise RuntimeError("The ingest failed.")

    @contextmanager
    def serve(self) -> Iterator[Server]:
        with self._start("serve", "--port", "0") as process:
            try:
                assert process.stdout
                address = next(found[1] for line in process.stdout if (found := re.search(r"http://(\S+)", line)))
                while not _is_ready(address):
                    time.sleep(0.05)
                yield Server(address, process.pid)
            finally:
                process.terminate()

    def _start(self, *arguments: str) -> "subprocess.Popen[str]":
        settings = {"DATA_DIR": str(self.data_dir), "INDEX": self.engine, "RATE_LIMIT": "0", "REQUEST_LOG": "false"}
        environment = {name: value for name, value in os.environ.items() if not name.startswith("FAULTBOOK_")}
        environment |= {f"FAULTBOOK_{name}": value for name, value in settings.items()}
        command = [sys.executable, "-m", "faultbook", *arguments]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def _is_ready(address: str) -> bool:
    with suppress(ConnectionError):
        return bool(Client(address).ask("GET", "/healthz"))
    return False
