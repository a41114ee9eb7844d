"""The `faultbook mcp` command."""

from dataclasses import replace
from typing import TYPE_CHECKING

from faultbook._cli.options import Lang, audience_for
from faultbook._cli.output import complain

if TYPE_CHECKING:
    from faultbook._library import Library


def mcp(lang: Lang = None) -> None:
    """Serve the local library to a coding agent, over MCP on standard input and output."""
    from faultbook._cli.local_library import ready_library
    from faultbook._server.mcp import server_for

    with ready_library(with_vectors=False) as library, library.keep_current():
        audience = replace(audience_for(lang), base_url=library.settings.public_url or "")
        server_for(library, audience, _writer_of_the_token(library)).run()


def _writer_of_the_token(library: "Library") -> str | None:
    token = library.settings.token
    if token is None:
        return None
    if token == library.settings.admin_token:
        return "admin"
    account = library.people.with_token(token.get_secret_value())
    if account and account.person.has_role("writer"):
        return account.person.name
    complain("FAULTBOOK_TOKEN is not a writer's token, so the agent cannot file drafts.")
    return None
