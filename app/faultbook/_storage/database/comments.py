"""Stores what readers wrote about articles."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, func, select

from faultbook._base.results.feedback import CommentKind
from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import COMMENTS

_MOST_COMMENTS = 5000
_NEWEST_FIRST = (COMMENTS.c.left_at.desc(), COMMENTS.c.id)


class StoredComment(NamedTuple):
    id: str
    slug: str
    kind: CommentKind
    text: str
    error: str | None
    left_at: int


class StoredComments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, comment: StoredComment) -> None:
        oldest = select(COMMENTS.c.id).order_by(*_NEWEST_FIRST).offset(_MOST_COMMENTS).correlate(None)
        with self._database.transaction() as connection:
            connection.execute(self._database.insert(COMMENTS).values(comment._asdict()).on_conflict_do_nothing())
            connection.execute(delete(COMMENTS).where(COMMENTS.c.id.in_(oldest)))

    def newest(self, limit: int) -> tuple[int, list[StoredComment]]:
        """Returns the number of all comments, and the newest of them."""
        with self._database.reading() as connection:
            total = connection.execute(select(func.count()).select_from(COMMENTS)).scalar_one()
            rows = connection.execute(select(COMMENTS).order_by(*_NEWEST_FIRST).limit(limit))
            return total, [StoredComment(*row) for row in rows]

    def delete(self, ids: Sequence[str]) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(COMMENTS).where(COMMENTS.c.id.in_([*filter(str.isalnum, ids)])))

    def expire(self, before: datetime.datetime) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(COMMENTS).where(COMMENTS.c.left_at < int(before.timestamp())))
