"""Serves the library to coding agents over MCP. The SDK is an extra, imported at the first request."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.types import Message, Receive, Scope, Send

from faultbook._base.audience import Audience
from faultbook._base.extras import requires_extra
from faultbook._base.limits import BODY_BYTES
from faultbook._library import Library
from faultbook._server.http.access import person_of
from faultbook._server.http.dependencies import audience_of
from faultbook._server.mcp.origins import check_origin

if TYPE_CHECKING:
    from mcp.server.mcpserver import MCPServer


def server_for(library: Library, audience: Audience, writer: str | None = None) -> "MCPServer":
    """With a writer's name, it has the tool that files drafts."""
    with requires_extra("mcp", "The MCP server"):
        from faultbook._server.mcp.tools import server_with_tools
    return server_with_tools(library, audience, writer)


class Endpoint:
    """Serves MCP over HTTP without state.

    Each request gets a session manager of its own, so any worker can take the next.
    """

    def __init__(self, library: Library) -> None:
        self._settings = library.settings
        self._server_for = lru_cache(64)(partial(server_for, library))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        check_origin(request, self._settings)
        # Read here, because a refusal for its size that arose inside the SDK would become a 500.
        unread: list[Message] = [{"type": "http.request", "body": await request.body()}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        person = await run_in_threadpool(person_of, request)
        writer = person.name if person and person.has_role("writer") else None
        server = await run_in_threadpool(self._server_for, audience_of(request), writer)
        # By default the SDK answers only to the name localhost. The check above takes the place of its own.
        server.streamable_http_app(
            stateless_http=True, json_response=True, max_request_body_size=BODY_BYTES, host="0.0.0.0"
        )
        manager = server.session_manager
        async with manager.run():
            await manager.handle_request(scope, receive_again, send)
