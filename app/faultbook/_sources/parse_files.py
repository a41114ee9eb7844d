"""Converts and parses documents into what the database stores. This is the costly step, so it runs on every core."""

import hashlib
import os
import posixpath
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from enum import Enum
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import yaml

from faultbook._articles.document import split_document
from faultbook._articles.parser import parse_page
from faultbook._base.background import process_pool
from faultbook._base.errors import FaultbookError, InvalidInputError
from faultbook._base.limits import MIB
from faultbook._base.packs import pack_of
from faultbook._base.settings import Settings
from faultbook._logs.reader_config import ReaderConfig, load_reader_config
from faultbook._sources.converters import convert, is_plain_text
from faultbook._sources.page_terms import page_to_store
from faultbook._sources.protocol import Document
from faultbook._storage.database.types import FileState, NewPage

_FILES_A_BATCH = 50
_BYTES_A_BATCH = 4 * MIB
_WORTH_A_POOL = 600
_MOST_WORKERS = 8


class NewVersion(NamedTuple):
    """A document that is new, or whose stamp has changed."""

    source: str
    path: str
    stamp: str
    document: Document
    known_digest: str | None

    @property
    def size(self) -> int:
        return len(self.document.data)


class StoredText(NamedTuple):
    """Stored Markdown that is read again. It keeps the slug and the language of `file`."""

    file: FileState
    text: str
    verification: str | None

    @property
    def source(self) -> str:
        return self.file.source

    @property
    def path(self) -> str:
        return self.file.path

    @property
    def stamp(self) -> str:
        return self.file.stamp

    @property
    def size(self) -> int:
        return len(self.text)


class Parsed(NamedTuple):
    page: NewPage
    is_slug_stated: bool = False


class NoPage(Enum):
    UNCHANGED = "The file was only touched."
    WITHDRAWN = "It is a draft, or empty."


Task = NewVersion | StoredText
Outcome = Parsed | NoPage | InvalidInputError


def parse_all(
    tasks: Iterable[Task], count: int, settings: Settings, reader_config: ReaderConfig
) -> Iterator[list[tuple[Task, Outcome]]]:
    work = _batches(tasks)
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    if count < _WORTH_A_POOL or workers == 1:
        return (list(zip(batch, _parse_batch(batch, reader_config), strict=True)) for batch in work)
    return _in_pool(partial(_parse_in_worker, settings.knowledge_dir, settings.glossary), work, workers)


def _batches(tasks: Iterable[Task]) -> Iterator[list[Task]]:
    batch: list[Task] = []
    for task in tasks:
        batch.append(task)
        if len(batch) == _FILES_A_BATCH or sum(each.size for each in batch) >= _BYTES_A_BATCH:
            yield batch
            batch = []
    if batch:
        yield batch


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
            outcomes.append(
                parse_version(task, reader_config) if isinstance(task, NewVersion) else _reread(task, reader_config)
            )
        except InvalidInputError as error:
            outcomes.append(InvalidInputError(str(error)))
    return outcomes


def parse_version(task: NewVersion, reader_config: ReaderConfig) -> Parsed | NoPage:
    document = task.document
    if not document.data.strip():
        return NoPage.WITHDRAWN
    text, images = _as_markdown(task.path, document)
    stated, body = split_document(text, strict=False)
    if stated.draft or not (body.strip() or stated.title):
        return NoPage.WITHDRAWN
    digest = _digest_of(text, document.verification, images)
    if digest == task.known_digest:
        return NoPage.UNCHANGED
    page = parse_page(text, task.path, reader_config.knowledge, document.verification)
    if page.is_unfilled_draft:
        raise InvalidInputError("It is an unfilled draft. Write its root cause or its fix.")
    page = page.with_values(pack=pack_of(task.source, task.path))
    file = FileState(task.source, task.path, task.stamp, digest, page.slug, page.language, document.changed_at)
    new_page = page_to_store(page, file, text, document.verification, reader_config.glossary)
    return Parsed(replace(new_page, images=images), is_slug_stated=bool(stated.slug))


def _reread(task: StoredText, reader_config: ReaderConfig) -> Parsed:
    file, text, verification = task
    page = parse_page(text, file.path, reader_config.knowledge, verification, strict=False)
    if page.is_unfilled_draft:
        # An earlier release stored it. It stays readable, but answers no error.
        page = page.with_values(errors=[], codes={})
    page = page.with_values(slug=file.slug, language=file.language, pack=pack_of(file.source, file.path))
    return Parsed(page_to_store(page, file, text, verification, reader_config.glossary))


def _as_markdown(path: str, document: Document) -> tuple[str, dict[str, bytes]]:
    """Returns the text to store, which holds all that the converter learned, and the images that were embedded."""
    try:
        converted = convert(document.data, posixpath.basename(path), document.folder)
    except FaultbookError as error:
        raise InvalidInputError(str(error)) from None
    except Exception as error:
        # The converters' libraries raise anything at a damaged file, and one file must not stop a sync.
        raise InvalidInputError(f"It cannot be converted ({type(error).__name__}).") from None
    text = converted.markdown
    learned = {key: value for key, value in (("source", converted.source), ("credit", converted.credit)) if value}
    if learned and not is_plain_text(path) and not text.startswith("---"):
        text = f"---\n{yaml.safe_dump(learned, allow_unicode=True)}---\n{text}"
    return text, converted.images


def _digest_of(text: str, verification: str | None, images: dict[str, bytes]) -> str:
    digest = hashlib.sha256(f"{text}\0{verification or ''}".encode(errors="replace"))
    for image in images.values():
        digest.update(image)
    return digest.hexdigest()[:32]
