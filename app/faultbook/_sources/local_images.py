"""Collects an imported article's local images, and gives them names that cannot clash."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from faultbook._articles.blocks import blocks_of

_EXTENSIONS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_EXTERNAL = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+:|//")
_ADDRESS = re.compile(
    r"""`[^`]{1,1000}`
    | (?P<lead>\]\(|\]:[ ]{0,4}|\bsrc=)
      (?P<address><[^<>]{1,500}>|"[^"]{1,500}"|'[^']{1,500}'|(?:[^\s()<>]|\([^\s()]{0,40}\)){1,500})""",
    re.VERBOSE,
)


class MarkdownWithImages(NamedTuple):
    markdown: str
    images: dict[str, bytes]
    """The keys are paths from the article's folder."""
    missing: list[str]


def local_image(address: str, folder: Path) -> Path | None:
    """Returns the image file that an address names, or None if there is none in or below the folder."""
    try:
        path = (folder / _file_part(address)).resolve()
        is_inside = path.is_relative_to(folder.resolve())
        return path if is_inside and path.suffix.lower() in _EXTENSIONS and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None


def is_local_file(address: str, folder: Path) -> bool:
    """Tells whether a relative address names a file, counted from the folder."""
    path = _file_part(address)
    try:
        return not (_EXTERNAL.match(path) or path.startswith("/")) and (folder / path).is_file()
    except (OSError, ValueError):
        return False


def with_images(markdown: str, folder: Path) -> MarkdownWithImages:
    """Returns the Markdown with its local images renamed, their content, and the addresses that lead nowhere."""
    images: dict[str, bytes] = {}
    missing: list[str] = []

    def moved(found: re.Match[str]) -> str:
        address = (found["address"] or "").strip("<>\"'")
        if _EXTERNAL.match(address) or not _file_part(address).lower().endswith(_EXTENSIONS):
            return found[0]
        path = local_image(address, folder)
        if path is None:
            missing.append(address)
            return found[0]
        data = path.read_bytes()
        stem = re.sub(r"\W+", "-", path.stem)[:40]
        name = f"images/{stem}-{hashlib.sha256(data).hexdigest()[:8]}{path.suffix.lower()}"
        images[name] = data
        return found[0].replace(address, name)

    code = {at for block in blocks_of(markdown) if block.kind == "code" for at in range(block.start, block.end)}
    lines = [line if at in code else _ADDRESS.sub(moved, line) for at, line in enumerate(markdown.split("\n"))]
    return MarkdownWithImages("\n".join(lines), images, missing)


def _file_part(address: str) -> str:
    return unquote(re.split("[?#]", address)[0]).replace("\\", "/")
