"""Keeps a shallow copy of one branch of a repository in the data folder."""

import hashlib
import shutil
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from faultbook._sources.git.addresses import GitAddress
from faultbook._sources.git.program import Git, GitError, GitTimeoutError, StoppedError

_TIP = "refs/faultbook/tip"
_NEW_TIP = "refs/faultbook/new"
# These outrank a repository's own attributes, so its files are written as they are stored, through no filter.
_ATTRIBUTES = "* -filter -text -ident -working-tree-encoding\n"
_LINK_MODE = "120000"
_COMMITS_TO_LOOK_BACK = 100
_LOCK_TICK_SECONDS = 0.2


class RemoteRef(NamedTuple):
    name: str
    id: str


@dataclass(frozen=True)
class Checkout:
    """The commit whose files are in a copy."""

    folder: Path
    branch: str
    commit: str
    committed_at: int
    blobs: dict[str, str]
    """The id of each file's content, by its path."""
    links: set[str]
    was_rewritten: bool = False
    """The commit before it is no longer in the branch's history."""


@dataclass(frozen=True, order=True)
class Copy:
    """Git's own files lie beside the repository's, not among them, so no link in the repository leads to them."""

    folder: Path

    @classmethod
    def of(cls, address: GitAddress, data_dir: Path) -> Self:
        key = hashlib.sha256(f"{address.repository}#{address.branch}".encode()).hexdigest()[:16]
        return cls(data_dir.absolute() / "git" / key)

    @property
    def files(self) -> Path:
        return self.folder / "files"

    @property
    def _git_dir(self) -> Path:
        return self.folder / "git"

    @contextmanager
    def locked(self, stop: threading.Event) -> Iterator[None]:
        """Waits until no other thread or process uses the copy. It is taken before the writer's lock, never after."""
        from filelock import FileLock, Timeout

        self.folder.parent.mkdir(exist_ok=True)
        lock = FileLock(self.folder.with_suffix(".lock"))
        while not lock.is_locked:
            if stop.is_set():
                raise StoppedError("The sync was stopped.")
            with suppress(Timeout):
                lock.acquire(_LOCK_TICK_SECONDS)
        try:
            yield
        finally:
            lock.release()

    def update(self, git: Git, sources: Collection[GitAddress]) -> Checkout:
        """Brings the copy to the remote's newest commit. The files of `sources` that it lacks altogether stay."""
        try:
            wanted = _remote_ref(git)
        except GitError as error:
            if isinstance(error, GitTimeoutError) or not git.address.login or git.address.login.password:
                raise
            # What was typed is a user's name then, not a token, and git may know the password.
            git = replace(git, address=replace(git.address, login=None))
            wanted = _remote_ref(git)
        try:
            return self._advance(git, wanted, sources)
        except GitTimeoutError:
            raise
        except GitError:
            # The remote has just answered, so the fault is likely here: there is no copy, or a damaged one.
            return self._fetch_afresh(git, wanted)

    def delete(self) -> None:
        for folder in (self.folder, self.folder.with_suffix(".new")):
            _remove(folder)

    def _advance(self, git: Git, wanted: RemoteRef, sources: Collection[GitAddress]) -> Checkout:
        old = git.run("rev-parse", "--verify", _TIP, git_dir=self._git_dir).strip()
        if old == wanted.id:
            return self._check_out(git, wanted, _TIP, sources)
        self._fetch(git, wanted, depth=1)
        was_rewritten = self._has_left_history(git, wanted, old)
        return replace(self._check_out(git, wanted, _NEW_TIP, sources), was_rewritten=was_rewritten)

    def _fetch_afresh(self, git: Git, wanted: RemoteRef) -> Checkout:
        """Makes a new copy beside this one, which stays if that fails."""
        fresh = Copy(self.folder.with_suffix(".new"))
        _remove(fresh.folder)
        try:
            (fresh._git_dir / "info").mkdir(parents=True)
            (fresh._git_dir / "info" / "attributes").write_text(_ATTRIBUTES)
            git.run("init", "--quiet", "--bare", "--template=", git_dir=fresh._git_dir)
            fresh._fetch(git, wanted, depth=1)
            checkout = fresh._check_out(git, wanted, _NEW_TIP, ())
            _remove(self.folder)
            fresh.folder.rename(self.folder)
        finally:
            _remove(fresh.folder)
        return replace(checkout, folder=self.files)

    def _fetch(self, git: Git, wanted: RemoteRef, depth: int) -> None:
        options = ("--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", f"--depth={depth}")
        git.run("fetch", *options, "--", git.address.url, f"+{wanted.name}:{_NEW_TIP}", git_dir=self._git_dir)

    def _has_left_history(self, git: Git, wanted: RemoteRef, old: str) -> bool:
        """Tells whether the branch was rewritten. If it has run too far ahead to know, the answer is no."""
        old, old_date = self._commit(git, old)
        if f"\nparent {old}\n" in git.run("cat-file", "commit", _NEW_TIP, git_dir=self._git_dir):
            return False
        self._fetch(git, wanted, depth=_COMMITS_TO_LOOK_BACK)
        if old in git.run("rev-list", _NEW_TIP, git_dir=self._git_dir).split():
            return False
        line = git.run("rev-list", "--first-parent", "--timestamp", _NEW_TIP, git_dir=self._git_dir).splitlines()
        return len(line) < _COMMITS_TO_LOOK_BACK or int(line[-1].split()[0]) < old_date

    def _check_out(self, git: Git, wanted: RemoteRef, ref: str, sources: Collection[GitAddress]) -> Checkout:
        commit, committed_at = self._commit(git, ref)
        rows = git.run("ls-tree", "-r", "-z", commit, git_dir=self._git_dir).split("\0")[:-1]
        entries = [row.replace("\t", " ", 1).split(" ", 3) for row in rows]
        links = {path for mode, _, _, path in entries if mode == _LINK_MODE}
        blobs = {path: blob for _, kind, blob, path in entries if kind == "blob"}
        self.files.mkdir(exist_ok=True)
        if lost := [each.subfolder or "." for each in sources if not any(map(each.covers, blobs))]:
            # Files that git no longer tracks are left alone, so the articles that stay keep their images.
            options = ("--quiet", "-r", "--force", "--cached", "--ignore-unmatch")
            git.run("rm", *options, "--", *lost, git_dir=self._git_dir, work_tree=self.files)
        git.run("read-tree", "--reset", "-u", commit, git_dir=self._git_dir, work_tree=self.files)
        git.run("update-ref", _TIP, ref, git_dir=self._git_dir)
        return Checkout(self.files, wanted.name.split("/", 2)[-1], commit, committed_at, blobs, links)

    def _commit(self, git: Git, ref: str) -> tuple[str, int]:
        """Returns the id and the date of the commit that a ref or a tag names."""
        date, commit = git.run("rev-list", "--timestamp", "--max-count=1", ref, git_dir=self._git_dir).split()
        return commit, int(date)


def _remote_ref(git: Git) -> RemoteRef:
    """Asks the remote where its branch is. As with `git clone`, a tag will do for a branch."""
    branch = git.address.branch
    names = [f"refs/heads/{branch}", f"refs/tags/{branch}"] if branch else ["HEAD"]
    ids, targets = {}, {}
    for row in git.run("ls-remote", "--symref", "--", git.address.url, *names).splitlines():
        value, _, name = row.partition("\t")
        if value.startswith("ref: refs/heads/"):
            targets[name] = value.removeprefix("ref: ")
        else:
            ids[name] = value
    for name in names:
        if name in ids:
            return RemoteRef(targets.get(name, name), ids[name])
    missing = f'branch "{branch}"' if branch else "default branch. Name one with --branch"
    raise GitError(f"The repository has no {missing}.")


def _remove(folder: Path) -> None:
    if folder.is_dir():
        # Git's packs are read-only, and Windows deletes no such file.
        for pack in folder.glob("git/objects/*/*"):
            pack.chmod(0o700)
        shutil.rmtree(folder)
    else:
        folder.unlink(missing_ok=True)
