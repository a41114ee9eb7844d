"""The `faultbook forget` command."""

from typing import Annotated

import typer

from faultbook._cli.options import Branch, Subfolders
from faultbook._cli.output import say


def forget(
    source: Annotated[
        str, typer.Argument(metavar="PATH|URL", help="A folder or a repository that was ingested. It need not exist.")
    ],
    path: Subfolders = None,
    branch: Branch = None,
) -> None:
    """Remove a folder's or a repository's articles from the library. Its files are left alone."""
    from faultbook._cli.local_library import open_library
    from faultbook._sources.locations import typed_locations

    locations = typed_locations([source], path or (), branch)
    with open_library() as library:
        say(f"{library.forget(*locations)} removed.")
