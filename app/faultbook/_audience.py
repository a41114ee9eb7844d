from dataclasses import dataclass
from urllib.parse import quote

from faultbook._i18n import Language, translations
from faultbook._limits import REPLY_CHARACTERS


@dataclass(frozen=True)
class Audience:
    """Who an answer is for: their language, where they reach this site (no final slash), and how long a reply fits."""

    language: Language = "en"
    base_url: str = ""
    reply_limit: int = REPLY_CHARACTERS

    def article_url(self, slug: str, anchor: str | None = None) -> str:
        url = f"{self.base_url}/articles/{quote(slug, safe='')}"
        return f"{url}#{quote(anchor)}" if anchor else url

    def gettext(self, message: str, **values: object) -> str:
        return translations(self.language).gettext(message).format(**values)
