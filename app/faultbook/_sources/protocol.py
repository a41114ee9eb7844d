"""Defines what a sync needs from a source of articles."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple, Protocol

from faultbook._storage.database.types import FileState


class Listing(NamedTuple):
    """What a source holds, by paths below it."""

    stamps: dict[str, str]
    """Each document has a stamp, which changes whenever the document may have changed."""
    skipped_files: list[str]
    linked_folders: list[str]
    may_be_empty: bool = False
    """An empty folder is more likely a mistake, such as a missing mount, than a wish to remove every article."""


class Document(NamedTuple):
    data: bytes
    changed_at: int
    """In seconds since 1970."""
    verification: str | None = None
    folder: Path | None = None
    """Where its images lie, if they are files."""


class Origin(NamedTuple):
    web_url: str | None = None
    """With a document's path added, this is where the document is on the web."""
    branch: str | None = None
    revision: str | None = None


class Source(Protocol):
    @property
    def name(self) -> str:
        """Identifies it in the database from one sync to the next."""

    @property
    def short_name(self) -> str:
        """Goes before a slug that another source already has."""

    @property
    def origin(self) -> Origin: ...

    def listing(self) -> Listing:
        """Lists its documents, or raises InvalidInputError, and then nothing of it changes."""

    def read(self, path: str) -> Document:
        """Hands over a listed document, or raises InvalidInputError."""

    def was_named(self, other: str, files: list[FileState], paths: Collection[str]) -> bool:
        """Tells whether the source stored as `other`, with `files`, is this one, which now lists `paths`."""
