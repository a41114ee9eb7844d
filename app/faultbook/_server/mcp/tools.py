"""Defines the MCP tools. Agents read each tool's docstring as its description."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from faultbook import __version__
from faultbook._authoring.editing.agent_drafts import agent_draft
from faultbook._base.audience import Audience
from faultbook._base.errors import OWN_FAULT, FaultbookError, log_fault
from faultbook._base.results.article import Article
from faultbook._base.results.base import Result
from faultbook._base.results.match import MatchResult
from faultbook._base.results.search import SearchResult
from faultbook._library import Library
from faultbook._text.decoding import check_paste_bytes

_INSTRUCTIONS = "This team's troubleshooting articles. When a command fails, pass its output to match_error first."
_MOST_MATCHES, _MOST_HITS = 3, 8

# The SDK logs exceptions whole, and their messages may quote a paste.
logging.getLogger("mcp").setLevel(logging.CRITICAL)


class FiledDraft(Result):
    slug: str
    url: str


def server_with_tools(library: Library, audience: Audience, writer: str | None) -> MCPServer:
    server = MCPServer(
        "faultbook", instructions=_INSTRUCTIONS, version=__version__, log_level=None, subscriptions=False
    )
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @tool
    def match_error(text: str) -> MatchResult:
        """Find the cause in a log or traceback, and the article that fixes it. Send the output as it was printed.

        Trust the first article only if the verdict is `match`. With `possible`, compare it with the error yourself.
        With `incomplete`, `advice` says which log to send. With `none`, this library does not know the error.
        A `team_note` says what this team does differently, and goes before the `fix`.
        """
        with _as_tool_errors():
            check_paste_bytes(text.encode(errors="replace"))
            return library.match(text, audience, limit=_MOST_MATCHES)

    @tool
    def search_articles(query: str) -> SearchResult:
        """Search by a few words in English or Chinese, for a symptom that prints no error."""
        with _as_tool_errors():
            return library.search(query, audience, limit=_MOST_HITS)

    @tool
    def get_article(slug: str) -> Article:
        """Read a whole article, by the slug that the other tools give."""
        with _as_tool_errors():
            return library.article(slug, audience)

    if writer:
        _add_the_writers_tool(server, library, audience, writer)
    return server


def _add_the_writers_tool(server: MCPServer, library: Library, audience: Audience, writer: str) -> None:
    @server.tool(annotations=ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False))
    def draft_article(title: str, error: str, fix: str, cause: str = "") -> FiledDraft:
        """File a draft about an error that you have just fixed, if match_error did not know it and the fix worked.

        `title` names the fault in one line. `error` is the error's last lines as they were printed. `cause` and `fix`
        are Markdown. Secrets are removed. Nothing is published: give `url` to the user, who can review and publish it.
        """
        with _as_tool_errors():
            markdown = agent_draft(title, error, cause, fix, library.knowledge)
            slug = library.writing.create(markdown, author=writer, publish=False).slug
            return FiledDraft(slug=slug, url=f"{audience.base_url}/write/{quote(slug)}")


@contextmanager
def _as_tool_errors() -> Iterator[None]:
    try:
        yield
    except FaultbookError as error:
        raise ToolError(str(error)) from None
    except Exception as error:
        log_fault("A tool", error)
        raise ToolError(OWN_FAULT) from None
