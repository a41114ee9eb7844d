"""A folder on this machine as a source."""

import os
from collections.abc import Collection
from pathlib import Path

from faultbook._articles.files import list_folder, read_bytes, read_record
from faultbook._articles.verification_record import record_name
from faultbook._base.errors import InvalidInputError
from faultbook._base.packs import is_shipped
from faultbook._sources.converters import is_readable, most_bytes
from faultbook._sources.folder_identity import is_earlier_target, is_other_installation, is_same_folder
from faultbook._sources.locations import kind_of
from faultbook._sources.protocol import Document, Listing, Origin
from faultbook._storage.database.types import FileState


class FolderSource:
    origin = Origin()

    def __init__(self, name: str) -> None:
        self.name = name
        self.short_name = Path(name).name

    def listing(self) -> Listing:
        try:
            found = list_folder(Path(self.name), is_readable)
        except OSError as error:
            inner = "" if error.filename == self.name else f" {error.filename}"
            raise InvalidInputError(f"The folder{inner} cannot be read: {error.strerror}.") from error
        stamps = {path: _stamp_with_record(entry) for path, entry in found.articles.items()}
        return Listing(stamps, found.skipped_files, found.linked_folders)

    def read(self, path: str) -> Document:
        file = Path(self.name, path)
        data, modified_at = read_bytes(file, most_bytes(path))
        return Document(data, modified_at, read_record(file), file.parent)

    def was_named(self, other: str, files: list[FileState], paths: Collection[str]) -> bool:
        if kind_of(other) != "folder":
            return False
        return is_same_folder(other, self.name) or (
            bool(files)
            and (
                is_earlier_target(files, self.name, paths)
                or (is_shipped(self.name) and is_other_installation(files, paths))
            )
        )


def _stamp_with_record(article: os.DirEntry[str]) -> str:
    return _stamp(article.path) + _stamp(article.path.removesuffix(article.name) + record_name(article.name))


def _stamp(path: str) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116  (pathlib would double the time of an ingest with nothing to do)
    except OSError:
        return "-"
    # Only the inode tells apart the files of two releases that were unpacked in the same instant.
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino};"
