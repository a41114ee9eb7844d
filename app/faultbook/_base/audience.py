"""Describes who an answer is for."""

from dataclasses import dataclass
from urllib.parse import quote

from faultbook._base.languages import Language, translations
from faultbook._base.limits import REPLY_CHARACTERS


@dataclass(frozen=True)
class Audience:
    """Who an answer is for: their language, where they reach this site (no final slash), and how long a reply fits."""

    language: Language = "en"
    base_url: str = ""
    reply_limit: int = REPLY_CHARACTERS
    browser: str = ""
    """The random id of their browser, if they use one."""

    def article_url(self, slug: str, anchor: str | None = None, *, language: str | None = None) -> str:
        url = f"{self.base_url}/articles/{quote(slug, safe='')}" + (f"?language={language}" if language else "")
        return f"{url}#{quote(anchor)}" if anchor else url

    @property
    def question_form_url(self) -> str:
        return f"{self.base_url}/questions"

    def question_url(self, question_id: str) -> str:
        return f"{self.base_url}/questions/{question_id}"

    def language_to_name(self, shown: str) -> str | None:
        """Returns the language that a link must name to open a page as it was shown, or None if all is English.

        A link is followed in a browser or a shell that knows nothing of the language that was asked for here.
        """
        return None if shown == self.language == "en" else shown

    def gettext(self, message: str, **values: object) -> str:
        return translations(self.language).gettext(message).format(**values)
