"""Renders an article's Markdown for templates, with links and images that work on this site."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Self

from markupsafe import Markup

from faultbook._articles.html.render import RenderedArticle, Resolver, fill, render_excerpt, texts_of
from faultbook._articles.link_targets import path_in
from faultbook._base.audience import Audience
from faultbook._base.results.article import Article, Part
from faultbook._base.results.team_note import TeamNote
from faultbook._library import Library
from faultbook._server.pages.links import Links


class ShownSection(NamedTuple):
    part: Part
    heading: Markup
    body: Markup


def _resolve_nothing(_address: str) -> None:
    return None


class ArticleHtml:
    """Renders Markdown for a template. This is the only place where a string is declared to be safe HTML."""

    def __init__(
        self,
        document: Iterable[str],
        audience: Audience,
        link: Resolver = _resolve_nothing,
        image: Resolver = _resolve_nothing,
    ) -> None:
        self._document = tuple(document)
        self._audience = audience
        self._link, self._image = link, image

    @classmethod
    def of(cls, article: Article, library: Library, audience: Audience) -> Self:
        """Returns a renderer that resolves the article's own links and images, on whichever page its text is shown."""
        links = Links.of(audience)
        files = library.catalogue.linked_files(article.slug, article.language)

        @cache
        def address_of(path: str) -> str | None:
            if not path:
                return links.article(article.slug, language=article.language if len(article.languages) > 1 else "")
            if other := files.article(path):
                return links.article(other.slug, language=other.language)
            return links.file(article.slug, article.language, path) if files.exists(path) else None

        def link(address: str) -> str | None:
            found = address_of(path_in(address))
            return found and found + "".join(address.partition("#")[1:])

        def image(address: str) -> str:
            return links.image(article.slug, article.language, path_in(address))

        return cls(texts_of(article.parts), audience, link, image)

    def block(self, markdown: str) -> Markup:
        return self._fill_slots(render_excerpt(markdown, self._document), self._link)

    def sections(self, article: RenderedArticle) -> list[ShownSection]:
        """Returns the whole article for its own page, where a link to an anchor stays on the page."""

        def link(address: str) -> str | None:
            return address if address.startswith("#") else self._link(address)

        return [
            ShownSection(part, self._fill_slots(heading, link), self._fill_slots(body, link))
            for part, heading, body in article.sections
        ]

    def _fill_slots(self, html: str, link: Resolver) -> Markup:
        return Markup(fill(html, link=link, image=self._image, fold_label=self._fold_label))

    def _fold_label(self, lines: int) -> str:
        return self._audience.gettext("{count} more lines", count=lines)


def note_html(note: TeamNote, audience: Audience) -> Markup:
    """Renders a team note. Of relative addresses it may hold only other articles', as `/articles/slug`."""

    def link(address: str) -> str | None:
        return Links.of(audience).to(address) if address.startswith("/articles/") else None

    return ArticleHtml([note.markdown], audience, link).block(note.markdown)
