"""Lists and reads what `import` is given: files, folders and standard input."""

import re
from contextlib import suppress
from pathlib import Path, PurePath
from typing import BinaryIO, NamedTuple

from faultbook._articles.files import list_folder
from faultbook._articles.slugs import is_ignored
from faultbook._authoring.threads.github_export import is_export
from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.limits import ISSUE_EXPORT_BYTES, MIB
from faultbook._sources import converters
from faultbook._text.decoding import decode

_START_BYTES = 256 * 1024
_EXTENSIONS_BY_START = {
    ".ipynb": re.compile(r'\s*\{\s*"(?s:.*?)(?:(?<=")(?:cells|nbformat)"\s*:)'),
    ".html": re.compile(r"(?i)\s*(?:<\?xml[^<>]*>\s*)?<(?:!doctype html|html\b|head\b|body\b|meta\b|!-- saved from)"),
    ".mhtml": re.compile(r"(?i)(?:[\w-]{1,40}:.*\n){0,10}MIME-Version:"),
    ".rst": re.compile(r"(?s:.*?)^\.\. (?:[\w-]{1,40}::|_[\w-]{1,80}:$)", re.MULTILINE),
}


class Input(NamedTuple):
    name: str
    """Its extension tells the format."""
    data: bytes
    folder: Path | None
    """It is None for standard input."""
    is_export: bool


class FolderContents(NamedTuple):
    readable: list[Path]
    others: list[Path]


def contents_of(folder: Path, out: Path) -> FolderContents:
    """Returns the files below a folder, but for hidden ones, images and what is in the output folder."""
    try:
        listing = list_folder(folder)
    except OSError as error:
        raise InvalidInputError(f"{error.filename} cannot be read: {error.strerror}.") from None
    written = out.resolve()
    has_output = written != folder.resolve() and written.is_relative_to(folder.resolve())
    contents = FolderContents([], [])
    for name in sorted([*listing.articles, *listing.skipped_files, *listing.linked_folders]):
        path = folder / name
        if not (is_ignored(path.name) or (has_output and path.resolve().is_relative_to(written))):
            is_readable = path.is_file() and (converters.is_readable(path.name) or _holds_an_export(path))
            (contents.readable if is_readable else contents.others).append(path)
    return contents


def read_file(path: Path) -> Input:
    if path.exists() and not path.is_file():
        raise InvalidInputError("It is not a regular file.")
    try:
        with path.open("rb") as file:
            return read_stream(file, path.name, path.parent)
    except OSError as error:
        raise InvalidInputError(f"It cannot be read: {error.strerror}.") from None


def read_stream(stream: BinaryIO, name: str = "article", folder: Path | None = None) -> Input:
    """Reads as much as the format allows. A name without an extension gets the one that the content calls for."""
    start = stream.read(_START_BYTES)
    text = decode(start)
    holds_export = is_export(text)
    if not PurePath(name).suffix:
        name += _extension_for(start, text)
    limit = ISSUE_EXPORT_BYTES if holds_export else converters.most_bytes(name)
    data = start + stream.read(limit + 1 - len(start))
    if len(data) > limit:
        raise TooLargeError("The export" if holds_export else "The file", f"{limit // MIB} MiB")
    return Input(name, data, folder, holds_export)


def _extension_for(start: bytes, text: str) -> str:
    if start.startswith((b"PK\3\4", b"%PDF")):
        return ".docx" if start.startswith(b"PK") else ".pdf"
    extension = next((extension for extension, shape in _EXTENSIONS_BY_START.items() if shape.match(text)), ".md")
    return ".md" if extension == ".rst" and "```" in text else extension


def _holds_an_export(path: Path) -> bool:
    if path.suffix.lower() not in (".json", ".jsonl"):
        return False
    with suppress(OSError), path.open("rb") as file:
        text = decode(file.read(_START_BYTES))
        return is_export(text) and '"comments"' in text
    return False
