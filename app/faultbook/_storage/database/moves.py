"""Lets what is keyed by an article's slug follow it to a new one: addresses, votes, notes, comments and answers."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Column, Connection, delete, exists, select, update

from faultbook._base.batches import batches
from faultbook._storage.database.articles import IS_LIVE
from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import COMMENTS, GROUPS, PAGES, QUESTIONS, REDIRECTS, TEAM_NOTES, VOTES

_SLUGS_A_STATEMENT = 500


def follow_moves(database: Database, connection: Connection, moves: Mapping[str, str]) -> None:
    """Takes the new slugs by the old, in the transaction that has just published the pages."""
    votes = [
        vote | {"slug": moves[vote["slug"]], "salt": vote["salt"] or vote["slug"]}
        for vote in _take_out(connection, VOTES.c.slug, moves)
    ]
    notes = [note | {"slug": moves[note["slug"]]} for note in _take_out(connection, TEAM_NOTES.c.slug, moves)]
    earlier = {row["slug"]: moves[row["target"]] for row in _take_out(connection, REDIRECTS.c.target, moves)}
    redirects = [{"slug": slug, "target": target} for slug, target in {**earlier, **moves}.items()]
    for table, rows in ((VOTES, votes), (REDIRECTS, redirects)):
        if rows:
            connection.execute(database.insert(table).on_conflict_do_nothing(), rows)
    if notes:
        # A note that a removed article left at the new slug gives way.
        moved = database.insert(TEAM_NOTES)
        in_its_place = moved.on_conflict_do_update(index_elements=TEAM_NOTES.primary_key, set_=dict(moved.excluded))
        connection.execute(in_its_place, notes)
    connection.execute(delete(REDIRECTS).where(exists().where(IS_LIVE, PAGES.c.slug == REDIRECTS.c.slug)))
    for column in (GROUPS.c.chosen, QUESTIONS.c.answered_by, QUESTIONS.c.rejected, COMMENTS.c.slug) if moves else ():
        _rename(connection, column, moves)


def _rename(connection: Connection, column: Column[str], moves: Mapping[str, str]) -> None:
    table = column.table
    for row_id, slug in connection.execute(select(table.c.id, column).where(column.is_not(None))).all():
        if slug in moves:
            connection.execute(update(table).where(table.c.id == row_id).values({column: moves[slug]}))


def _take_out(connection: Connection, column: Column[str], moves: Mapping[str, str]) -> list[dict[str, Any]]:
    """Deletes and returns the rows of all moved slugs before any is put back, as two articles may swap theirs."""
    table, rows = column.table, []
    for slugs in batches(moves, _SLUGS_A_STATEMENT):
        rows += [row._asdict() for row in connection.execute(delete(table).where(column.in_(slugs)).returning(table))]
    return rows
