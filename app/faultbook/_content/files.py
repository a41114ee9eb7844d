"""Articles on disk."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from faultbook._content.naming import is_article, is_ignored
from faultbook._content.records import record_path
from faultbook._errors import InvalidInputError, TooLargeError
from faultbook._limits import ARTICLE_BYTES, MIB
from faultbook._text.decoding import decode


def article_files(folder: Path, prefix: str = "") -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Each article's path below the folder. Links to folders are not followed, so there are no loops."""
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            if not is_ignored(entry.name):
                yield from article_files(Path(entry.path), f"{prefix}{entry.name}/")
        elif is_article(entry.name):
            yield prefix + entry.name, entry


def files_at(paths: Iterable[Path]) -> dict[Path, str]:
    """The files that a command line names, once each, with their paths below their folders."""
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


def read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise InvalidInputError("It is not a regular file.")
        with path.open("rb") as file:
            data = file.read(ARTICLE_BYTES + 1)
    except OSError as error:
        raise InvalidInputError(f"It cannot be read: {error.strerror}.") from error
    if len(data) > ARTICLE_BYTES:
        raise TooLargeError("The file", f"{ARTICLE_BYTES // MIB} MiB")
    text = decode(data)
    if "\0" in text:
        raise InvalidInputError("It is not text: it holds NUL bytes.")
    return text


def read_record(article: Path) -> str | None:
    path = record_path(article)
    try:
        return read_text(path) if path.exists() else None
    except InvalidInputError as error:
        raise InvalidInputError(f"{path.name}: {error}") from error
