"""The table of formats that are read, each with the module that makes Markdown of it."""

from importlib import import_module
from pathlib import Path, PurePath
from typing import NamedTuple

from faultbook._base.errors import FaultbookError, InvalidInputError, TooLargeError
from faultbook._base.limits import ARTICLE_BYTES, MIB
from faultbook._sources.converters.text import as_text
from faultbook._sources.converters.types import Converted, Original

__all__ = ["VERSION", "Converted", "convert", "is_plain_text", "is_readable", "most_bytes"]

VERSION = 2
"""Raise this when a converter's output changes, so that files are converted again."""


class _Format(NamedTuple):
    module: str
    """It has `convert(Original) -> Converted`, and is imported with its libraries on first use."""
    most_bytes: int


_TEXT = _Format("text", ARTICLE_BYTES)
_MARKDOWN = _Format("markdown.dialects", ARTICLE_BYTES)
_MIME_HTML = _Format("html.mime", 20 * MIB)
_HTML = _Format("html.to_markdown", 20 * MIB)
_FORMATS = {
    ".md": _MARKDOWN,
    ".markdown": _MARKDOWN,
    ".myst": _MARKDOWN,
    ".mdx": _MARKDOWN,
    ".txt": _TEXT,
    ".html": _HTML,
    ".htm": _HTML,
    ".xhtml": _HTML,
    ".mht": _MIME_HTML,
    ".mhtml": _MIME_HTML,
    ".doc": _MIME_HTML,
    ".docx": _Format("word", 20 * MIB),
    ".rst": _Format("rst.to_markdown", ARTICLE_BYTES),
    ".ipynb": _Format("notebook", 20 * MIB),
}
_PLAIN_TEXT = (".md", ".markdown", ".txt")
_NOT_READ = (".odt", ".pdf", ".rtf", ".webarchive")


def is_readable(name: str) -> bool:
    return _extension(name) in _FORMATS


def is_plain_text(name: str) -> bool:
    return _extension(name) in _PLAIN_TEXT


def most_bytes(name: str) -> int:
    return _format_of(name).most_bytes


def convert(data: bytes, name: str, folder: Path | None = None, source: str | None = None) -> Converted:
    """Returns a file as Markdown. A name with an unknown extension, or with none, is taken for text.

    `folder` is where the file lies, and `source` is its address unless it states one itself.
    """
    if _extension(name) in _NOT_READ:
        raise InvalidInputError("This format is not read. Save it as HTML, Markdown or text.")
    file_format = _format_of(name)
    if len(data) > file_format.most_bytes:
        raise TooLargeError("The file", f"{file_format.most_bytes // MIB} MiB")
    original = Original(data, name, folder, source)
    try:
        return _converted(original, file_format)
    except InvalidInputError:
        if not is_plain_text(name):
            raise
        # Whatever it seemed to be written in, it can still be read as text.
        return as_text(original)


def _converted(original: Original, file_format: _Format) -> Converted:
    converter = import_module(f"{__name__}.{file_format.module}")
    try:
        converted: Converted = converter.convert(original)
    except FaultbookError:
        raise
    except RecursionError:
        raise InvalidInputError("Its elements are nested too deeply.") from None
    except Exception as error:  # The libraries raise what they like, and one file must not stop a whole folder.
        raise InvalidInputError(f"Its markup could not be converted ({type(error).__name__}).") from error
    # Text is measured as it was saved: Chinese takes more bytes in UTF-8 than in GB18030.
    if not converted.keeps_lines and len(converted.markdown.encode(errors="replace")) > ARTICLE_BYTES:
        raise TooLargeError("Its text", f"{ARTICLE_BYTES // MIB} MiB")
    return converted


def _format_of(name: str) -> _Format:
    return _FORMATS.get(_extension(name), _TEXT)


def _extension(name: str) -> str:
    return PurePath(name).suffix.lower()
