"""The `faultbook serve` command."""

import socket
from contextlib import ExitStack
from typing import Annotated

import typer

from faultbook._base.errors import InvalidInputError
from faultbook._base.packs import chosen_packs
from faultbook._base.paths import ARTICLES
from faultbook._cli.options import Watch
from faultbook._cli.output import say


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes a free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="How many processes answer requests.")] = 1,
    articles: Annotated[
        list[str] | None, typer.Option(metavar="DIR", help="A folder to sync first. May be repeated.")
    ] = None,
    pack: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A pack of shipped articles to serve, or all, or none. May be repeated."),
    ] = None,
    watch: Watch = False,
) -> None:
    """Serve the pages and the API: what was ingested, or the shipped library on a first start."""
    wants_no_pack = [name.lower() for name in pack or ()] == ["none"]
    packs = set() if wants_no_pack else chosen_packs(pack or ())
    port = _usable_port(host, port)

    from faultbook._base.results.ingest import IngestReport
    from faultbook._cli.local_library import open_library
    from faultbook._cli.syncing import following, polling, sync
    from faultbook._server.hosting import run_server
    from faultbook._sources.locations import split_by_kind, typed_locations

    named, addresses = split_by_kind(typed_locations(articles or ()))
    if addresses:
        raise InvalidInputError("--articles takes a folder. Add a repository with `faultbook ingest` first.")

    with open_library(loads_model=True) as library, ExitStack() as watchers:
        library.notifier.check()
        folders, report = list(named), IngestReport()
        if wants_no_pack:
            if library.holds_shipped_articles():
                # This takes over those of another installation, so that they go too.
                library.ingest([ARTICLES])
                library.forget(ARTICLES)
        elif packs or (not folders and library.is_new()) or library.holds_shipped_articles():
            folders.append(ARTICLES)
        if folders:
            report = sync(library, folders, packs)
        else:
            library.prepare()

        if watch:
            watchers.enter_context(following(library, named or split_by_kind(library.sources())[0], report))
            watchers.enter_context(polling(library))
        say(f"Faultbook is at http://{f'[{host}]' if ':' in host else host}:{port} (Ctrl+C stops it).")
        run_server(library, host, port, workers)


def _usable_port(host: str, port: int) -> int:
    """Returns the port, having tried it now, before a sync that may be long."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise InvalidInputError(f"Cannot listen on {host}:{port}: {reason}. Try another --port or --host.") from None
