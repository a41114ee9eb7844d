"""Stores the named people, each with a role and the hash of a token."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from faultbook._base.errors import InvalidInputError, NotFoundError
from faultbook._base.people import Person, Role, checked_name, name_key, roles_from
from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import PEOPLE, SESSIONS

# It lets secret scanners find a token, and keeps one from looking like a command's option.
_TOKEN_PREFIX = "fbk_"


class Account(NamedTuple):
    person: Person
    token_hash: str | None = None
    """Only a person on the list has one. Their sessions last as long as it does."""


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, role: Role) -> str:
        """Adds a person and returns their token, which cannot be had again."""
        name, token = checked_name(name), _new_token()
        row = {"key": name_key(name), "name": name, "role": role, "token_hash": hash_token(token)}
        adding = self._database.insert(PEOPLE).values(row).on_conflict_do_nothing().returning(PEOPLE.c.key)
        with self._database.transaction() as connection:
            if connection.scalar(adding) is None:
                raise InvalidInputError("“{name}” is already on the list. Letter case does not count.", name=name)
            # A session from the provider would keep the role that it began with.
            _end_sessions(connection, name)
        return token

    def replace_token(self, name: str) -> str:
        """Gives a person a new token and returns it. That ends their sessions."""
        token = _new_token()
        with self._database.transaction() as connection:
            _update(connection, name, token_hash=hash_token(token))
            _end_sessions(connection, name)
        return token

    def set_role(self, name: str, role: Role, *, keep_an_admin: bool = False) -> None:
        with self._database.transaction() as connection:
            if keep_an_admin and role != "admin":
                _refuse_the_last_admin(connection, name)
            _update(connection, name, role=role)

    def remove(self, name: str, *, keep_an_admin: bool = False) -> None:
        """Removes a person and ends their sessions, also those of someone whom only the provider knows."""
        with self._database.transaction() as connection:
            if keep_an_admin:
                _refuse_the_last_admin(connection, name)
            removed = connection.execute(delete(PEOPLE).where(_is_named(name))).rowcount
            if not _end_sessions(connection, name) and not removed:
                raise _not_listed(name)

    def everyone(self) -> list[Person]:
        with self._database.reading() as connection:
            rows = connection.execute(select(PEOPLE.c.name, PEOPLE.c.role).order_by(PEOPLE.c.key))
            return [Person(*row) for row in rows]

    def anyone_has(self, role: Role) -> bool:
        return self._find(PEOPLE.c.role.in_(roles_from(role))) is not None

    def named(self, name: str) -> Account | None:
        return self._find(_is_named(name))

    def with_token(self, token: str) -> Account | None:
        return self._find(PEOPLE.c.token_hash == hash_token(token)) if token.startswith(_TOKEN_PREFIX) else None

    def _find(self, condition: ColumnElement[bool]) -> Account | None:
        with self._database.reading() as connection:
            row = connection.execute(select(PEOPLE).where(condition).limit(1)).first()
        return Account(Person(row.name, row.role), row.token_hash) if row else None


def hash_token(token: str) -> str:
    """A person's token is 256 random bits, so its hash needs no salt and no slowness."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _new_token() -> str:
    return f"{_TOKEN_PREFIX}{secrets.token_hex(32)}"


def _is_named(name: str) -> ColumnElement[bool]:
    return PEOPLE.c.key == name_key(checked_name(name))


def _update(connection: Connection, name: str, **values: str) -> None:
    if not connection.execute(update(PEOPLE).where(_is_named(name)).values(values)).rowcount:
        raise _not_listed(name)


def _end_sessions(connection: Connection, name: str) -> int:
    return connection.execute(delete(SESSIONS).where(SESSIONS.c.name_key == name_key(name))).rowcount


def _refuse_the_last_admin(connection: Connection, name: str) -> None:
    """Locks the admins' rows, so that two admins cannot remove each other at once."""
    admins = select(PEOPLE.c.key).where(PEOPLE.c.role == "admin").order_by(PEOPLE.c.key).with_for_update()
    if connection.scalars(admins).all() == [name_key(name)]:
        raise InvalidInputError("“{name}” is the last admin. Make someone else an admin first.", name=name)


def _not_listed(name: str) -> NotFoundError:
    return NotFoundError("“{name}” is not on the list.", name=name)
