"""Decides the path that identifies a folder of articles, and recognises it under its other names."""

import os
import re
from collections.abc import Collection, Iterable
from os.path import realpath
from pathlib import Path

from faultbook._storage.database.types import FileState

_FIRST_RELEASES_STAMP = re.compile(r"\d+:-?\d+:\d+;")
"""It has no inode."""


def source_path(folder: Path) -> Path:
    """Returns the absolute path with its links kept, so that a source follows a `current` link that moves."""
    path = folder if folder.is_absolute() else _working_directory() / folder
    # What `..` means depends on where the links before it lead.
    climbed = [step for step in (path, *path.parents) if step.name == ".."]
    return Path(realpath(climbed[0]), path.relative_to(climbed[0])) if climbed else path


def distinct_sources(folders: Iterable[Path], stored: Iterable[str]) -> list[str]:
    """Returns one name for each folder. A name through a link wins over the plain path, even a stored one."""
    named = [str(source_path(folder)) for folder in folders]
    linked = {realpath(name): name for name in (*sorted(stored), *reversed(named)) if realpath(name) != name}
    return list(dict.fromkeys(linked.get(realpath(name), name) for name in named))


def is_same_folder(source: str, other: str) -> bool:
    return realpath(source) == realpath(other)


def is_earlier_target(files: list[FileState], source: str, paths: Collection[str]) -> bool:
    """Tells whether the files of one stored source came through a link in `source`, before that link moved.

    The first release stored where a link led, not the link. Such a folder is recognised if its path differs from
    today's target in one name, which the link supplies, and at least half of its files are still among `paths`.
    """
    old, new = Path(files[0].source).parts, Path(realpath(source)).parts
    differing = [name for old_name, name in zip(old, new, strict=False) if name != old_name]
    return (
        len(old) == len(new)
        and len(differing) == 1
        and differing[0] not in Path(source).parts
        and all(_FIRST_RELEASES_STAMP.match(file.stamp) for file in files)
        and 2 * sum(file.path in paths for file in files) >= len(files)
    )


def _working_directory() -> Path:
    """Returns the working directory as the shell spells it. The system's own spelling has every link resolved."""
    physical, spelled = Path.cwd(), Path(os.environ.get("PWD", ""))
    return spelled if spelled.is_absolute() and Path(realpath(spelled)) == physical else physical


def is_other_installation(files: list[FileState], shipped_paths: Collection[str]) -> bool:
    """Tells whether a stored source is the shipped library of a Faultbook that was installed somewhere else."""
    folder = Path(files[0].source)
    is_in_faultbook = folder.parent.name == "_data" or (folder.parent / "app" / "faultbook").is_dir()
    names = {Path(path).name for path in shipped_paths}
    return (
        folder.name == "articles"
        and (is_in_faultbook or not folder.exists())
        and all(Path(file.path).name in names for file in files)
    )
