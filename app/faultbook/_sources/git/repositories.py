"""Fetches the repositories that a sync is about to read, and deletes the copies that no source needs."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from faultbook._base.settings import Settings
from faultbook._sources.git.addresses import GitAddress, is_git_address
from faultbook._sources.git.copies import Checkout, Copy
from faultbook._sources.git.program import Git, GitError
from faultbook._sources.protocol import Source
from faultbook._storage.database.sources import SourceRecords


@dataclass
class Fetched:
    sources: list[Source] = field(default_factory=list)
    problems: dict[str, str] = field(default_factory=dict)
    """Why a source could not be fetched, by its name."""
    rewritten: list[str] = field(default_factory=list)


class Tree(NamedTuple):
    """The files to which a source's links may lead: its folder, or the whole copy of its repository."""

    root: Path
    prefixes: dict[str, str]
    """What comes before the paths of each source in it, by the source's name. The one asked about is first."""


class Repositories:
    def __init__(self, records: SourceRecords, settings: Settings) -> None:
        self._records = records
        self._settings = settings

    def stored(self) -> list[GitAddress]:
        return [GitAddress.parse(name) for name in self._records.names() if is_git_address(name)]

    def by_copy(self, addresses: Iterable[GitAddress]) -> dict[Copy, list[GitAddress]]:
        """Groups addresses by the copy that they share, with one spelling for each subfolder."""
        groups: dict[Copy, dict[str, GitAddress]] = defaultdict(dict)
        for address in addresses:
            groups[Copy.of(address, self._settings.data_dir)].setdefault(address.subfolder, address)
        return {copy: list(group.values()) for copy, group in groups.items()}

    def tree_of(self, source: str) -> Tree:
        if not is_git_address(source):
            return Tree(Path(source), {source: ""})
        address = GitAddress.parse(source)
        copy = Copy.of(address, self._settings.data_dir)
        recorded = (GitAddress.parse(name) for name in self._records.recorded_names() if is_git_address(name))
        return Tree(copy.files, {str(each): each.prefix for each in self.by_copy([address, *recorded])[copy]})

    def file_url(self, source: str, path: str) -> str | None:
        """Returns where a source's file is on the web, if that is known."""
        web_url = self._records.get(source).web_url
        return web_url and web_url + quote(path)

    @contextmanager
    def locked(self, addresses: Iterable[GitAddress], stop: threading.Event) -> Iterator[None]:
        """Locks the addresses' copies, and afterwards deletes those that hold no source."""
        copies = sorted(self.by_copy(addresses))
        with ExitStack() as locks:
            for copy in copies:
                locks.enter_context(copy.locked(stop))
            yield
            for copy in copies:
                if copy not in self.by_copy(self.stored()):
                    copy.delete()

    def delete_if_unused(self, addresses: Iterable[GitAddress]) -> None:
        with self.locked(addresses, threading.Event()):
            pass

    def fetch(self, addresses: Iterable[GitAddress], stop: threading.Event) -> Fetched:
        """Updates the addresses' copies, which must be locked."""
        fetched = Fetched()
        for copy, named in self.by_copy(addresses).items():
            sharing = self.by_copy(self.stored()).get(copy, [])
            git = Git(named[0], self._settings.git_timeout, stop)
            try:
                checkout = copy.update(git, sharing)
            except (GitError, OSError) as error:
                fetched.problems |= {str(address): str(error) for address in named}
                continue
            fetched.sources += [self._source(address, checkout) for address in named]
            for address in sharing if checkout.was_rewritten else ():
                self._records.note_rewrite(str(address))
                fetched.rewritten.append(str(address))
        return fetched

    def stored_within(self, address: GitAddress) -> list[GitAddress]:
        """Returns the repository's sources, on the address's branch and in its subfolder if it names those."""
        return [
            stored
            for stored in self.stored()
            if stored.repository == address.repository
            and address.branch in ("", self._branch_of(stored))
            and address.subfolder in ("", stored.subfolder)
        ]

    def _source(self, address: GitAddress, checkout: Checkout) -> Source:
        # It brings the article parser, which is slow to import.
        from faultbook._sources.git.source import GitSource

        other_names = [
            str(stored)
            for stored in self.stored()
            if (stored.repository, stored.subfolder) == (address.repository, address.subfolder)
            and (stored.branch == address.branch or self._branch_of(stored) == checkout.branch)
        ]
        return GitSource(address, checkout, other_names)

    def _branch_of(self, stored: GitAddress) -> str | None:
        return stored.branch or self._records.get(str(stored)).branch
