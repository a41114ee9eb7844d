"""The `faultbook ingest` command."""

import threading
from contextlib import nullcontext
from typing import Annotated

import typer

from faultbook._cli.options import Branch, Subfolders, Watch


def ingest(
    sources: Annotated[
        list[str], typer.Argument(metavar="PATH|URL...", help="Folders of articles, or git repositories.")
    ],
    path: Subfolders = None,
    branch: Branch = None,
    watch: Watch = False,
) -> None:
    """Sync folders or git repositories into the library. Exits 1 if anything was refused, having loaded the rest."""
    from faultbook._cli.local_library import open_library
    from faultbook._cli.syncing import follow_folders, polling, sync, update_vectors
    from faultbook._sources.locations import split_by_kind, typed_locations

    locations = typed_locations(sources, path or (), branch)
    folders, addresses = split_by_kind(locations)
    with open_library(loads_model=True) as library:
        report = sync(library, locations)
        if watch:
            with (
                library.meaning.keep_current() if library.meaning else nullcontext(),
                polling(library, addresses, report) if addresses else nullcontext(),
            ):
                follow_folders(library, folders, report, threading.Event())
        else:
            update_vectors(library)
    if report.refused:
        raise typer.Exit(1)
