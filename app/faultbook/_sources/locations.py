"""Tells the kinds of source apart, in what users type and in the names that are stored."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from faultbook._base.errors import InvalidInputError
from faultbook._base.results.ingest import Place, SourceKind
from faultbook._sources.git.addresses import GitAddress, is_git_address

Location = Path | GitAddress

EDITOR = "editor"
"""The stored name of the editor, which is a source without a location. A folder's name is an absolute path."""


def typed_locations(typed: Iterable[str], subfolders: Sequence[str] = (), branch: str | None = None) -> list[Location]:
    """Reads a command's arguments. A folder that exists is a folder, whatever its name looks like."""
    locations: list[Location] = []
    for text in typed:
        if is_git_address(text) and not os.path.lexists(text):
            address = GitAddress.parse(text).at(branch)
            locations += [address.at(subfolder=subfolder) for subfolder in subfolders] or [address]
        else:
            locations.append(Path(text))
    if (subfolders or branch) and all(isinstance(location, Path) for location in locations):
        raise InvalidInputError("--path and --branch need a repository's address. A local one begins with file://.")
    return locations


def split_by_kind(locations: Sequence[Location]) -> tuple[list[Path], list[GitAddress]]:
    folders = [location for location in locations if isinstance(location, Path)]
    return folders, [location for location in locations if isinstance(location, GitAddress)]


def kind_of(source: str) -> SourceKind:
    return "editor" if source == EDITOR else "git" if is_git_address(source) else "folder"


@cache
def location_of(source: str) -> Location:
    return GitAddress.parse(source) if is_git_address(source) else Path(source)


def place_of(source: str, path: str = "") -> Place:
    """Returns how a report names a source, or a file in it."""
    if source == EDITOR:
        return "the editor"
    location = location_of(source)
    if isinstance(location, Path):
        return location / path
    return str(replace(location, subfolder=location.prefix + path) if path else location)
