"""Make the stored articles of some folders equal to their files."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from faultbook._content.files import article_files
from faultbook._content.records import record_name
from faultbook._errors import InvalidInputError, NotFoundError
from faultbook._expertise import Expertise
from faultbook._ingest.clashes import Claim, find_clashes
from faultbook._ingest.digesting import Task, digest_all
from faultbook._results.ingest import IngestReport, Refusal
from faultbook._settings import Settings
from faultbook._store.generations import Generations
from faultbook._store.records import NewPage

Progress = Callable[[int, int], None]


class Sync:
    """One run, under the writer's lock."""

    def __init__(self, generations: Generations, settings: Settings, expertise: Expertise) -> None:
        generations.tidy()
        self._generations = generations
        self._settings = settings
        self._expertise = expertise
        self._live = generations.files()
        self._ids = {(file.source, file.path): page_id for page_id, file in self._live.items()}
        self._report = IngestReport()
        self._removed: list[int] = []

    def folders(self, folders: Sequence[Path], progress: Progress) -> IngestReport:
        sources = dict.fromkeys(folder.resolve() for folder in folders)
        tasks = [task for source in sources for task in self._changes_in(source)]
        self._publish(self._stage(tasks, len(tasks), progress))
        return self._report

    def reread(self) -> None:
        """Read every stored text with today's reader. Its folder need not exist any more."""
        tasks = (
            Task(stored[0].source, stored[0].path, stored[0].stamp, stored=stored)
            for stored in self._generations.texts(self._live)
        )
        replaced = [claim.replaces for claim in self._stage(tasks, len(self._live), lambda *_: None) if claim.replaces]
        self._generations.publish(retired=replaced, withdrawn=(), reader_version=self._expertise.version)

    def forget(self, folder: Path) -> int:
        source = str(folder.resolve())
        self._removed = [page_id for page_id, file in self._live.items() if file.source == source]
        if not self._removed:
            raise NotFoundError(f"No articles were ingested from {source}.")
        self._publish([])
        return len(self._removed)

    def _changes_in(self, folder: Path) -> Iterator[Task]:
        source = str(folder)
        try:
            stamps = dict(_stamps_in(folder))
        except OSError as error:
            self._refuse(Path(error.filename), f"The folder cannot be read: {error.strerror}. Nothing of it changed.")
            return
        if not stamps:
            self._refuse(folder, "The folder holds no Markdown or text file. Nothing of it changed.")
            return
        self._removed += [i for i, file in self._live.items() if file.source == source and file.path not in stamps]
        for path, stamp in stamps.items():
            known = self._live.get(self._ids.get((source, path), 0))
            if known and known.stamp == stamp:
                self._report.unchanged += 1
            elif not _is_unicode(source + path):
                self._refuse(folder / path, "Its name is not UTF-8. Rename it.")
            else:
                yield Task(source, path, stamp, known.digest if known else None)

    def _stage(self, tasks: Iterable[Task], count: int, progress: Progress) -> list[Claim]:
        claims: list[Claim] = []
        done = 0
        for batch in digest_all(tasks, count, self._settings, self._expertise):
            if pages := [outcome for _, outcome in batch if isinstance(outcome, NewPage)]:
                for staged_id, page in zip(self._generations.stage(pages), pages, strict=True):
                    claims.append(Claim(staged_id, page.file, self._ids.get((page.file.source, page.file.path))))
            for task, outcome in batch:
                if isinstance(outcome, InvalidInputError):
                    self._refuse(Path(task.source, task.path), str(outcome))
            touched = {self._ids[task.source, task.path]: task.stamp for task, outcome in batch if outcome is None}
            self._generations.restamp(touched)
            self._report.unchanged += len(touched)
            done += len(batch)
            progress(done, count)
        return claims

    def _publish(self, claims: list[Claim]) -> None:
        if not claims and not self._removed:
            return
        lost = find_clashes(claims, self._live, self._removed)
        for claim, holder in lost.items():
            remedy = "Set another `slug`" if Path(holder.source).exists() else "`faultbook forget` that folder"
            cause = f'The slug "{claim.file.slug}" belongs to {Path(holder.source, holder.path)}. {remedy}.'
            self._refuse(Path(claim.file.source, claim.file.path), cause)
        won = [claim for claim in claims if claim not in lost]
        replaced = [claim.replaces for claim in won if claim.replaces]
        withdrawn = [claim.staged_id for claim in lost]
        version = self._expertise.version
        self._generations.publish(retired=replaced + self._removed, withdrawn=withdrawn, reader_version=version)
        self._count(won)

    def _count(self, won: list[Claim]) -> None:
        arrived = Counter(claim.file.digest for claim in won if not claim.replaces)
        left = Counter(self._live[page_id].digest for page_id in self._removed)
        report = self._report
        report.renamed = (arrived & left).total()
        report.added = arrived.total() - report.renamed
        report.removed = left.total() - report.renamed
        report.updated = len(won) - arrived.total()

    def _refuse(self, path: Path, cause: str) -> None:
        self._report.refused.append(Refusal(path, cause))


def _stamps_in(folder: Path) -> Iterator[tuple[str, str]]:
    """An article has changed if its file or its record has."""
    for path, entry in article_files(folder):
        yield path, _stamp(entry.path) + _stamp(entry.path.removesuffix(entry.name) + record_name(entry.name))


def _stamp(path: str) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116  (pathlib would double the time of an ingest with nothing to do)
    except OSError:
        return "-"
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns};"


def _is_unicode(path: str) -> bool:
    return path.isascii() or not any("\ud800" <= character <= "\udfff" for character in path)
