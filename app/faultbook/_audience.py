from dataclasses import dataclass
from urllib.parse import quote

from faultbook._i18n import Language, translations


@dataclass(frozen=True)
class Audience:
    """Who an answer is for: their language, and the address (no final slash) at which they reach this site."""

    language: Language = "en"
    base_url: str = ""

    def article_url(self, slug: str, anchor: str | None = None) -> str:
        url = f"{self.base_url}/articles/{quote(slug, safe='')}"
        return f"{url}#{quote(anchor)}" if anchor else url

    def gettext(self, message: str, **values: object) -> str:
        return translations(self.language).gettext(message).format(**values)
