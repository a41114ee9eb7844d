"""Lists and reads the articles on disk."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from faultbook._articles.slugs import is_article, is_ignored
from faultbook._articles.verification_record import RECORD_SUFFIX, record_path
from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.limits import ARTICLE_BYTES, MIB
from faultbook._text.decoding import decode

_COMPANIONS = (RECORD_SUFFIX, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


class Listing(NamedTuple):
    """What a folder holds, by paths below it. Hidden files, images and verification records are left out."""

    articles: dict[str, os.DirEntry[str]]
    skipped_files: list[str]
    linked_folders: list[str]
    """These are not followed, so there are no loops."""


def is_companion(name: str) -> bool:
    """Says whether a file is an image or a verification record."""
    return name.lower().endswith(_COMPANIONS)


def list_folder(folder: Path, is_wanted: Callable[[str], bool] = is_article) -> Listing:
    listing = Listing({}, [], [])
    for path, entry in _entries_below(folder):
        if entry.is_symlink() and os.path.isdir(entry):  # noqa: PTH112  (pathlib raises if the target is forbidden)
            listing.linked_folders.append(path)
        elif is_wanted(entry.name) and not is_ignored(entry.name):
            listing.articles[path] = entry
        elif not is_companion(entry.name):
            listing.skipped_files.append(path)
    return listing


def article_files(folder: Path) -> Iterable[tuple[str, os.DirEntry[str]]]:
    return list_folder(folder).articles.items()


def _entries_below(folder: Path, prefix: str = "") -> Iterator[tuple[str, os.DirEntry[str]]]:
    with os.scandir(folder) as listing:
        entries = sorted((entry for entry in listing if not entry.name.startswith(".")), key=lambda entry: entry.name)
    for entry in entries:
        if not entry.is_dir(follow_symlinks=False):
            yield prefix + entry.name, entry
        elif not is_ignored(entry.name):
            yield from _entries_below(Path(entry.path), f"{prefix}{entry.name}/")


def files_at(paths: Iterable[Path]) -> dict[Path, str]:
    """Returns the files that a command line names, once each, with their paths below their folders."""
    files: dict[Path, tuple[Path, str]] = {}
    for path in paths:
        if not path.exists():
            raise InvalidInputError(f"There is no {path}.")
        found = [(path / name, name) for name, _ in article_files(path)] if path.is_dir() else [(path, path.name)]
        if not found:
            raise InvalidInputError(f"{path} holds no Markdown or text file.")
        for file, name in found:
            files.setdefault(file.absolute(), (file, name))
    return dict(files.values())


def read_bytes(path: Path, most: int) -> tuple[bytes, int]:
    """Returns a file's content, and when it was last modified."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InvalidInputError("It is not a regular file.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise InvalidInputError(f"It cannot be read: {error.strerror}.") from error
    if len(data) > most:
        raise TooLargeError("The file", f"{most // MIB} MiB")
    return data, int(status.st_mtime)


def read_text(path: Path) -> str:
    text = decode(read_bytes(path, ARTICLE_BYTES)[0])
    if "\0" in text:
        raise InvalidInputError("It is not text: it holds NUL bytes.")
    return text


def read_record(article: Path) -> str | None:
    """Returns the text of an article's verification record, or None if it has none."""
    path = record_path(article)
    try:
        return read_text(path) if path.exists() else None
    except InvalidInputError as error:
        raise InvalidInputError(f"{path.name}: {error}") from error
