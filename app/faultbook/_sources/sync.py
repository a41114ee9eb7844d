"""Makes the stored articles of some sources equal to the documents in them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from faultbook._base.errors import InvalidInputError
from faultbook._base.packs import is_shipped, pack_of
from faultbook._base.results.ingest import IngestReport, Progress, Refusal
from faultbook._base.settings import Settings
from faultbook._logs.reader_config import ReaderConfig
from faultbook._sources import converters
from faultbook._sources.format_rivals import Entry, needless_by_name, outranked
from faultbook._sources.locations import EDITOR, place_of
from faultbook._sources.parse_files import NewVersion, NoPage, Parsed, StoredText, Task, parse_all
from faultbook._sources.protocol import Source
from faultbook._sources.renames import find_renames, same_content
from faultbook._sources.slug_clashes import Claim, find_clashes, overridden_by_the_team
from faultbook._sources.slug_prefixes import slug_prefixes
from faultbook._storage.database.publishing import Generations
from faultbook._storage.database.sources import SourceRecords
from faultbook._storage.database.types import FileState

_NOT_UTF8 = "Its name is not UTF-8. Rename it."


class _Change(NamedTuple):
    source: Source
    path: str
    stamp: str


class Sync:
    """Performs one sync. The writer's lock must be held throughout."""

    def __init__(
        self, generations: Generations, records: SourceRecords, settings: Settings, reader_config: ReaderConfig
    ) -> None:
        generations.drop_stale_pages()
        self._generations = generations
        self._records = records
        self._settings = settings
        self._reader_config = reader_config
        self._load()
        self._report = IngestReport()
        self._removed: set[int] = set()
        self._refused: Counter[str] = Counter()
        self._skipped: Counter[str] = Counter()

    def sources(self, sources: Sequence[Source], progress: Progress, packs: Collection[str] = ()) -> IngestReport:
        """Ingests what has changed in the sources. Of the shipped folder it takes `packs`, or those it took before."""
        named = {source.name for source in sources}
        listed: list[Source] = []
        changes: list[_Change] = []
        for source in sources:
            try:
                stamps = self._stamps_in(source)
            except InvalidInputError as error:
                self.refuse_source(source.name, str(error))
                continue
            self._take_over(source, stamps, named)
            changes += self._changes_in(source, stamps, packs)
            listed.append(source)
        claims = self._stage(self._tasks(changes), len(changes), progress)
        self._publish(self._with_prefixes(claims, {source.name: source.short_name for source in sources}))
        for source in listed:
            counts = {"refused": self._refused[source.name], "skipped": self._skipped[source.name]}
            self._records.note_sync(source.name, **source.origin._asdict(), **counts)
        return self._report

    def refuse_source(self, name: str, cause: str) -> None:
        """Reports a source that cannot be read. One that never could be is not remembered, as it may be a typo."""
        self._report.refused.append(Refusal(place_of(name), f"{cause} Nothing of it changed."))
        if name in self._files_by_source:
            self._records.note_problem(name, cause.encode(errors="replace").decode())

    def reread(self) -> list[Refusal]:
        """Parses every stored text again with the current reader, and returns the refusals.

        It needs no source. An article that is refused stays as it was.
        """
        self._reread(self._live)
        return self._report.refused + self._report.unconverted

    def forget(self, names: Collection[str]) -> int:
        """Removes sources and their articles from the library, and returns the number of files removed."""
        self._removed = {page_id for page_id, file in self._live.items() if file.source in names}
        self._publish([])
        self._records.delete(names)
        return len(self._removed)

    def _reread(self, page_ids: Collection[int]) -> None:
        claims = self._stage(map(StoredText._make, self._generations.texts(page_ids)), len(page_ids))
        replaced = [claim.replaces for claim in claims if claim.replaces]
        self._generations.publish(retired=replaced, reader_version=self._reader_config.version, moves={})

    def _load(self) -> None:
        self._live = self._generations.files()
        self._ids = {(file.source, file.path): page_id for page_id, file in self._live.items()}
        self._files_by_source: dict[str, list[FileState]] = {name: [] for name in self._records.names()}
        for file in self._live.values():
            self._files_by_source[file.source].append(file)

    def _stamps_in(self, source: Source) -> dict[str, str]:
        """Returns the stamp of each document to read, by its path."""
        if not _is_unicode(source.name):
            raise InvalidInputError(_NOT_UTF8)
        listing = source.listing()
        self._report.skipped_files += [place_of(source.name, path) for path in listing.skipped_files]
        self._report.linked_folders += [place_of(source.name, path) for path in listing.linked_folders]
        if not (listing.stamps or listing.may_be_empty):
            raise InvalidInputError("The folder holds no file in a format that is read.")
        needless = needless_by_name(listing.stamps)
        for path, cause in needless.items():
            self._refuse(source.name, path, cause)
        return {
            path: f"{stamp} v{converters.VERSION}" for path, stamp in listing.stamps.items() if path not in needless
        }

    def _take_over(self, source: Source, paths: Collection[str], named: Collection[str]) -> None:
        """Gives the source the pages that were stored under its other names."""
        stored = self._files_by_source.items()
        if others := [other for other, files in stored if other not in named and source.was_named(other, files, paths)]:
            self._generations.rename_sources(others, source.name)
            self._report.taken_over |= {place_of(other): place_of(source.name) for other in others}
            self._load()
            if is_shipped(source.name):
                # Under another installation's name they may have been read as the team's own, not as packs.
                self._reread([page_id for page_id, file in self._live.items() if file.source == source.name])
                self._load()

    def _changes_in(self, source: Source, stamps: dict[str, str], packs: Collection[str]) -> Iterator[_Change]:
        name = source.name
        if packs := packs or {pack_of(name, file.path) or "" for file in self._files_by_source.get(name, ())} - {""}:
            stamps = {path: stamp for path, stamp in stamps.items() if pack_of(name, path) in (None, *packs)}
        # Sources that were taken over may have brought two pages for one path.
        kept = {self._ids.get((name, path)) for path in stamps}
        self._removed |= {i for i, file in self._live.items() if file.source == name and i not in kept}
        for path, stamp in stamps.items():
            known = self._known(name, path)
            if known and known.stamp == stamp:
                self._report.unchanged += 1
            elif not _is_unicode(path):
                self._refuse(name, path, _NOT_UTF8)
            else:
                yield _Change(source, path, stamp)

    def _known(self, source: str, path: str) -> FileState | None:
        return self._live.get(self._ids.get((source, path), 0))

    def _tasks(self, changes: Iterable[_Change]) -> Iterator[Task]:
        """Reads each document only when the parser is ready for it."""
        for source, path, stamp in changes:
            known = self._known(source.name, path)
            try:
                yield NewVersion(source.name, path, stamp, source.read(path), known.digest if known else None)
            except InvalidInputError as error:
                self._refuse(source.name, path, str(error))

    def _stage(self, tasks: Iterable[Task], count: int, progress: Progress = lambda *_: None) -> list[Claim]:
        claims: list[Claim] = []
        done = 0
        for batch in parse_all(tasks, count, self._settings, self._reader_config):
            parsed, touched = [], {}
            for task, outcome in batch:
                page_id = self._ids.get((task.source, task.path))
                if isinstance(outcome, Parsed):
                    parsed.append((outcome, page_id))
                elif isinstance(outcome, InvalidInputError):
                    self._refuse(task.source, task.path, str(outcome))
                elif outcome is NoPage.WITHDRAWN:
                    self._report.withdrawn.append(place_of(task.source, task.path))
                    self._removed |= {page_id} if page_id else set()
                elif page_id:
                    touched[page_id] = task.stamp
            staged_ids = self._generations.stage([each.page for each, _ in parsed]) if parsed else []
            for staged_id, (each, page_id) in zip(staged_ids, parsed, strict=True):
                claims.append(Claim(staged_id, each.page.file, page_id, each.is_slug_stated))
            self._generations.restamp(touched)
            self._report.unchanged += len(touched)
            done += len(batch)
            progress(done, count)
        return claims

    def _with_prefixes(self, claims: list[Claim], short_names: Mapping[str, str]) -> list[Claim]:
        """Stages again, under longer slugs, the files whose slugs other sources have."""
        prefixes = slug_prefixes(claims, self._live, self._removed, short_names) if claims else {}
        files = {
            claim.file: claim.file._replace(slug=prefix + claim.file.slug, slug_prefix=prefix)
            for claim, prefix in prefixes.items()
        }
        first_ids = [claim.staged_id for claim in prefixes]
        tasks = (StoredText(files[file], text, record) for file, text, record in self._generations.texts(first_ids))
        prefixed = self._stage(tasks, len(prefixes))
        self._generations.unstage(first_ids)
        return [claim for claim in claims if claim not in prefixes] + prefixed

    def _publish(self, claims: list[Claim]) -> None:
        if not claims and not self._removed:
            return
        won = self._winners(claims)
        self._generations.unstage([claim.staged_id for claim in set(claims).difference(won)])
        if not won and not self._removed:
            return
        gone = {page_id: self._live[page_id] for page_id in sorted(self._removed)}
        come = {claim.staged_id: claim.file for claim in won if not claim.replaces}
        renames = find_renames(gone, come, self._generations)
        successors = {old: come[new] for old, new in renames.items()}
        successors |= {claim.replaces: claim.file for claim in won if claim.replaces}
        self._generations.publish(
            retired={*successors, *gone},
            reader_version=self._reader_config.version,
            moves=self._moves(successors),
        )
        report = self._report
        report.renamed, report.updated = len(renames), len(won) - len(come)
        report.added, report.removed = len(come) - len(renames), len(gone) - len(renames)

    def _winners(self, claims: list[Claim]) -> list[Claim]:
        """Returns the claims that get their slugs, reports the others, and removes the pages that give way."""
        claims = self._in_the_plainest_formats(claims)
        overridden, displaced = overridden_by_the_team(claims, self._live, self._removed)
        self._removed.update(displaced)
        claims = [claim for claim in claims if claim not in overridden]
        lost = find_clashes(claims, self._live, self._removed)
        for claim, holder in lost.items():
            remedy = "Set another `slug`"
            if holder.source == EDITOR:
                remedy += ", or withdraw that article"
            elif holder.source != claim.file.source:
                remedy += f", or run `faultbook forget` on {holder.source}"
            cause = f'The slug "{claim.file.slug}" belongs to {place_of(holder.source, holder.path)}. {remedy}.'
            self._refuse(claim.file.source, claim.file.path, cause)
        return [claim for claim in claims if claim not in lost]

    def _in_the_plainest_formats(self, claims: list[Claim]) -> list[Claim]:
        entries: dict[str, dict[str, Entry]] = defaultdict(dict)
        staying = (file for page_id, file in self._live.items() if page_id not in self._removed)
        for file in (*staying, *(claim.file for claim in claims)):
            entries[file.source][file.path] = Entry(file.path, file.slug, file.language)
        losers = {(name, path): cause for name in entries for path, cause in outranked(entries[name].values()).items()}
        for (name, path), cause in losers.items():
            self._refuse(name, path, cause)
            if (known := self._known(name, path)) and known.slug == entries[name][path].slug:
                self._removed.add(self._ids[name, path])
        return [claim for claim in claims if (claim.file.source, claim.file.path) not in losers]

    def _moves(self, successors: Mapping[int, FileState]) -> dict[str, str]:
        """Returns the new slug of each article that leaves its old one in all its languages."""
        gone = {page_id: self._live[page_id] for page_id in self._removed - successors.keys()}
        after = {page_id: file for page_id, file in self._live.items() if page_id not in gone} | dict(successors)
        # A folder that was ingested at its new place before the old was forgotten has its README under a prefix.
        prefixed = {page_id: file for page_id, file in after.items() if file.slug_prefix}
        after |= {old: prefixed[twin] for old, twin in same_content(gone, prefixed).items()}
        slugs = [(self._live[page_id].slug, file.slug) for page_id, file in after.items()]
        kept = {old for old, new in slugs if old == new}
        return {old: new for old, new in slugs if old not in kept}

    def _refuse(self, source: str, path: str, cause: str) -> None:
        refusal = Refusal(place_of(source, path), cause)
        if converters.is_plain_text(path):
            self._report.refused.append(refusal)
            self._refused[source] += 1
        else:
            self._report.unconverted.append(refusal)
            self._skipped[source] += 1


def _is_unicode(path: str) -> bool:
    return path.isascii() or not any("\ud800" <= character <= "\udfff" for character in path)
