from collections.abc import Iterable
from typing import Self
from urllib.parse import unquote

from markupsafe import Markup

from faultbook._audience import Audience
from faultbook._content.render import Renderer, Resolver
from faultbook._library import Library
from faultbook._results.article import Article
from faultbook._web.links import Links


def _nowhere(_address: str) -> None:
    return None


class Prose:
    """Markdown for a template. The only place where a string is declared to be safe HTML."""

    def __init__(
        self, document: Iterable[str], audience: Audience, link: Resolver = _nowhere, image: Resolver = _nowhere
    ) -> None:
        self._renderer = Renderer(
            document, link=link, image=image, fold_label=lambda n: audience.gettext("{count} more lines", count=n)
        )

    @classmethod
    def of(cls, article: Article, library: Library, audience: Audience) -> Self:
        """With the article's own links and images, on whichever page its text is shown."""
        links = Links.of(audience)

        def link(address: str) -> str | None:
            path, mark, anchor = address.partition("#")
            slug = library.linked_slug(article.slug, article.language, _file(path)) if path else article.slug
            return links.article(slug) + mark + anchor if slug else None

        def image(address: str) -> str:
            return links.image(article.slug, article.language, _file(address))

        document = [text for part in article.parts for text in (part.heading, part.markdown) if text]
        return cls(document, audience, link, image)

    def block(self, markdown: str) -> Markup:
        return Markup(self._renderer.block(markdown))

    def inline(self, markdown: str) -> Markup:
        return Markup(self._renderer.inline(markdown))


def _file(address: str) -> str:
    return unquote(address.partition("#")[0].partition("?")[0])
