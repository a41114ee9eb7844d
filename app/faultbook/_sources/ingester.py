"""Makes every change to the articles or the index, one at a time."""

import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from faultbook._base.background import in_background
from faultbook._base.errors import NotFoundError, UnavailableError
from faultbook._base.packs import is_shipped
from faultbook._base.paths import ARTICLES
from faultbook._base.results.ingest import IngestReport, Progress, SourceList
from faultbook._base.settings import Settings
from faultbook._logs.reader_config import ReaderConfig
from faultbook._sources.editor import EditorSource
from faultbook._sources.folder_identity import distinct_sources, is_other_installation, is_same_folder, source_path
from faultbook._sources.git.repositories import Repositories
from faultbook._sources.index_updates import IndexUpdater
from faultbook._sources.locations import EDITOR, Location, kind_of, location_of, split_by_kind
from faultbook._sources.source_states import source_states
from faultbook._storage.database.connection import Database
from faultbook._storage.database.publishing import Generations
from faultbook._storage.database.sources import SourceRecords
from faultbook._storage.database.types import FileState
from faultbook._storage.database.written_articles import Head, WrittenArticles
from faultbook._storage.index.protocol import Index

if TYPE_CHECKING:
    from faultbook._sources.sync import Sync

_CHECK_EVERY_SECONDS = 1.0

_log = logging.getLogger("faultbook")


class Ingester:
    def __init__(self, database: Database, index: Index, settings: Settings, reader_config: ReaderConfig) -> None:
        self._database = database
        self._generations = Generations(database)
        self._records = SourceRecords(database)
        self.repositories = Repositories(self._records, settings)
        self._index_updater = IndexUpdater(self._generations, index)
        self._written = WrittenArticles(database)
        self.on_published: Callable[[Head], None] = lambda article: None
        """Is told of each article of the editor once readers have it, and perhaps again after a crash."""
        self._settings = settings
        self._reader_config = reader_config

    def ingest(
        self,
        locations: Sequence[Location],
        progress: Progress = lambda done, total: None,
        packs: Collection[str] = (),
        *,
        stop: threading.Event | None = None,
        adds_sources: bool = True,
    ) -> IngestReport:
        """Without `adds_sources`, a repository that has been forgotten since it was named is left out."""
        from faultbook._sources.folders import FolderSource

        stop = stop or threading.Event()
        folders, addresses = split_by_kind(locations)
        with self.repositories.locked(addresses, stop):
            if not adds_sources:
                addresses = [address for address in self.repositories.stored() if address in addresses]
            fetched = self.repositories.fetch(addresses, stop)
            with self._writing():
                sync = self._sync()
                for name, problem in fetched.problems.items():
                    sync.refuse_source(name, problem)
                names = distinct_sources(folders, self._stored_folders())
                report = sync.sources([*map(FolderSource, names), *fetched.sources], progress, packs)
        report.rewritten = fetched.rewritten
        self.repositories.delete_if_unused(split_by_kind([location_of(str(old)) for old in report.taken_over])[1])
        return report

    def forget(self, locations: Sequence[Location]) -> int:
        named = [name for location in locations for name in self._stored_names(location)]
        with self.repositories.locked(split_by_kind([*map(location_of, named)])[1], threading.Event()), self._writing():
            return self._sync().forget(named)

    @contextmanager
    def publishing(self) -> Iterator[None]:
        """Keeps every ingest out while the editor's published articles are changed, and then serves them."""
        with self._writing():
            yield
            self._sync_the_editor()

    def sources(self) -> list[Location]:
        return [location_of(name) for name in self._records.names() if name != EDITOR]

    def is_new(self) -> bool:
        """Tells whether it has no source, and nothing was ever published in the editor."""
        return not self._records.names()

    def states(self) -> SourceList:
        return source_states(self._records, self._generations)

    def _stored_folders(self) -> list[str]:
        return [name for name in self._records.names() if kind_of(name) == "folder"]

    def _stored_names(self, location: Location) -> list[str]:
        """Returns the stored sources that a location means, or raises if there are none."""
        if isinstance(location, Path):
            location = source_path(location)
            names = [name for name in self._stored_folders() if is_same_folder(name, str(location))]
        else:
            names = [str(address) for address in self.repositories.stored_within(location)]
        if not names:
            raise NotFoundError(f"No articles were ingested from {location}.")
        return names

    def prepare(self) -> None:
        if self.has_stale_readings() or self._written.unsynced() or not self._index_updater.is_current():
            with self._writing():
                pass

    def holds_shipped_articles(self) -> bool:
        """Tells whether any source is the shipped library, of this installation or of another."""
        sources: dict[str, list[FileState]] = defaultdict(list)
        for file in self._generations.files().values():
            sources[file.source].append(file)
        shipped = [path.name for path in ARTICLES.rglob("*.md")]
        return any(is_shipped(source) or is_other_installation(files, shipped) for source, files in sources.items())

    def keep_current(self) -> AbstractContextManager[None]:
        return in_background(self._repair_until)

    def _repair_until(self, stop: threading.Event) -> None:
        last_fault = None
        while not stop.wait(_CHECK_EVERY_SECONDS):
            try:
                if not self._index_updater.is_current():
                    with self._database.writer_lock():
                        self._index_updater.catch_up()
                if self._written.unsynced():
                    self.prepare()
                last_fault = None
            except (UnavailableError, OSError) as fault:
                if str(fault) != last_fault:
                    _log.warning("%s Trying again each second.", fault)
                last_fault = str(fault)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._database.writer_lock():
            if self.has_stale_readings():
                for refusal in self._sync().reread():
                    _log.warning("%r stays as an earlier release read it: %r", str(refusal.path), refusal.cause)
            # Catching up first exposes an index that is ahead of a restored database.
            self._index_updater.catch_up()
            self._sync_the_editor()
            yield
            self._index_updater.catch_up()

    def _sync_the_editor(self) -> None:
        """Serves what was published or withdrawn: just now, or by a process that died before it got this far."""
        if not (unsynced := self._written.unsynced()):
            return
        for refusal in self._sync().sources([EditorSource(self._written)], lambda *_: None).refused:
            _log.warning("An article of the editor was refused: %r", refusal.cause)
        self._index_updater.catch_up()
        for article in unsynced:
            if article.published:
                self.on_published(article)
            self._written.note_synced(article)

    def has_stale_readings(self) -> bool:
        return self._generations.current().reader_version != self._reader_config.version

    def _sync(self) -> "Sync":
        # The article parser is slow to import, and most commands change nothing.
        from faultbook._sources.sync import Sync

        return Sync(self._generations, self._records, self._settings, self._reader_config)
