"""Resolves the relative links and images of an article of the editor, which has no files around it."""

import posixpath
from pathlib import Path
from typing import NoReturn

from faultbook._articles.html.render import RenderedArticle, render_article
from faultbook._articles.link_targets import path_in
from faultbook._articles.slugs import read_name
from faultbook._base.errors import NotFoundError
from faultbook._search.linked_files import LinkedArticle
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.types import StoredPage
from faultbook._storage.database.written_images import WrittenImages


def named_in_link(path: str) -> tuple[str, str | None]:
    """Returns the slug and the language that a link names as `slug`, `slug.md`, `slug.zh.md` or `/articles/slug`."""
    name = posixpath.normpath(path).removeprefix("/articles/")
    return read_name(name)[:2] if name.endswith(".md") else (name, None)


class WrittenLinks:
    """Answers as LinkedFiles does, from the database alone."""

    def __init__(self, stored: StoredPage, articles: Articles, images: WrittenImages) -> None:
        self._page = stored.page
        self._articles = articles
        self._images = images

    def rendered(self) -> RenderedArticle:
        return render_article(tuple(self._page.parts), self._page.layout)

    def article(self, path: str) -> LinkedArticle | None:
        slug, language = named_in_link(path)
        article = self._articles.get_or_follow(slug)
        if article is None:
            return None
        page = article.closest_to(language or self._page.language).page
        return LinkedArticle(page.slug, page.title, page.language if len(article.pages) > 1 else "")

    def exists(self, path: str) -> bool:
        return False

    def file_or_folder(self, path: str) -> NoReturn:
        raise NotFoundError("The article links to no such file.")

    def entries(self, folder: Path) -> dict[str, LinkedArticle | None]:
        return {}

    def image(self, path: str) -> bytes:
        """Returns an image only if the published text shows it, so that a draft's images stay unseen."""
        is_shown = any(path_in(address) == path for _, address in self.rendered().addresses)
        if is_shown and (data := self._images.get(posixpath.normpath(path))):
            return data
        raise NotFoundError("The article has no such image.")
