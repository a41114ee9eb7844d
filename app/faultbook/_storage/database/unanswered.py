"""Stores unanswered errors and searches, in groups with a count."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, RowMapping, delete, func, select, update

from faultbook._base.results.base import Environment
from faultbook._base.results.feedback import Group, GroupKind, GroupList, GroupState
from faultbook._base.results.match import Verdict
from faultbook._storage.database.connection import Database
from faultbook._storage.database.question_states import GROUPS_WAITED_FOR, IS_WAITING, settle_group
from faultbook._storage.database.tables import GROUPS, QUESTIONS

# The newest have room of their own, or a table full of repeated failures could never admit another.
_MOST_FREQUENT, _MOST_RECENT = 4000, 1000
_MOST_ENVIRONMENTS = 12
_MOST_QUESTIONS_LISTED = 10

_NOT_DISMISSED = GROUPS.c.state != "dismissed"
_BY_FREQUENCY = (GROUPS.c.count.desc(), GROUPS.c.last_seen.desc(), GROUPS.c.id)
_IS_WAITED_FOR = GROUPS.c.id.in_(GROUPS_WAITED_FOR)
_BY_URGENCY = (_IS_WAITED_FOR.desc(), *_BY_FREQUENCY)


class Report(NamedTuple):
    id: str
    kind: GroupKind
    type: str | None
    message: str
    verdict: Verdict | None = None
    environment: Environment | None = None


class Counted(NamedTuple):
    times: int
    type: str | None
    message: str


class Groups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, reports: Sequence[Report], now: int, generation: int) -> None:
        """Counts reports that got no answer from that generation of the articles, or from a later one."""
        with self._database.transaction() as connection:
            # In one order, so that two servers never wait for each other's rows.
            ordered = sorted(reports, key=lambda each: each.id)
            counts = [self._add(connection, each, now, generation) for each in ordered]
        if 1 in counts:
            self._make_room()

    def _add(self, connection: Connection, report: Report, now: int, generation: int) -> int:
        """Counts one report in its group, reopens the group if a match had closed it, and returns its new count."""
        first = {"id": report.id, "kind": report.kind, "type": report.type, "message": report.message}
        latest = {"verdict": report.verdict, "last_seen": now, "asked_in": generation}
        insertion = self._database.insert(GROUPS).values(
            **first, **latest, state="open", environments=[], count=1, first_seen=now
        )
        counting = insertion.on_conflict_do_update(index_elements=["id"], set_={**latest, "count": GROUPS.c.count + 1})
        count, state, environments = connection.execute(
            counting.returning(GROUPS.c.count, GROUPS.c.state, GROUPS.c.environments)
        ).one()
        # Until its first report, a group may have had only the words of a question.
        changes: dict[str, Any] = first if count == 1 else {}
        changes |= {"environments": _with_environment_counted(environments, report.environment)}
        connection.execute(update(GROUPS).where(GROUPS.c.id == report.id).values(changes))
        if state == "closed":
            settle_group(connection, report.id, None)
        return int(count)

    def _make_room(self) -> None:
        """Deletes the groups that are neither among the commonest nor among the newest, and have no question."""
        with self._database.transaction() as connection:
            kinds = select(GROUPS.c.kind).group_by(GROUPS.c.kind).having(func.count() > _MOST_FREQUENT + _MOST_RECENT)
            for kind in connection.scalars(kinds).all():
                ids = select(GROUPS.c.id).where(GROUPS.c.kind == kind).correlate(None)
                frequent = ids.order_by(*_BY_FREQUENCY).limit(_MOST_FREQUENT)
                recent = ids.order_by(GROUPS.c.last_seen.desc()).limit(_MOST_RECENT)
                unwanted = (GROUPS.c.id.not_in(kept) for kept in (frequent, recent, select(QUESTIONS.c.group_id)))
                connection.execute(delete(GROUPS).where(GROUPS.c.kind == kind, *unwanted))

    def listing(self, kind: GroupKind, state: GroupState, limit: int, offset: int) -> GroupList:
        """Lists the groups with waiting questions first. Those of searches are listed with the errors too."""
        is_listed = (GROUPS.c.kind == kind) | _IS_WAITED_FOR if kind == "error" else GROUPS.c.kind == kind
        wanted = is_listed & (GROUPS.c.state == state)
        with self._database.reading() as connection:
            total = connection.execute(select(func.count()).select_from(GROUPS).where(wanted)).scalar_one()
        return GroupList(total=total, items=self._groups_where(wanted, limit, offset))

    def get(self, group_id: str) -> Group | None:
        return next(iter(self._groups_where(GROUPS.c.id == group_id, 1)), None) if group_id.isalnum() else None

    def commonest_if_any_is_new(self, since: int, until: int, limit: int) -> list[Counted]:
        """Returns the commonest open errors seen since then, or none unless one was first seen in that span."""
        is_open = (GROUPS.c.kind == "error") & (GROUPS.c.state == "open") & (GROUPS.c.count > 0)
        new = select(GROUPS.c.id).where(is_open, GROUPS.c.first_seen >= since, GROUPS.c.first_seen < until)
        query = select(GROUPS.c.count, GROUPS.c.type, GROUPS.c.message).where(is_open, GROUPS.c.last_seen >= since)
        with self._database.reading() as connection:
            if connection.scalar(new.limit(1)) is None:
                return []
            return [Counted(*row) for row in connection.execute(query.order_by(*_BY_FREQUENCY).limit(limit))]

    def last_asked_before(self, generation: int, limit: int, only: str | None = None) -> list[tuple[Group, int]]:
        """Returns the most urgent groups that are due to be asked again, each with its last generation."""
        query = select(GROUPS).where(_NOT_DISMISSED, GROUPS.c.asked_in < generation)
        query = query.where(GROUPS.c.id == only) if only else query
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(*_BY_URGENCY).limit(limit)).mappings().all()
            return list(zip(_with_questions(connection, rows), (row["asked_in"] for row in rows), strict=True))

    def note_answers(self, answers: Mapping[str, str | None], generation: int) -> None:
        """Closes each group, given by id, with its article's slug, or opens it if there is none or a reader waits."""
        with self._database.transaction() as connection:
            for group_id, slug in sorted(answers.items()):
                change = update(GROUPS).where(GROUPS.c.id == group_id, _NOT_DISMISSED)
                if connection.execute(change.values(asked_in=generation)).rowcount:
                    settle_group(connection, group_id, slug)

    def set_state(self, group_id: str, state: GroupState) -> None:
        """Dismisses or reopens a group, and with it those of its questions that have no answer."""
        change = update(GROUPS).where(GROUPS.c.id == group_id).values(state=state, answered_by=None, chosen=None)
        questions = update(QUESTIONS).where(QUESTIONS.c.group_id == group_id)
        with self._database.transaction() as connection:
            connection.execute(change)
            connection.execute(questions.values(is_dismissed=state == "dismissed"))

    def delete(self, group_id: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(GROUPS).where(GROUPS.c.id == group_id))
            connection.execute(delete(QUESTIONS).where(QUESTIONS.c.group_id == group_id))

    def expire(self, before: datetime.datetime) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(GROUPS).where(GROUPS.c.last_seen < int(before.timestamp())))

    def _groups_where(self, condition: ColumnElement[bool], limit: int, offset: int = 0) -> list[Group]:
        query = select(GROUPS).where(condition).order_by(*_BY_URGENCY).limit(limit).offset(offset)
        with self._database.reading() as connection:
            return _with_questions(connection, connection.execute(query).mappings().all())


