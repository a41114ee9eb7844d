"""Writes new files, and never replaces one that exists."""

from collections.abc import Container
from itertools import count
from pathlib import Path

from faultbook._articles.slugs import read_name
from faultbook._base.errors import InvalidInputError


def create(path: Path, data: bytes) -> None:
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
    except UnicodeEncodeError:
        raise InvalidInputError(f"Cannot write {path}: this locale cannot spell its name. Set PYTHONUTF8=1.") from None
    except FileExistsError:
        raise InvalidInputError(f"{path} exists already, and was left as it is.") from None
    except OSError as error:
        raise InvalidInputError(f"Cannot write {path}: {error.strerror}.") from None
    try:
        with file:
            file.write(data)
    except OSError as error:
        # Half a file would block the next attempt.
        path.unlink()
        raise InvalidInputError(f"Cannot write {path}: {error.strerror}.") from None


def create_article(path: Path, text: str, images: dict[str, bytes]) -> None:
    """Writes an article and its images.

    An image's name holds its hash, so one that exists already is the same and is skipped.
    """
    for name, data in images.items():
        if not (path.exists() or (path.parent / name).exists()):
            create(path.parent / name, data)
    create(path, text.encode())


def unused_name(name: str, taken: Container[str]) -> str:
    """Returns an article's file name, numbered if it is taken. The number goes before a language, as in `a-2.zh.md`."""
    stem = read_name(name).stem
    numbered = (f"{stem}-{number}{name.removeprefix(stem)}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
