"""Stores readers' questions, each in the group of its error or search."""

import datetime
import time
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select, update

from faultbook._base.errors import UnavailableError
from faultbook._base.results.base import Environment
from faultbook._base.results.questions import Question
from faultbook._storage.database.connection import Database
from faultbook._storage.database.question_states import ANSWER, IS_WAITING, STATE_OF_QUESTION, settle_group
from faultbook._storage.database.tables import GROUPS, QUESTIONS, STATE
from faultbook._storage.database.unanswered import Report

_MOST_QUESTIONS = 5000
_MOST_SHOWN = 100

_GENERATION = select(STATE.c.generation).scalar_subquery()
_NEVER = 0
"""As a group's `asked_in`, this has the group matched again soon."""

InTransaction = Callable[[Connection], None]


class NewQuestion(NamedTuple):
    id: str
    text: str
    note: str
    environment: Environment
    was_altered: bool
    rejected: str | None


class StoredQuestions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, question: NewQuestion, report: Report, if_waiting: InTransaction) -> None:
        """Stores a question once and opens its group, without counting it as a report there.

        `if_waiting` is run unless the question was stored before, or an article chosen for the group answers it.
        """
        now = int(time.time())
        first = {"id": report.id, "kind": report.kind, "type": report.type, "message": report.message}
        group = self._database.insert(GROUPS).values(
            **first, state="open", environments=[], count=0, first_seen=now, last_seen=now, asked_in=_GENERATION
        )
        row = question._asdict() | {"environment": question.environment.model_dump(mode="json", exclude_defaults=True)}
        insertion = self._database.insert(QUESTIONS).values(
            **row, group_id=report.id, is_dismissed=False, asked_at=now, asked_in=_GENERATION
        )
        with self._database.transaction() as connection:
            if connection.scalar(insertion.on_conflict_do_nothing().returning(QUESTIONS.c.id)) is None:
                return
            connection.execute(
                group.on_conflict_do_update(index_elements=["id"], set_={"state": "open", "last_seen": now})
            )
            _make_room(connection, question.id)
            settle_group(connection, report.id, None)
            if connection.scalar(select(exists().where(QUESTIONS.c.id == question.id, IS_WAITING))):
                if_waiting(connection)

    def get(self, question_id: str) -> Question | None:
        return next(iter(self._where(QUESTIONS.c.id == question_id)), None) if question_id.isalnum() else None

    def of_group(self, group_id: str) -> list[Question]:
        """Returns the waiting questions first, and the newest first."""
        return self._where(QUESTIONS.c.group_id == group_id)

    def answer(self, slug: str, group_id: str, question_id: str | None) -> None:
        """Gives an article to a group, to its questions that wait or have its former answer, and to the one named."""
        closing = update(GROUPS).where(GROUPS.c.id == group_id).values(state="closed", chosen=slug, answered_by=slug)
        with self._database.transaction() as connection:
            former = connection.scalar(select(GROUPS.c.answered_by).where(GROUPS.c.id == group_id).with_for_update())
            connection.execute(closing)
            is_meant = IS_WAITING | (QUESTIONS.c.id == question_id) | (QUESTIONS.c.answered_by == (former or slug))
            change = update(QUESTIONS).where(QUESTIONS.c.group_id == group_id, is_meant)
            connection.execute(change.values(answered_by=slug, is_dismissed=False))

    def reject_answer(self, question: Question, if_waiting: InTransaction) -> None:
        """Has a question wait again, for any article but the one that answered it."""
        change = update(QUESTIONS).where(QUESTIONS.c.id == question.id, QUESTIONS.c.answered_by == question.answered_by)
        waiting = change.values(rejected=question.answered_by, answered_by=None, is_dismissed=False)
        opening = update(GROUPS).where(GROUPS.c.id == question.group_id).values(state="open", answered_by=None)
        with self._database.transaction() as connection:
            connection.execute(opening)
            if connection.execute(waiting.values(asked_in=_GENERATION)).rowcount:
                if_waiting(connection)

    def dismiss(self, question: Question) -> None:
        change = update(QUESTIONS).where(QUESTIONS.c.id == question.id)
        with self._database.transaction() as connection:
            connection.execute(update(GROUPS).where(GROUPS.c.id == question.group_id).values(asked_in=_NEVER))
            connection.execute(change.values(is_dismissed=True, answered_by=None))

    def delete(self, question: Question) -> None:
        with self._database.transaction() as connection:
            _delete_where(connection, QUESTIONS.c.id == question.id)

    def expire(self, before: datetime.datetime) -> None:
        with self._database.transaction() as connection:
            _delete_where(connection, QUESTIONS.c.asked_at < int(before.timestamp()))

    def _where(self, condition: ColumnElement[bool]) -> list[Question]:
        columns = [column for column in QUESTIONS.c if column is not QUESTIONS.c.answered_by]
        query = select(*columns, ANSWER.label("answered_by"), STATE_OF_QUESTION.label("state")).where(condition)
        query = query.order_by(IS_WAITING.desc(), QUESTIONS.c.asked_at.desc(), QUESTIONS.c.id).limit(_MOST_SHOWN)
        with self._database.reading() as connection:
            return [Question.model_validate(row) for row in connection.execute(query).mappings()]


def _make_room(connection: Connection, newest: str) -> None:
    """Deletes the oldest settled questions. A waiting one never gives way, so the newest is refused instead."""
    excess = connection.execute(select(func.count()).select_from(QUESTIONS)).scalar_one() - _MOST_QUESTIONS
    if excess <= 0:
        return
    settled = select(QUESTIONS.c.id).where(~IS_WAITING, QUESTIONS.c.id != newest).order_by(QUESTIONS.c.asked_at)
    if not (oldest := connection.scalars(settled.limit(excess)).all()):
        raise UnavailableError("Too many questions are waiting for the team already.")
    _delete_where(connection, QUESTIONS.c.id.in_(oldest))


def _delete_where(connection: Connection, condition: ColumnElement[bool]) -> None:
    """Deletes questions, and the groups that only they had made."""
    is_theirs = GROUPS.c.id.in_(select(QUESTIONS.c.group_id).where(condition))
    connection.execute(update(GROUPS).where(is_theirs).values(asked_in=_NEVER))
    connection.execute(delete(QUESTIONS).where(condition))
    connection.execute(delete(GROUPS).where(GROUPS.c.count == 0, GROUPS.c.id.not_in(select(QUESTIONS.c.group_id))))
