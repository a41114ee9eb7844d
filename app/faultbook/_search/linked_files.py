"""Resolves one article's relative links to other articles, files and folders."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from faultbook._articles.document import split_document
from faultbook._articles.files import read_text
from faultbook._articles.html.render import RenderedArticle, render_article
from faultbook._articles.link_targets import LinkOrigin, path_in
from faultbook._articles.slugs import is_ignored
from faultbook._base.errors import InvalidInputError, NotFoundError
from faultbook._sources.converters import is_readable
from faultbook._sources.git.repositories import Tree
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.types import StoredPage

_IMAGE_EXTENSIONS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".svg")
_HAVE_FRONT_MATTER = (".md", ".markdown", ".mdx", ".myst", ".txt")
_MOST_ENTRIES = 500


class LinkedArticle(NamedTuple):
    slug: str
    title: str
    language: str
    """This is empty if the article has only one language."""


class LinkedFiles:
    def __init__(self, stored: StoredPage, articles: Articles, tree: Tree) -> None:
        self._stored = stored
        self._articles = articles
        self._prefixes = tree.prefixes
        self._origin = LinkOrigin(tree.root, tree.prefixes[stored.source] + stored.path, stored.page.language)

    def rendered(self) -> RenderedArticle:
        return render_article(tuple(self._stored.page.parts), self._stored.page.layout)

    def article(self, path: str) -> LinkedArticle | None:
        """Returns the article that a link means, in the language of the file that it names."""
        found = self._origin.on_disk(path)
        if found and found.is_file() and not is_readable(found.name):
            return None
        return self._first_article(self._origin.article_paths(path))

    def exists(self, path: str) -> bool:
        return self._served(path) is not None

    def file_or_folder(self, path: str) -> Path:
        """Returns what lies at `path`, if the article links to it."""
        is_linked = path and any(path_in(address) == path for _, address in self.rendered().addresses)
        if is_linked and (found := self._served(path)):
            return found
        raise NotFoundError("The article links to no such file.")

    def image(self, path: str) -> Path | bytes:
        """Returns an image's file, or its content if it was embedded in the article's file."""
        is_image = path.isprintable() and path.lower().endswith(_IMAGE_EXTENSIONS)
        if is_image and (embedded := self._articles.embedded_image(self._stored, path)):
            return embedded
        found = self.file_or_folder(path)
        if found.suffix.lower() in _IMAGE_EXTENSIONS and found.is_file():
            return found
        raise NotFoundError("The article has no such image.")

    def entries(self, folder: Path) -> dict[str, LinkedArticle | None]:
        """Returns the names in a linked folder, each with its article if it is one."""
        names = sorted(entry.name for entry in folder.iterdir() if entry.name.isprintable())
        below = folder.relative_to(self._origin.source.resolve())
        shown = [name for name in names if not is_ignored(name)][:_MOST_ENTRIES]
        return {name: self._first_article([(below / name).as_posix()]) for name in shown}

    def _served(self, path: str) -> Path | None:
        found = self._origin.on_disk(path)
        return None if found is None or _is_draft(found) else found

    def _first_article(self, paths: Sequence[str]) -> LinkedArticle | None:
        """Returns the article of the first path that is one, in any source that shares the article's tree."""
        for source, prefix in self._prefixes.items():
            inside = [path.removeprefix(prefix) for path in paths if path.startswith(prefix)]
            slugs = self._articles.slugs_of_files(source, inside) if inside else {}
            if path := next((path for path in inside if path in slugs), None):
                return self._linked(slugs[path], path)
        return None

    def _linked(self, slug: str, path: str) -> LinkedArticle | None:
        article = self._articles.get(slug)
        if article is None:
            return None
        page = next((stored for stored in article.pages if stored.path == path), article.pages[0]).page
        return LinkedArticle(page.slug, page.title, page.language if len(article.pages) > 1 else "")


def _is_draft(file: Path) -> bool:
    try:
        return file.suffix.lower() in _HAVE_FRONT_MATTER and split_document(read_text(file), strict=False)[0].draft
    except InvalidInputError:
        return False