def _with_questions(connection: Connection, rows: Sequence[RowMapping]) -> list[Group]:
    waiting: dict[str, list[RowMapping]] = {row["id"]: [] for row in rows}
    query = select(QUESTIONS).where(QUESTIONS.c.group_id.in_(waiting), IS_WAITING)
    for question in connection.execute(query.order_by(QUESTIONS.c.asked_at.desc())).mappings() if rows else ():
        waiting[question["group_id"]].append(question)
    return [_group(row, waiting[row["id"]]) for row in rows]


def _group(row: RowMapping, questions: list[RowMapping]) -> Group:
    """A group that only questions have reported counts once, and has their environment."""
    asked_in = [{"environment": each["environment"], "count": 1} for each in questions if each["environment"]]
    reports = {"count": max(row["count"], 1), "environments": row["environments"] or asked_in[:1]}
    listed = {"open_questions": len(questions), "questions": questions[:_MOST_QUESTIONS_LISTED]}
    return Group.model_validate({**row, **reports, **listed})


def _with_environment_counted(seen: list[dict[str, Any]], environment: Environment | None) -> list[dict[str, Any]]:
    if not (known := environment and environment.model_dump(mode="json", exclude_defaults=True)):
        return seen
    others = [each for each in seen if each["environment"] != known]
    count = 1 + sum(each["count"] for each in seen if each["environment"] == known)
    counted = [*others[: _MOST_ENVIRONMENTS - 1], {"environment": known, "count": count}]
    return sorted(counted, key=lambda each: -each["count"])
