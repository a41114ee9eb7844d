"""Changes the stored articles: pages are staged out of sight, then published in one small transaction.

Everything here expects the writer's lock to be held.
"""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, update

from faultbook._base.batches import batches
from faultbook._storage.database.articles import IS_LIVE, IS_LIVE_FILE
from faultbook._storage.database.connection import Database
from faultbook._storage.database.moves import follow_moves
from faultbook._storage.database.tables import IMAGES, PAGES, SOURCES, SPELLINGS, STATE
from faultbook._storage.database.types import FileState, NewPage, Terms

_IDS_A_STATEMENT = 500
_TEXTS_A_STATEMENT = 50
# Far longer than any request, or than another server takes to notice a new generation.
_RETIRED_PAGES_LIVE_SECONDS = 600

_FILE_STATE = [PAGES.c[name] for name in FileState._fields]

_DIGESTS_THAT_HAVE_IMAGES = select(PAGES.c.digest).where(PAGES.c.digest.in_(select(IMAGES.c.digest).correlate(None)))


class Generation(NamedTuple):
    """A numbered state of the stored articles. Each publication raises the number by one."""

    library_id: str
    number: int
    purged_through: int
    reader_version: str


class Generations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def current(self) -> Generation:
        query = select(STATE.c.library_id, STATE.c.generation, STATE.c.purged_through, STATE.c.reader_version)
        with self._database.reading() as connection:
            return Generation(*connection.execute(query).one())

    def files(self) -> dict[int, FileState]:
        with self._database.reading() as connection:
            return {
                row[0]: FileState(*row[1:])
                for row in connection.execute(select(PAGES.c.id, *_FILE_STATE).where(IS_LIVE_FILE))
            }

    def texts(self, ids: Iterable[int]) -> Iterator[tuple[FileState, str, str | None]]:
        for batch in batches(ids, _IDS_A_STATEMENT):
            query = select(PAGES.c.text, PAGES.c.verification, *_FILE_STATE).where(PAGES.c.id.in_(batch))
            with self._database.reading() as connection:
                rows = connection.execute(query).all()
            yield from ((FileState(*row[2:]), row.text, row.verification) for row in rows)

    def wordings(self, ids: Iterable[int]) -> Iterator[tuple[int, str, str, Terms]]:
        """Yields the id, the path, the text and the terms of each page."""
        for batch in batches(ids, _TEXTS_A_STATEMENT):
            query = select(PAGES.c.id, PAGES.c.path, PAGES.c.text, PAGES.c.terms).where(PAGES.c.id.in_(batch))
            with self._database.reading() as connection:
                rows = connection.execute(query).all()
            yield from ((row.id, row.path, row.text, Terms.model_validate_json(row.terms)) for row in rows)

    def drop_stale_pages(self) -> None:
        """Drops the pages that an interrupted ingest staged, and those that were retired long ago."""
        generation = self.current()
        is_old = PAGES.c.retired_at < int(time.time()) - _RETIRED_PAGES_LIVE_SECONDS
        with self._database.transaction() as connection:
            connection.execute(delete(PAGES).where(PAGES.c.added_in > generation.number))
            if purged := connection.scalar(select(func.max(PAGES.c.retired_in)).where(is_old)):
                connection.execute(delete(PAGES).where(is_old))
                connection.execute(update(STATE).values(purged_through=max(purged, generation.purged_through)))
                connection.execute(delete(IMAGES).where(IMAGES.c.digest.not_in(_DIGESTS_THAT_HAVE_IMAGES)))

    def stage(self, pages: list[NewPage]) -> list[int]:
        """Stores pages that stay invisible until `publish`, and returns their ids."""
        added_in = self.current().number + 1
        rows = [
            page.file._asdict()
            | {"text": page.text, "verification": page.verification, "parsed": page.parsed, "terms": page.terms}
            | {"added_in": added_in}
            for page in pages
        ]
        words = set[str]().union(*(page.spellings for page in pages))
        images = [
            {"digest": page.file.digest, "name": name, "data": data}
            for page in pages
            for name, data in page.images.items()
        ]
        with self._database.transaction() as connection:
            if images:
                connection.execute(self._database.insert(IMAGES).on_conflict_do_nothing(), images)
            if words:
                connection.execute(
                    self._database.insert(SPELLINGS).on_conflict_do_nothing(), [{"word": w} for w in words]
                )
            ids = list(connection.scalars(insert(PAGES).returning(PAGES.c.id, sort_by_parameter_order=True), rows))
            cases = [
                row | {"slug": key, "parsed": parsed, "terms": terms, "text": "", "verification": None, "case_of": id_}
                for page, row, id_ in zip(pages, rows, ids, strict=True)
                for key, parsed, terms in page.cases
            ]
            if cases:
                connection.execute(insert(PAGES), cases)
        return ids

    def unstage(self, ids: Collection[int]) -> None:
        for batch in batches(ids, _IDS_A_STATEMENT):
            with self._database.transaction() as connection:
                connection.execute(delete(PAGES).where(_with_their_cases(batch)))

    def restamp(self, stamps: Mapping[int, str]) -> None:
        if stamps:
            statement = update(PAGES).where(PAGES.c.id == bindparam("page")).values(stamp=bindparam("new"))
            with self._database.transaction() as connection:
                connection.execute(statement, [{"page": page, "new": stamp} for page, stamp in stamps.items()])

    def rename_sources(self, old: Collection[str], new: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(update(PAGES).where(PAGES.c.source.in_(old)).values(source=new))
            connection.execute(delete(SOURCES).where(SOURCES.c.name.in_(old)))

    def publish(self, *, retired: Collection[int], reader_version: str, moves: Mapping[str, str]) -> None:
        """Makes the staged pages live and retires those `retired`. `moves` has articles' new slugs by their old."""
        number = self.current().number + 1
        with self._database.transaction() as connection:
            for batch in batches(retired, _IDS_A_STATEMENT):
                retirement = update(PAGES).values(retired_in=number, retired_at=int(time.time()))
                connection.execute(retirement.where(_with_their_cases(batch)))
            connection.execute(update(STATE).values(generation=number, reader_version=reader_version))
            follow_moves(self._database, connection, moves)

    def slugs(self) -> list[str]:
        return self._slugs(IS_LIVE)

    def slugs_changed_since(self, number: int) -> list[str]:
        retired = self._slugs((PAGES.c.retired_at > 0) & (PAGES.c.retired_in > number))
        return sorted({*retired, *self._slugs(PAGES.c.added_in > number)})

    def _slugs(self, condition: ColumnElement[bool]) -> list[str]:
        with self._database.reading() as connection:
            return sorted(set(connection.scalars(select(PAGES.c.slug).where(condition))))

    def page_ids(self, slugs: Collection[str]) -> dict[str, list[int]]:
        """Returns the ids of the pages of each live article among a few `slugs`."""
        query = select(PAGES.c.slug, PAGES.c.id).where(IS_LIVE, PAGES.c.slug.in_(slugs))
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(PAGES.c.slug, PAGES.c.language)).all()
        return {slug: [row.id for row in pages] for slug, pages in groupby(rows, lambda row: row.slug)}

    def terms(self, slugs: Iterable[str]) -> Iterator[tuple[str, dict[int, Terms]]]:
        """Yields the slug of each live article among `slugs`, with its pages' terms by page id."""
        for batch in batches(slugs, _IDS_A_STATEMENT):
            query = select(PAGES.c.slug, PAGES.c.id, PAGES.c.terms).where(IS_LIVE, PAGES.c.slug.in_(batch))
            with self._database.reading() as connection:
                rows = sorted(connection.execute(query.order_by(PAGES.c.language)), key=lambda row: row.slug)
            for slug, pages in groupby(rows, lambda row: row.slug):
                yield slug, {row.id: Terms.model_validate_json(row.terms) for row in pages}


def _with_their_cases(ids: Collection[int]) -> ColumnElement[bool]:
    return PAGES.c.id.in_(ids) | PAGES.c.case_of.in_(ids)
