"""Defines what a converter takes and gives."""

from pathlib import Path, PurePath
from typing import NamedTuple

from faultbook._articles.posts.types import Removal
from faultbook._base.errors import InvalidInputError
from faultbook._text.decoding import decode


class Original(NamedTuple):
    data: bytes
    name: str
    folder: Path | None
    """Where the file lies, if it lies anywhere."""
    source: str | None
    """Its address, unless it states one itself."""

    @property
    def extension(self) -> str:
        return PurePath(self.name).suffix.lower()

    def text(self) -> str:
        text = decode(self.data)
        if "\0" in text:
            raise InvalidInputError("It is not text: it holds NUL bytes.")
        return text


class Converted(NamedTuple):
    markdown: str
    source: str | None
    credit: str | None
    images: dict[str, bytes]
    """The images that were embedded in the file, by the relative name that the Markdown uses."""
    removed: list[Removal]
    keeps_lines: bool
    """Whether the Markdown's line numbers are the file's."""
