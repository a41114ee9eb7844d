"""Stores how each source's last sync went."""

import time
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select, union

from faultbook._storage.database.articles import IS_LIVE_FILE
from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import PAGES, SOURCES


class SourceRecord(NamedTuple):
    name: str
    web_url: str | None = None
    branch: str | None = None
    revision: str | None = None
    problem: str | None = None
    synced_at: int | None = None
    rewritten_at: int | None = None
    refused: int | None = None
    skipped: int | None = None


_RECORDS = select(*(SOURCES.c[name] for name in SourceRecord._fields))


class SourceRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> list[str]:
        """Returns every source's name. One that an earlier release ingested has pages but no record."""
        with self._database.reading() as connection:
            return sorted(connection.scalars(union(select(SOURCES.c.name), select(PAGES.c.source).where(IS_LIVE_FILE))))

    def recorded_names(self) -> list[str]:
        """Returns the names of the sources that have a record. Unlike `names`, it reads no page."""
        with self._database.reading() as connection:
            return sorted(connection.scalars(select(SOURCES.c.name)))

    def get(self, name: str) -> SourceRecord:
        with self._database.reading() as connection:
            return SourceRecord(*connection.execute(_RECORDS.where(SOURCES.c.name == name)).first() or [name])

    def note_sync(self, name: str, **values: str | int | None) -> None:
        self._set(name, synced_at=int(time.time()), problem=None, **values)

    def note_problem(self, name: str, problem: str) -> None:
        self._set(name, problem=problem)

    def note_rewrite(self, name: str) -> None:
        self._set(name, rewritten_at=int(time.time()))

    def delete(self, names: Collection[str]) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(SOURCES).where(SOURCES.c.name.in_(names)))

    def _set(self, name: str, **values: str | int | None) -> None:
        first = self._database.insert(SOURCES).values(name=name, **values)
        with self._database.transaction() as connection:
            connection.execute(first.on_conflict_do_update(index_elements=[SOURCES.c.name], set_=values))
