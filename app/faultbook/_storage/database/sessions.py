"""Stores which browsers are signed in or away at the provider, so that it holds on every server and across restarts."""

import time
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Table, delete, func, insert, or_, select

from faultbook._base.people import Person, name_key
from faultbook._storage.database.connection import Database
from faultbook._storage.database.people import Account
from faultbook._storage.database.tables import PENDING_SIGN_INS, PEOPLE, SESSIONS


class Session(NamedTuple):
    id: str
    person: Person | None
    """None if it was opened with a shared token."""


class Sessions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, session_id: str, seconds: int, account: Account) -> None:
        person = account.person
        named = {"name": person.name, "name_key": name_key(person.name), "role": person.role}
        owner = {} if person.is_shared else named
        self._add(SESSIONS, seconds, id=session_id, token_hash=account.token_hash, **owner)

    def find(self, possible_ids: Collection[str]) -> Session | None:
        """Returns the open session that has one of the ids. A person on the list has the role that it gives now."""
        query = (
            select(SESSIONS.c.id, SESSIONS.c.name, func.coalesce(PEOPLE.c.role, SESSIONS.c.role).label("role"))
            .outerjoin(PEOPLE, PEOPLE.c.token_hash == SESSIONS.c.token_hash)
            .where(SESSIONS.c.id.in_(possible_ids), SESSIONS.c.expires_at > int(time.time()))
            .where(or_(SESSIONS.c.token_hash.is_(None), PEOPLE.c.key.is_not(None)))
        )
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        return Session(row.id, Person(row.name, row.role) if row.name else None) if row else None

    def close(self, possible_ids: Collection[str]) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(SESSIONS).where(SESSIONS.c.id.in_(possible_ids)))

    def add_pending(self, pending_id: str, seconds: int, onward: str) -> None:
        self._add(PENDING_SIGN_INS, seconds, id=pending_id, onward=onward)

    def take_pending(self, pending_id: str) -> str | None:
        """Returns the page that a sign-in leads on to, to the first caller only."""
        pending = PENDING_SIGN_INS.c
        taking = delete(PENDING_SIGN_INS).where(pending.id == pending_id, pending.expires_at > int(time.time()))
        with self._database.transaction() as connection:
            onward: str | None = connection.scalar(taking.returning(pending.onward))
        return onward

    def _add(self, table: Table, seconds: int, **row: str | None) -> None:
        now = int(time.time())
        with self._database.transaction() as connection:
            connection.execute(delete(table).where(table.c.expires_at <= now))
            connection.execute(insert(table).values(expires_at=now + seconds, **row))
