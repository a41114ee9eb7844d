"""Parses article files into what the database stores. This is the costly step, so it runs on every core."""

import hashlib
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from faultbook._articles.files import read_record, read_text
from faultbook._articles.parser import parse_page
from faultbook._base.background import process_pool
from faultbook._base.batches import batches
from faultbook._base.errors import InvalidInputError
from faultbook._base.packs import pack_of
from faultbook._base.settings import Settings
from faultbook._logs.reader_config import ReaderConfig, load_reader_config
from faultbook._sources.page_terms import page_to_store
from faultbook._storage.database.types import FileState, NewPage

_FILES_A_BATCH = 50
_WORTH_A_POOL = 600
_MOST_WORKERS = 8


@dataclass(frozen=True, slots=True)
class Task:
    source: str
    path: str
    stamp: str
    known_digest: str | None = None
    stored: tuple[FileState, str, str | None] | None = None
    """Set where the stored text is read again, and the file left alone."""


Outcome = NewPage | InvalidInputError | None
"""None says that the file was only touched."""


def parse_all(
    tasks: Iterable[Task], count: int, settings: Settings, reader_config: ReaderConfig
) -> Iterator[list[tuple[Task, Outcome]]]:
    work = batches(tasks, _FILES_A_BATCH)
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if count < _WORTH_A_POOL or workers == 1:
        return (list(zip(batch, _parse_batch(batch, reader_config), strict=True)) for batch in work)
    return _in_pool(partial(_parse_in_worker, settings.knowledge_dir, settings.glossary), work, workers)


def _in_pool(
    digest: Callable[[list[Task]], list[Outcome]], work: Iterator[list[Task]], workers: int
) -> Iterator[list[tuple[Task, Outcome]]]:
    """Parses in worker processes, a few batches at a time, so that memory does not grow with the folder."""
    pending: deque[tuple[list[Task], Future[list[Outcome]]]] = deque()
    with process_pool(workers) as pool:
        while True:
            while len(pending) < 2 * workers and (batch := next(work, None)):
                pending.append((batch, pool.submit(digest, batch)))
            if not pending:
                return
            batch, outcomes = pending.popleft()
            yield list(zip(batch, outcomes.result(), strict=True))


_worker_reader_config = cache(load_reader_config)


def _parse_in_worker(knowledge_dir: Path | None, glossary: Path | None, tasks: list[Task]) -> list[Outcome]:
    return _parse_batch(tasks, _worker_reader_config(knowledge_dir, glossary))


def _parse_batch(tasks: list[Task], reader_config: ReaderConfig) -> list[Outcome]:
    outcomes: list[Outcome] = []
    for task in tasks:
        try:
            outcomes.append(_parse(task, reader_config))
        except InvalidInputError as error:
            outcomes.append(InvalidInputError(str(error)))
    return outcomes


def _parse(task: Task, reader_config: ReaderConfig) -> NewPage | None:
    path = Path(task.source, task.path)
    text, verification = task.stored[1:] if task.stored else (read_text(path), read_record(path))
    digest = hashlib.sha256(f"{text}\0{verification or ''}".encode(errors="replace")).hexdigest()[:32]
    if digest == task.known_digest:
        return None
    page = parse_page(text, task.path, reader_config.knowledge, verification, strict=not task.stored)
    if page.is_unfilled_draft:
        if not task.stored:
            raise InvalidInputError("It is an unfilled draft. Write its root cause or its fix.")
        # An earlier release stored it. It stays readable, but answers no error.
        page = page.with_values(errors=[], codes={})
    if task.stored:
        page = page.with_values(slug=task.stored[0].slug, language=task.stored[0].language)
    page = page.with_values(pack=pack_of(task.source, task.path))
    file = FileState(task.source, task.path, task.stamp, digest, page.slug, page.language)
    return page_to_store(page, file, text, verification, reader_config.glossary)
