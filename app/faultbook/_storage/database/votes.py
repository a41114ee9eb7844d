"""Stores readers' votes on articles."""

import datetime
from typing import NamedTuple

from sqlalchemy import case, delete, func, select, tuple_

from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import VOTES

_MOST_VOTES = 50_000
_MOST_ERRORS = 3


class Vote(NamedTuple):
    slug: str
    error_id: str
    """This is empty where no error was asked about."""
    reader: str
    helpful: bool
    error: str | None
    cast_at: int
    salt: str | None = None


class VoteCount(NamedTuple):
    slug: str
    fixed: int
    rejected: int


class Votes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def cast(self, vote: Vote) -> None:
        """Stores a vote, and drops the same reader's votes for the other side."""
        first = self._database.insert(VOTES).values(vote._asdict())
        later = {"helpful": vote.helpful, "cast_at": vote.cast_at, "error": func.coalesce(VOTES.c.error, vote.error)}
        key = (VOTES.c.slug, VOTES.c.error_id, VOTES.c.reader)
        is_same_reader = (VOTES.c.slug == vote.slug) & (VOTES.c.reader == vote.reader)
        oldest = select(*key).order_by(VOTES.c.cast_at.desc()).offset(_MOST_VOTES).correlate(None)
        with self._database.transaction() as connection:
            connection.execute(first.on_conflict_do_update(index_elements=key, set_=later))
            connection.execute(delete(VOTES).where(is_same_reader, VOTES.c.helpful != vote.helpful))
            connection.execute(delete(VOTES).where(tuple_(*key).in_(oldest)))

    def former_salt(self, slug: str) -> str | None:
        """Returns the slug under which the article's voters were hashed, if it has moved since."""
        with self._database.reading() as connection:
            return connection.scalars(select(func.min(VOTES.c.salt)).where(VOTES.c.slug == slug)).first()

    def most_rejected(self, limit: int) -> list[VoteCount]:
        """Returns the articles that the most readers rejected.

        It counts readers, not votes. A reader with stored votes on both sides counts as rejecting.
        """
        rejects = func.max(case((VOTES.c.helpful, 0), else_=1)).label("rejects")
        readers = select(VOTES.c.slug, rejects).group_by(VOTES.c.slug, VOTES.c.reader).subquery()
        rejected = func.sum(readers.c.rejects)
        fixed = func.count() - rejected
        query = select(readers.c.slug, fixed, rejected).group_by(readers.c.slug).having(rejected > 0)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(rejected.desc(), fixed, readers.c.slug).limit(limit))
            return [VoteCount(*row) for row in rows]

    def errors_rejected_for(self, slug: str) -> list[str]:
        error = func.min(VOTES.c.error)
        query = select(error).where(VOTES.c.slug == slug, ~VOTES.c.helpful).group_by(VOTES.c.error_id)
        with self._database.reading() as connection:
            commonest = query.having(error.is_not(None)).order_by(func.count().desc(), error).limit(_MOST_ERRORS)
            return [str(each) for each in connection.scalars(commonest)]

    def expire(self, before: datetime.datetime) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(VOTES).where(VOTES.c.cast_at < int(before.timestamp())))
