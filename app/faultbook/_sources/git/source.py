"""A folder of a repository as a source."""

import posixpath
from collections.abc import Collection
from os.path import realpath
from pathlib import Path

from faultbook._articles.files import is_companion, read_bytes, read_record
from faultbook._articles.slugs import is_ignored
from faultbook._articles.verification_record import record_name
from faultbook._base.errors import InvalidInputError
from faultbook._sources.converters import is_readable, most_bytes
from faultbook._sources.git.addresses import GitAddress
from faultbook._sources.git.copies import Checkout
from faultbook._sources.git.web_links import web_url_of
from faultbook._sources.protocol import Document, Listing, Origin
from faultbook._storage.database.types import FileState


class GitSource:
    """It reads from the copy, which must stay locked meanwhile."""

    def __init__(self, address: GitAddress, checkout: Checkout, other_names: Collection[str]) -> None:
        self.name = str(address)
        self.short_name = posixpath.basename(address.path)
        self.origin = Origin(web_url_of(address, checkout.branch), checkout.branch, checkout.commit)
        self._address = address
        self._prefix = address.prefix
        self._checkout = checkout
        self._root = Path(realpath(checkout.folder))
        self._other_names = other_names

    def listing(self) -> Listing:
        paths = [path.removeprefix(self._prefix) for path in self._checkout.blobs if self._address.covers(path)]
        if self._address.subfolder and not paths:
            raise InvalidInputError(f'The branch "{self._checkout.branch}" has no {self._address.subfolder}.')
        listing = Listing({}, [], [])
        for path in paths:
            *folders, name = path.split("/")
            if name.startswith(".") or any(map(is_ignored, folders)) or is_companion(name):
                continue
            if is_readable(name) and not is_ignored(name):
                listing.stamps[path] = f"{self._blob(path)}:{self._blob(_record_of(path))};"
            else:
                listing.skipped_files.append(path)
        return listing

    def read(self, path: str) -> Document:
        for each, what in ((path, "It"), (_record_of(path), "Its verification record")):
            if self._target(each) is None:
                raise InvalidInputError(f"{what} is a symbolic link that leads outside the repository.")
        file = self._root / self._prefix / path
        data, _ = read_bytes(file, most_bytes(path))
        return Document(data, self._checkout.committed_at, read_record(file), file.parent)

    def was_named(self, other: str, files: list[FileState], paths: Collection[str]) -> bool:
        return other in self._other_names

    def _blob(self, path: str) -> str:
        """Returns the id of a file's content. That of a link is its target's."""
        target = self._target(path) if self._prefix + path in self._checkout.links else self._prefix + path
        return self._checkout.blobs.get(target or "", "-")

    def _target(self, path: str) -> str | None:
        """Returns the path in the repository to which a path leads, or None if it leads outside."""
        real = Path(realpath(self._root / self._prefix / path))
        return real.relative_to(self._root).as_posix() if real.is_relative_to(self._root) else None


def _record_of(path: str) -> str:
    return posixpath.join(posixpath.dirname(path), record_name(path))
