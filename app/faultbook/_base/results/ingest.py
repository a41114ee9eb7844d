"""What an ingest reports, and the state in which it leaves each source."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from faultbook._base.results.base import Result

Place = Path | str
"""A file or a folder on this machine, or the name of one in a repository."""


@dataclass(frozen=True)
class Refusal:
    """A file, or a whole source, that was not loaded."""

    path: Place
    cause: str


@dataclass
class IngestReport:
    """Counts of files."""

    added: int = 0
    updated: int = 0
    renamed: int = 0
    removed: int = 0
    unchanged: int = 0
    refused: list[Refusal] = field(default_factory=list)
    """These make the ingest fail. What was stored for them stays."""
    unconverted: list[Refusal] = field(default_factory=list)
    """Files in formats other than Markdown and text. They never make it fail."""
    withdrawn: list[Place] = field(default_factory=list)
    """Drafts and empty files."""
    skipped_files: list[Place] = field(default_factory=list)
    """Files in formats that are not read."""
    linked_folders: list[Place] = field(default_factory=list)
    taken_over: dict[Place, Place] = field(default_factory=dict)
    """The former names of sources, each with its name from now on."""
    rewritten: list[str] = field(default_factory=list)
    """The sources whose branch was force-pushed."""

    @property
    def has_changes(self) -> bool:
        return bool(self.added or self.updated or self.renamed or self.removed)

    @property
    def summary(self) -> str:
        return (
            f"{self.added} added, {self.updated} updated, {self.renamed} renamed, {self.removed} removed, "
            f"{self.unchanged} unchanged, {len(self.refused)} refused."
        )


Progress = Callable[[int, int], None]
"""Is told how many files are done, and how many there are."""


SourceKind = Literal["folder", "git", "pack", "editor"]


class SourceState(Result):
    name: str
    kind: SourceKind
    articles: int
    branch: str | None
    commit: str | None
    web_url: str | None
    synced: datetime.datetime | None
    """When it was last read whole."""
    problem: str | None
    """Why the last sync could not read it. Its articles stay as they were."""
    rewritten: datetime.datetime | None
    """When a force-push was last followed."""
    refused: int
    skipped: int


class SourceList(Result):
    total: int
    items: list[SourceState]
