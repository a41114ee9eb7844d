"""Resolves a relative address in an article to a file or folder within its folder or its repository."""

import os
import posixpath
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from faultbook._articles.slugs import is_ignored

_PAGE_ENDINGS = (".md", ".mdx", ".rst", ".ipynb", ".html", ".htm", ".docx")
_INDEX_NAMES = ("README", "index", "readme", "_index")


def path_in(address: str) -> str:
    """Returns the path that an address names, without its query and anchor."""
    return unquote(address.partition("#")[0].partition("?")[0]).replace("\\", "/")


@dataclass(frozen=True)
class LinkOrigin:
    """The article from which links are followed."""

    source: Path
    path: str
    language: str

    def article_paths(self, path: str) -> list[str]:
        """Returns the files below the source that a link may mean, if it means an article, best first."""
        paths = []
        for place in self._candidate_paths(path):
            stem, ending = posixpath.splitext(place)
            stems = [stem if ending in _PAGE_ENDINGS else place, *(f"{place}/{name}" for name in _INDEX_NAMES)]
            endings = [f"{tag}{each}" for each in _PAGE_ENDINGS for tag in (f".{self.language}", "", ".en", ".zh")]
            paths += [place, *(posixpath.normpath(stem + ending) for stem in stems for ending in endings)]
        return list(dict.fromkeys(paths))

    def on_disk(self, path: str) -> Path | None:
        """Returns the file or folder that a link leads to, unless it is hidden or outside the source."""
        return next(filter(None, map(self.visible, self._candidate_paths(path))), None)

    def visible(self, place: str) -> Path | None:
        """Returns what lies at a path below the source, if neither it nor a symbolic link on the way is hidden."""
        root, real = Path(os.path.realpath(self.source)), Path(os.path.realpath(self.source / place))
        if not real.is_relative_to(root) or any(map(is_ignored, (*Path(place).parts, *real.relative_to(root).parts))):
            return None
        # Unlike Path's methods, these are simply false for a name that no file could have.
        return real if os.path.isfile(real) or os.path.isdir(real) else None  # noqa: PTH112, PTH113

    def _candidate_paths(self, path: str) -> list[str]:
        """Returns the paths below the source that a link may name.

        `/docs/a.md` may count from a repository whose `docs` is the source.
        """
        if path.startswith("/"):
            places = [path.lstrip("/"), f"{path}/".partition(f"/{self.source.name}/")[2]]
            places = places if places[1] else places[:1]
        else:
            places = [posixpath.join(posixpath.dirname(self.path), path)]
        return [
            place for place in map(posixpath.normpath, places) if place.isprintable() and place.split("/")[0] != ".."
        ]
