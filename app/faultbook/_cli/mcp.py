from dataclasses import replace

from faultbook._cli.options import Lang, audience_for


def mcp(lang: Lang = None) -> None:
    """Serve the local library to a coding agent, over MCP on standard input and output."""
    from faultbook._agents import server_for
    from faultbook._cli.opening import ready_library

    with ready_library() as library, library.keep_current():
        server_for(library, replace(audience_for(lang), base_url=library.settings.public_url or "")).run()
