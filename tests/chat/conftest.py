"""A stand-in for a chat platform, on loopback."""

import json
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest
from fastapi.testclient import TestClient

from chats import FeishuChat, SlackChat
from faultbook._server.app import create_app
from relays import running

ARTICLE = """# Disk <!channel> full

## Error

`OSError: The volume <data> has no free inodes left & cannot grow.`

## Fix

Delete **old** checkpoints.

```sh
rm old/*.ckpt
```
"""


class Call(NamedTuple):
    path: str
    authorization: str | None
    payload: dict | None


class StandIn(ThreadingHTTPServer):
    """`answers` maps a path's end to a body. `first` holds (status, headers, body) to give before that."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Answering)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.first, self.calls = {}, defaultdict(list), []

    def calls_to(self, end):
        return [call for call in self.calls if call.path.endswith(end)]


class _Answering(BaseHTTPRequestHandler):
    def _answer(self):
        payload = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "null")
        self.server.calls.append(Call(self.path, self.headers["authorization"], payload))
        end = next(end for end in self.server.answers if self.path.endswith(end))
        scripted = self.server.first[end]
        status, headers, body = scripted.pop(0) if scripted else (200, {}, self.server.answers[end])
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    do_GET = do_POST = _answer  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def platform(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with running(StandIn()) as stand_in:
        yield stand_in


@pytest.fixture
def site(stock):
    """Leaving `with site:` waits for every reply."""
    return TestClient(create_app(stock({"disk.md": ARTICLE})))


@pytest.fixture
def slack(stock, platform):
    return SlackChat(stock({"disk.md": ARTICLE}), platform)


@pytest.fixture
def feishu(stock, platform):
    return FeishuChat(stock({"disk.md": ARTICLE}), platform)


@pytest.fixture(params=["slack", "feishu"])
def chat(request):
    return request.getfixturevalue(request.param)
