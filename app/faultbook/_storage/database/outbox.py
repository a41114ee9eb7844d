"""Stores each notification for each receiver until it is sent, by whichever server claims it."""

import datetime
import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, Update, delete, func, select, update

from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import OUTBOX

DAY = 24 * 3600

_LEASE_SECONDS = 120
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 2, 3600
_TRIED_FOR_SECONDS = DAY
_KEPT_SECONDS = 8 * DAY


class Message(NamedTuple):
    key: str
    """A receiver gets one message with this key, however often it is queued."""
    title: str
    body: str


class Claim(NamedTuple):
    message: Message
    receiver: str
    queued_at: int
    attempts: int


class Failure(NamedTuple):
    unsent: int
    since: int


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def queue(self, message: Message, receivers: Iterable[str], now: int) -> None:
        with self._database.transaction() as connection:
            self.queue_in(connection, message, receivers, now)

    def queue_in(self, connection: Connection, message: Message, receivers: Iterable[str], now: int) -> None:
        row = {**message._asdict(), "queued_at": now, "due_at": now, "attempts": 0}
        for receiver in receivers:
            connection.execute(self._database.insert(OUTBOX).values(**row, receiver=receiver).on_conflict_do_nothing())

    def claim(self, receiver: str, now: int) -> Claim | None:
        """Takes the receiver's oldest due message, which is due again if its lease ends with nothing noted."""
        due = select(OUTBOX).where(OUTBOX.c.receiver == receiver, OUTBOX.c.due_at <= now)
        with self._database.reading() as connection:
            row = connection.execute(due.order_by(OUTBOX.c.attempts, OUTBOX.c.queued_at).limit(1)).first()
        if row is None:
            return None
        claim = Claim(Message(row.key, row.title, row.body), receiver, row.queued_at, row.attempts + 1)
        lease = _change_of(claim).where(OUTBOX.c.attempts == row.attempts, OUTBOX.c.due_at <= now)
        with self._database.transaction() as connection:
            is_ours = connection.execute(lease.values(attempts=claim.attempts, due_at=now + _LEASE_SECONDS)).rowcount
        return claim if is_ours else None

    def note_sent(self, claim: Claim, now: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(_change_of(claim).values(sent_at=now, failed_at=None, due_at=None, body=""))

    def note_failure(self, claim: Claim, now: int) -> None:
        """Has the message tried again after twice the last pause, or gives it up."""
        pause = min(_FIRST_PAUSE_SECONDS * 2 ** (claim.attempts - 1), _LONGEST_PAUSE_SECONDS)
        is_given_up = now - claim.queued_at >= _TRIED_FOR_SECONDS
        outcome = {"due_at": None, "body": ""} if is_given_up else {"due_at": now + pause}
        change = _change_of(claim).where(OUTBOX.c.attempts == claim.attempts, OUTBOX.c.sent_at.is_(None))
        with self._database.transaction() as connection:
            connection.execute(change.values({"failed_at": now, **outcome}))

    def failure_of(self, receiver: str) -> Failure | None:
        """Counts the messages that have failed since the receiver last took one."""
        is_theirs = OUTBOX.c.receiver == receiver
        last_sent = select(func.coalesce(func.max(OUTBOX.c.sent_at), 0)).where(is_theirs).correlate(None)
        query = select(func.count(), func.min(OUTBOX.c.queued_at))
        with self._database.reading() as connection:
            row = connection.execute(query.where(is_theirs, OUTBOX.c.failed_at >= last_sent.scalar_subquery())).one()
        return Failure(*row) if row[0] else None

    def last_queued(self, key_prefix: str, receiver: str) -> int | None:
        query = select(func.max(OUTBOX.c.queued_at)).where(OUTBOX.c.receiver == receiver)
        with self._database.reading() as connection:
            return connection.scalars(query.where(OUTBOX.c.key.startswith(key_prefix))).first()

    def cancel(self, key_prefix: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(OUTBOX).where(OUTBOX.c.key.startswith(key_prefix), OUTBOX.c.sent_at.is_(None)))

    def expire(self, before: datetime.datetime) -> None:
        """Deletes old rows. Those of the last days say which digests were sent, and which receivers fail."""
        oldest = max(int(before.timestamp()), int(time.time()) - _KEPT_SECONDS)
        with self._database.transaction() as connection:
            connection.execute(delete(OUTBOX).where(OUTBOX.c.queued_at < oldest))


def _change_of(claim: Claim) -> Update:
    return update(OUTBOX).where(OUTBOX.c.key == claim.message.key, OUTBOX.c.receiver == claim.receiver)
