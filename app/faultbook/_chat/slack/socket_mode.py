"""Receives Slack's events over Socket Mode.

This uses the SDK's connection without its `SocketModeClient`, which retries by itself, keeps the causes of its
failures to its log, and ignores `no_proxy`.
"""

import json
import logging
from contextlib import closing
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.socket_mode.builtin.connection import Connection, ConnectionState

from faultbook._chat.connection import Listener
from faultbook._chat.http_client import PlatformError
from faultbook._chat.slack.watched_socket import StoppedError, WatchedSocket

_TIMEOUT_SECONDS = 15
_BUFFER_BYTES = 65536
_ROUTINE_DISCONNECTS = ("warning", "refresh_requested")

# The SDK's log would hold messages, the ticket and the proxy's password.
_NO_LOG = logging.Logger("slack_sdk", logging.CRITICAL + 1)


class SocketMode:
    def __init__(self, url: str, app_token: str) -> None:
        self._url = url
        self._app_token = app_token

    def listen(self, listener: Listener) -> None:
        _Session(self._new_address(), listener).run()

    def _new_address(self) -> str:
        client = WebClient(base_url=f"{self._url}/api/", timeout=_TIMEOUT_SECONDS, logger=_NO_LOG, retry_handlers=[])
        client.proxy = _proxy_for(self._url)
        try:
            return str(client.apps_connections_open(app_token=self._app_token)["url"])
        except SlackApiError as refusal:
            code = str(refusal.response.get("error", ""))
            cause = code if code.isidentifier() else f"HTTP {refusal.response.status_code}"
            raise PlatformError(f"Slack refused to connect: {cause}.") from None


class _Session:
    """One WebSocket, from its handshake to its end."""

    def __init__(self, address: str, listener: Listener) -> None:
        self._listener = listener
        self._state = ConnectionState()  # type: ignore[no-untyped-call]
        self._error: Exception | None = None
        self._connection = Connection(
            address,
            _NO_LOG,
            proxy=_proxy_for(address),
            receive_timeout=_TIMEOUT_SECONDS,
            receive_buffer_size=_BUFFER_BYTES,
            on_message_listener=self._on_message,
            on_error_listener=self._end,
            on_close_listener=lambda code, _: self._end(PlatformError(f"Slack closed the connection ({code}).")),
        )

    def run(self) -> None:
        with closing(self._connection) as connection:
            connection.connect()
            if connection.sock is None:
                raise self._error or PlatformError("Slack refused the WebSocket handshake.")
            connection.sock = WatchedSocket(connection.sock, connection.ping, self._listener.stop)  # type: ignore[assignment]
            connection.run_until_completion(self._state)
        if self._error and not isinstance(self._error, StoppedError):
            raise self._error

    def _on_message(self, text: str) -> None:
        match json.loads(text):
            case {"type": "hello"}:
                self._listener.on_connected()
            case {"type": "disconnect", "reason": reason}:
                self._end(None if reason in _ROUTINE_DISCONNECTS else PlatformError(f"Slack disconnected: {reason}."))
            case {"envelope_id": envelope_id, "payload": payload} if self._listener.take(json.dumps(payload)):
                self._connection.send(json.dumps({"envelope_id": envelope_id}))

    def _end(self, error: Exception | None) -> None:
        if not self._state.terminated:
            self._state.terminated, self._error = True, error


def _proxy_for(address: str) -> str | None:
    """Returns the proxy that the environment names for an address, as it would for a reply."""
    place, proxies = urlsplit(address), getproxies()
    proxy = proxies.get("https" if place.scheme in ("https", "wss") else "http") or proxies.get("all")
    if not proxy or proxy_bypass(place.netloc):
        return None
    if "://" in proxy and not proxy.startswith("http://"):
        raise PlatformError("Socket Mode works only through a plain HTTP proxy.")
    return f"http://{proxy.removeprefix('http://')}"
