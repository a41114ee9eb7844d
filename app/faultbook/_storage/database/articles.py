"""Reads articles, and the spellings of their words, from the database."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, func, select

from faultbook._articles.page import Page
from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import IMAGES, PAGES, REDIRECTS, SPELLINGS, STATE
from faultbook._storage.database.team_notes import TeamNotes
from faultbook._storage.database.types import StoredArticle, StoredPage, Terms

IS_LIVE = PAGES.c.retired_in.is_(None) & (PAGES.c.added_in <= select(STATE.c.generation).scalar_subquery())
# Written so that SQLite does not choose the index of `case_of`, in which most rows are null.
IS_LIVE_FILE = IS_LIVE & (func.coalesce(PAGES.c.case_of, 0) == 0)

_PAGE_COLUMNS = select(
    PAGES.c.parsed, PAGES.c.source, PAGES.c.path, PAGES.c.terms, PAGES.c.added_in, PAGES.c.retired_in
).add_columns(PAGES.c.changed_at, PAGES.c.id, PAGES.c.slug)
_BY_ID = _PAGE_COLUMNS.where(PAGES.c.id.in_(bindparam("ids", expanding=True)))
_BY_SLUG = _PAGE_COLUMNS.where(IS_LIVE_FILE, PAGES.c.slug == bindparam("slug")).order_by(PAGES.c.language)


class Articles:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.notes = TeamNotes(database)

    def get(self, slug: str) -> StoredArticle | None:
        if not slug.isprintable():
            return None
        with self._database.reading() as connection:
            rows = connection.execute(_BY_SLUG, {"slug": slug}).all()
        return _article(rows) if rows else None

    def get_or_follow(self, slug: str) -> StoredArticle | None:
        """Returns the article that has the slug, or else the one that had it last."""
        if (article := self.get(slug)) or not slug.isprintable():
            return article
        with self._database.reading() as connection:
            target = connection.scalar(select(REDIRECTS.c.target).where(REDIRECTS.c.slug == slug))
        return self.get(target) if target else None

    def by_page_ids(self, groups: Sequence[Sequence[int]]) -> list[StoredArticle]:
        """Returns the articles as the index knew them, even if an ingest has replaced them since."""
        return list(self.keyed_by_page_ids(groups).values())

    def keyed_by_page_ids(self, groups: Sequence[Sequence[int]]) -> dict[tuple[int, ...], StoredArticle]:
        if not groups:
            return {}
        with self._database.reading() as connection:
            rows = {row.id: row for row in connection.execute(_BY_ID, {"ids": [i for ids in groups for i in ids]})}
        return {tuple(ids): _article(rows[i] for i in ids) for ids in groups if all(i in rows for i in ids)}

    def listing(self, limit: int, offset: int) -> tuple[int, list[StoredArticle]]:
        count = select(func.count(PAGES.c.slug.distinct())).where(IS_LIVE_FILE).correlate(None)
        slugs = select(PAGES.c.slug).where(IS_LIVE_FILE).distinct().order_by(PAGES.c.slug).limit(limit).offset(offset)
        query = _PAGE_COLUMNS.add_columns(count.scalar_subquery().label("total")).where(
            IS_LIVE, PAGES.c.slug.in_(slugs)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(PAGES.c.slug, PAGES.c.language)).all()
            total: int = rows[0].total if rows else connection.execute(count).scalar_one()
        return total, [_article(pages) for _, pages in groupby(rows, lambda row: row.slug)]

    def slugs_of_files(self, source: str, paths: Sequence[str]) -> dict[str, str]:
        """Returns the slugs of those of a few files that are articles, by their paths."""
        query = select(PAGES.c.path, PAGES.c.slug).where(
            IS_LIVE_FILE, PAGES.c.source == source, PAGES.c.path.in_(paths)
        )
        with self._database.reading() as connection:
            return {row.path: row.slug for row in connection.execute(query)}

    def cases_of(self, stored: StoredPage) -> list[Page]:
        if not stored.page.contents:
            return []
        is_its_case = (PAGES.c.source == stored.source) & (PAGES.c.path == stored.path) & (PAGES.c.case_of > 0)
        with self._database.reading() as connection:
            cases = connection.scalars(select(PAGES.c.parsed).where(IS_LIVE, is_its_case).order_by(PAGES.c.id))
            return [Page.model_validate_json(parsed) for parsed in cases]

    def embedded_image(self, stored: StoredPage, name: str) -> bytes | None:
        digest = select(PAGES.c.digest).where(
            IS_LIVE_FILE, PAGES.c.source == stored.source, PAGES.c.path == stored.path
        )
        query = select(IMAGES.c.data).where(IMAGES.c.digest.in_(digest), IMAGES.c.name == name)
        with self._database.reading() as connection:
            return connection.scalars(query).first()

    def spellings_starting_with(self, prefix: str, limit: int) -> list[str]:
        query = select(SPELLINGS.c.word).where(_starts_with(prefix))
        with self._database.reading() as connection:
            return list(
                connection.scalars(query.order_by(func.length(SPELLINGS.c.word), SPELLINGS.c.word).limit(limit))
            )

    def spellings_like(self, word: str) -> list[str]:
        """Returns the stored words of about this word's length that share its start or its end.

        A single typo leaves one of the two intact.
        """
        shares_an_end = _starts_with(word[0]) | SPELLINGS.c.word.endswith(word[-2:])
        query = select(SPELLINGS.c.word).where(shares_an_end, func.abs(func.length(SPELLINGS.c.word) - len(word)) <= 2)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def chinese_spellings_like(self, words: Sequence[str]) -> list[str]:
        """Returns the stored Chinese words that share the first or second character of one of these.

        A single typo leaves one of the two intact.
        """
        first, second = (func.substr(SPELLINGS.c.word, at + 1, 1).in_({word[at] for word in words}) for at in (0, 1))
        with self._database.reading() as connection:
            return list(connection.scalars(select(SPELLINGS.c.word).where(SPELLINGS.c.word > "~", first | second)))


def _starts_with(prefix: str) -> ColumnElement[bool]:
    """Returns a prefix condition, written as a range so that both databases use their index."""
    return (SPELLINGS.c.word >= prefix) & (SPELLINGS.c.word < prefix + "~")


def _article(rows: Iterable[Row[*tuple[Any, ...]]]) -> StoredArticle:
    return StoredArticle([_page(row) for row in rows])


def _page(row: Row[*tuple[Any, ...]]) -> StoredPage:
    parsed, source, path, terms, added_in, retired_in, changed_at, *_ = row
    page = Page.model_validate_json(parsed)
    return StoredPage(page, source, path, Terms.model_validate_json(terms), added_in, retired_in, changed_at)
