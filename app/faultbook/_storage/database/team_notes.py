"""Stores team notes."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from faultbook._articles.page import Page
from faultbook._base.dates import stored_moment
from faultbook._base.results.team_note import TeamNote
from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import TEAM_NOTES


class StoredNote(NamedTuple):
    slug: str
    case_id: str
    """This and `case_title` are empty in a note on the whole article."""
    case_title: str
    markdown: str
    author: str
    saved_at: int
    revision: int

    def shown(self, anchor: str | None = None) -> TeamNote:
        """`anchor` is that of its case in the page with which it is shown, if that page has the case."""
        updated = stored_moment(self.saved_at)
        return TeamNote(
            markdown=self.markdown,
            author=self.author,
            updated=updated,
            revision=self.revision,
            case=anchor or self.case_id or None,
            case_title=self.case_title or None,
        )


class FoundNotes:
    """The notes on a few articles."""

    def __init__(self, notes: Iterable[StoredNote]) -> None:
        self._notes = {(note.slug, note.case_id): note for note in notes}

    def on(self, page: Page) -> TeamNote | None:
        """Returns the note to show with an answer. A case with a note of its own gets its article's after that."""
        general = self._notes.get((page.slug, ""))
        if not (page.place and (own := self._notes.get((page.slug, page.place.id)))):
            return general.shown() if general else None
        if general:
            authors = ", ".join(dict.fromkeys([own.author, general.author]))
            own = own._replace(markdown=f"{own.markdown}\n\n{general.markdown}", author=authors)
        return own.shown(page.place.anchor)


_NOTE = TEAM_NOTES.c
_ALL = (
    select(*(_NOTE[name] for name in StoredNote._fields)).where(_NOTE.markdown != "").order_by(*TEAM_NOTES.primary_key)
)
_BY_SLUGS = _ALL.where(_NOTE.slug.in_(bindparam("slugs", expanding=True)))


class TeamNotes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, slugs: Collection[str]) -> list[StoredNote]:
        if not slugs:
            return []
        with self._database.reading() as connection:
            return [StoredNote(*row) for row in connection.execute(_BY_SLUGS, {"slugs": list(slugs)})]

    def all(self) -> list[StoredNote]:
        with self._database.reading() as connection:
            return [StoredNote(*row) for row in connection.execute(_ALL)]

    def replace(self, note: StoredNote) -> bool:
        """Stores a note in place of the revision that it names, 0 for none, unless that is no longer the latest.

        An emptied note keeps its row, so that no revision's number comes twice.
        """
        changed = note._asdict() | {"revision": _NOTE.revision + 1}
        is_it = (_NOTE.slug == note.slug) & (_NOTE.case_id == note.case_id) & (_NOTE.revision == note.revision)
        first = self._database.insert(TEAM_NOTES).values(note._replace(revision=1)._asdict())
        statement = (
            update(TEAM_NOTES).where(is_it).values(changed)
            if note.revision
            else first.on_conflict_do_update(
                index_elements=TEAM_NOTES.primary_key, set_=changed, where=_NOTE.markdown == ""
            )
        )
        with self._database.transaction() as connection:
            return connection.scalar(statement.returning(_NOTE.revision)) is not None
