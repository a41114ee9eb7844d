"""One file, read: an article in one language."""

from enum import StrEnum

from pydantic import BaseModel

from faultbook._i18n import Language
from faultbook._results.article import Part, SectionKind
from faultbook._results.base import Environment


class Standing(StrEnum):
    """How surely a quoted error is the one that its article is about."""

    MAIN = "main"
    MENTIONED = "mentioned"
    WRAPPER = "wrapper"


class QuotedError(BaseModel, frozen=True):
    type: str | None
    message: str
    standing: Standing
    subjects: dict[str, list[str]]
    anchor: str | None


class Page(BaseModel, frozen=True):
    slug: str
    language: Language
    title: str
    tags: list[str]
    environment: Environment
    affects: str | None
    source: str | None
    credit: str | None
    parts: list[Part]
    errors: list[QuotedError]
    codes: dict[str, Standing]

    def section(self, kind: SectionKind) -> str | None:
        """Every part of that kind; those after the first keep their headings."""
        parts = [part for part in self.parts if part.kind == kind and part.markdown]
        texts = [part.markdown for part in parts[:1]]
        texts += [f"### {part.heading}\n\n{part.markdown}" if part.heading else part.markdown for part in parts[1:]]
        return "\n\n".join(texts) or None

    @property
    def markdown(self) -> str:
        return "\n\n".join(f"{part.heading or ''}\n\n{part.markdown}" for part in self.parts)

    @property
    def main_errors(self) -> list[QuotedError]:
        return [error for error in self.errors if error.standing is Standing.MAIN]
