"""Builds the addresses of the site's own pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from faultbook._base.audience import Audience
from faultbook._base.results.match import Match
from faultbook._base.results.search import Hit


@dataclass(frozen=True)
class Links:
    """Builds addresses that start at the root and include the path prefix.

    They name no scheme or host, so they work behind any proxy.
    """

    prefix: str

    @classmethod
    def of(cls, audience: Audience) -> Self:
        return cls(urlsplit(audience.base_url).path)

    def to(self, path: str, /, **query: str | int | Sequence[str] | None) -> str:
        encoded = urlencode({name: value for name, value in query.items() if value}, doseq=True)
        return f"{self.prefix}{path}?{encoded}" if encoded else f"{self.prefix}{path}"

    def article(self, slug: str, **query: str) -> str:
        return self.to(f"/articles/{quote(slug, safe='')}", **query)

    def section(self, found: Match | Hit, **query: str) -> str:
        """Returns the address of the case that was found, or of the section that holds the matched error."""
        url = urlsplit(found.url)
        return self.article(found.slug, **dict(parse_qsl(url.query)), **query) + (url.fragment and f"#{url.fragment}")

    def editor(self, slug: str, below: str = "", /, **query: str | int) -> str:
        return self.to(f"/write/{quote(slug, safe='')}{below}", **query)

    def feedback(self, slug: str) -> str:
        return f"{self.article(slug)}/feedback"

    def article_json(self, slug: str, language: str) -> str:
        return self.to(f"/api/v1/articles/{quote(slug, safe='')}", lang=language)

    def repro(self, slug: str, language: str) -> str:
        return self.to(f"/articles/{quote(slug, safe='')}/repro.py", lang=language)

    def file(self, slug: str, language: str, path: str) -> str:
        return self.to(f"/articles/{quote(slug, safe='')}/file", language=language, path=path)

    def image(self, slug: str, language: str, path: str) -> str:
        """Returns an image's address. Its path is in the query, because a browser would collapse a `../` in it."""
        return self.to(f"/articles/{quote(slug, safe='')}/image", language=language, path=path)
