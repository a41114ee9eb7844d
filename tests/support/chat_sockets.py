"""Stand-ins for the WebSocket ends of Slack and Feishu, on loopback, for the real SDKs to connect to."""

import json
import re
import socket
import threading
from contextlib import contextmanager, suppress
from typing import ClassVar

from websockets import ConnectionClosed
from websockets.sync.server import serve

from waiting import eventually

TICKET = "t1cket-of-one-use"


class _Sockets:
    """`platform` is the stand-in for the HTTP API, which hands out this one's address and takes the replies."""

    def __init__(self, platform):
        self.platform = platform
        self.sockets, self.received = [], []
        self.refusal = None

    @contextmanager
    def listening(self, tls=None):
        with serve(self._handle, "127.0.0.1", 0, ssl=tls, process_request=self._check, close_timeout=1) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            host = "wss://localhost" if tls else "ws://127.0.0.1"
            self.hand_out(f"{host}:{server.socket.getsockname()[1]}/link?device_id=1&service_id=2&ticket={TICKET}")
            yield self

    @property
    def variables(self):
        return {f"FAULTBOOK_{name.upper()}": value for name, value in self.settings.items()}

    @property
    def replies(self):
        return [json.dumps(call.payload, ensure_ascii=False) for call in self.platform.calls_to(self.REPLY)]

    def connection(self, number):
        """Waits for a connection, counted from 1."""
        eventually(lambda: len(self.sockets) >= number)
        return self.sockets[number - 1]

    def drop(self, connection):
        connection.socket.shutdown(socket.SHUT_RDWR)

    def _check(self, connection, _):
        return connection.respond(self.refusal, "No.") if self.refusal else None

    def _handle(self, connection):
        with suppress(ConnectionClosed):
            self.greet(connection)
            self.sockets.append(connection)
            for frame in connection:
                self.received.append(frame)


class SlackSockets(_Sockets):
    OPEN, REPLY, EXTRA, SDK = "/apps.connections.open", "/chat.postMessage", "slack", "slack_sdk"
    WRONG_TOKEN: ClassVar = {"ok": False, "error": "invalid_auth"}

    @property
    def settings(self):
        return {"slack_url": self.platform.url, "slack_app_token": "xapp-s3cret", "slack_bot_token": "xoxb-s3cret"}

    @property
    def acknowledged(self):
        return [json.loads(frame)["envelope_id"] for frame in self.received]

    def hand_out(self, address):
        self.platform.answers |= {self.OPEN: {"ok": True, "url": address}, self.REPLY: {"ok": True}}

    def greet(self, connection):
        connection.send(json.dumps({"type": "hello", "num_connections": 1}))

    def say(self, connection, name, text):
        event = {"type": "message", "channel": "D1", "channel_type": "im", "user": "U1", "ts": name, "text": text}
        self.send(connection, name, {"type": "event_callback", "event": event})

    def send(self, connection, name, payload):
        connection.send(json.dumps({"type": "events_api", "envelope_id": name, "payload": payload}))


class FeishuSockets(_Sockets):
    OPEN, REPLY, EXTRA, SDK = "/callback/ws/endpoint", "/reply", "feishu-connection", "lark_oapi"
    WRONG_TOKEN: ClassVar = {"code": 1000040345, "msg": "invalid_auth"}

    @property
    def settings(self):
        return {"feishu_url": self.platform.url, "feishu_app_id": "cli_1", "feishu_app_secret": "app-s3cret"}

    @property
    def acknowledged(self):
        accepted = (frame for frame in self.received if b'"code": 200' in frame)
        return [re.search(rb"<(\w+)>", frame)[1].decode() for frame in accepted]

    def hand_out(self, address):
        self.platform.answers |= {
            self.OPEN: {"code": 0, "data": {"URL": address}},
            "/tenant_access_token/internal": {"code": 0, "tenant_access_token": "t-s3cret", "expire": 7200},
            self.REPLY: {"code": 0},
        }

    def greet(self, connection):
        pass

    def say(self, connection, name, text):
        message = {"message_id": name, "chat_type": "p2p", "content": json.dumps({"text": text}, ensure_ascii=False)}
        event = {"sender": {"sender_type": "user"}, "message": message}
        self.send(connection, name, {"header": {"event_type": "im.message.receive_v1"}, "event": event})

    def send(self, connection, name, payload):
        """Sends an event in two frames, as Feishu sends a long one."""
        body = json.dumps({"schema": "2.0", **payload}, ensure_ascii=False).encode()
        for number, part in enumerate((body[:20], body[20:])):
            headers = {"type": "event", "message_id": f"<{name}>", "trace_id": "1", "sum": "2", "seq": str(number)}
            pairs = (_field(1, key.encode()) + _field(2, value.encode()) for key, value in headers.items())
            ids = _field(1, 0) + _field(2, 0) + _field(3, 2)
            connection.send(ids + _field(4, 1) + b"".join(_field(5, pair) for pair in pairs) + _field(8, part))


def _field(number, value):
    """Encodes a field of a protocol buffer."""
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    return _varint(number << 3 | 2) + _varint(len(value)) + value


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)
