"""Unanswered errors and searches."""

import datetime
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from faultbook._results.base import Environment
from faultbook._results.feedback import Group, GroupKind, GroupList, GroupState
from faultbook._results.match import Verdict
from faultbook._store.database import Database
from faultbook._store.tables import GroupRow, State

# The newest have room of their own, or a table full of repeated failures could never admit another.
_MOST_FREQUENT, _MOST_RECENT = 4000, 1000
_MOST_ENVIRONMENTS = 12

_GENERATION = select(State.generation).scalar_subquery()
_BY_FREQUENCY = (GroupRow.count.desc(), GroupRow.last_seen.desc(), GroupRow.id)


class Sighting(NamedTuple):
    id: str
    kind: GroupKind
    type: str | None
    message: str
    verdict: Verdict | None = None
    environment: Environment | None = None


class Groups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, sightings: Sequence[Sighting], now: int) -> None:
        with self._database.transaction() as connection:
            # In one order, so that two servers never wait for each other's rows.
            counts = [self._add(connection, each, now) for each in sorted(sightings, key=lambda each: each.id)]
        if 1 in counts:
            self._make_room()

    def _add(self, connection: Connection, sighting: Sighting, now: int) -> int:
        first = {"id": sighting.id, "kind": sighting.kind, "type": sighting.type, "message": sighting.message}
        latest = {"verdict": sighting.verdict, "last_seen": now}
        insertion = self._database.insert(GroupRow).values(
            **first, **latest, state="open", environments=[], count=1, first_seen=now, asked_in=0
        )
        counting = insertion.on_conflict_do_update(index_elements=["id"], set_={**latest, "count": GroupRow.count + 1})
        count, state, environments = connection.execute(
            counting.returning(GroupRow.count, GroupRow.state, GroupRow.environments)
        ).one()
        changes: dict[str, Any] = {"environments": _counting_in(environments, sighting.environment)}
        if state == "closed":
            changes |= {"state": "open", "answered_by": None, "asked_in": _GENERATION}
        connection.execute(update(GroupRow).where(GroupRow.id == sighting.id).values(changes))
        return int(count)

    def _make_room(self) -> None:
        with self._database.transaction() as connection:
            kinds = select(GroupRow.kind).group_by(GroupRow.kind).having(func.count() > _MOST_FREQUENT + _MOST_RECENT)
            for kind in connection.scalars(kinds).all():
                ids = select(GroupRow.id).where(GroupRow.kind == kind).correlate(None)
                frequent = ids.order_by(*_BY_FREQUENCY).limit(_MOST_FREQUENT)
                recent = ids.order_by(GroupRow.last_seen.desc()).limit(_MOST_RECENT)
                connection.execute(
                    delete(GroupRow).where(
                        GroupRow.kind == kind, GroupRow.id.not_in(frequent), GroupRow.id.not_in(recent)
                    )
                )

    def listing(self, kind: GroupKind, state: GroupState, limit: int, offset: int) -> GroupList:
        wanted = (GroupRow.kind == kind) & (GroupRow.state == state)
        with self._database.reading() as connection:
            total = connection.execute(select(func.count()).where(wanted)).scalar_one()
        return GroupList(total=total, items=self._where(wanted, limit, offset))

    def get(self, group_id: str) -> Group | None:
        return next(iter(self._where(GroupRow.id == group_id, 1)), None) if group_id.isalnum() else None

    def last_asked_before(self, generation: int, limit: int) -> list[Group]:
        return self._where((GroupRow.state == "open") & (GroupRow.asked_in < generation), limit)

    def note_asked(self, group_id: str, generation: int, answered_by: str | None) -> None:
        change = update(GroupRow).where(GroupRow.id == group_id, GroupRow.state == "open")
        with self._database.transaction() as connection:
            connection.execute(
                change.values(asked_in=generation, answered_by=answered_by, state="closed" if answered_by else "open")
            )

    def set_state(self, group_id: str, state: GroupState) -> None:
        with self._database.transaction() as connection:
            connection.execute(update(GroupRow).where(GroupRow.id == group_id).values(state=state, answered_by=None))

    def delete(self, group_id: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(GroupRow).where(GroupRow.id == group_id))

    def expire(self, before: datetime.datetime) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(GroupRow).where(GroupRow.last_seen < int(before.timestamp())))

    def _where(self, condition: ColumnElement[bool], limit: int, offset: int = 0) -> list[Group]:
        query = select(GroupRow).where(condition).order_by(*_BY_FREQUENCY).limit(limit).offset(offset)
        with self._database.reading() as connection:
            return [Group.model_validate(row) for row in connection.execute(query).mappings()]


def _counting_in(seen: list[dict[str, Any]], environment: Environment | None) -> list[dict[str, Any]]:
    if not (known := environment and environment.model_dump(mode="json", exclude_defaults=True)):
        return seen
    others = [each for each in seen if each["environment"] != known]
    count = 1 + sum(each["count"] for each in seen if each["environment"] == known)
    counted = [*others[: _MOST_ENVIRONMENTS - 1], {"environment": known, "count": count}]
    return sorted(counted, key=lambda each: -each["count"])
