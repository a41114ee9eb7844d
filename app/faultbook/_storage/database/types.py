"""Defines the values that are written to the database and read from it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel

from faultbook._articles.page import Page
from faultbook._base.languages import Language


class Terms(BaseModel, frozen=True):
    """A page's terms for each field of the index, with spaces between."""

    title: str
    text: str
    errors: str
    facets: list[tuple[str, str]]


class FileState(NamedTuple):
    source: str
    path: str
    stamp: str
    """The stamp changes whenever the file may have changed. `digest`, a hash of its content, says whether it did."""
    digest: str
    slug: str
    language: str
    changed_at: int | None = None
    slug_prefix: str = ""
    """The start of `slug`, if it was put there because another source has the rest."""


class NewCase(NamedTuple):
    key: str
    parsed: str
    terms: str


@dataclass(frozen=True, slots=True)
class NewPage:
    file: FileState
    text: str
    verification: str | None
    parsed: str
    terms: str
    spellings: set[str]
    cases: list[NewCase]
    images: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class StoredPage:
    page: Page
    source: str
    path: str
    terms: Terms
    added_in: int
    retired_in: int | None
    changed_at: int | None


@dataclass(frozen=True, slots=True)
class StoredArticle:
    """One article, or one case of it: a page for each of its languages."""

    pages: list[StoredPage]

    @property
    def slug(self) -> str:
        return self.pages[0].page.slug

    @property
    def key(self) -> str:
        return self.pages[0].page.key

    @property
    def languages(self) -> list[str]:
        return sorted(stored.page.language for stored in self.pages)

    @property
    def is_general(self) -> bool:
        return self.pages[0].page.any_subject

    @property
    def is_shipped(self) -> bool:
        return self.pages[0].page.pack is not None

    def closest_to(self, language: Language | str) -> StoredPage:
        """Returns the page in that language, or else the first page."""
        return next((stored for stored in self.pages if stored.page.language == language), self.pages[0])
