"""The `faultbook export` command."""

from pathlib import Path
from typing import Annotated

import typer

from faultbook._cli.output import say


def export(folder: Annotated[Path, typer.Argument(metavar="DIR", help="It is made if it is missing.")]) -> None:
    """Write the editor's articles, their images and the team notes to a folder. No file is replaced."""
    from faultbook._cli.local_library import open_library

    with open_library() as library:
        counts = library.export(folder)
    say(f"Files in {folder}: {counts['published']} published, {counts['draft']} in draft, {counts['image']} of images.")
    if counts["notes"]:
        say("The team notes are in team-notes.json, which an ingest does not read.")
