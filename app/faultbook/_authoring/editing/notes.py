"""Writes team notes on the articles that a folder, a repository or a pack owns."""

import time

from faultbook._authoring.editing.typed_text import storable
from faultbook._base.errors import ConflictError, NotFoundError
from faultbook._base.limits import NOTE_BYTES
from faultbook._base.results.team_note import TeamNote
from faultbook._sources.locations import EDITOR
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.team_notes import StoredNote
from faultbook._storage.database.types import StoredArticle


class NoteWriting:
    def __init__(self, articles: Articles) -> None:
        self._notes = articles.notes
        self._articles = articles

    def get(self, slug: str, case: str | None = None) -> TeamNote | None:
        """Returns the note on an article, or on the case that has this anchor in any of its languages."""
        note = self._find(self._article(slug), case)
        return note.shown(case or None) if note.revision else None

    def set(
        self, slug: str, markdown: str, *, author: str, revision: int = 0, case: str | None = None
    ) -> TeamNote | None:
        """Replaces the note whose revision is given, 0 if there is none yet. An empty text removes it.

        Raises ConflictError if that revision is stale, or if the editor owns the article.
        """
        article, text = self._article(slug), storable(markdown, NOTE_BYTES).strip()
        if text and article.pages[0].source == EDITOR:
            raise ConflictError("This article was written here, so it takes no note. Edit it instead.")
        old = self._find(article, case)
        new = old._replace(markdown=text, author=author, saved_at=int(time.time()))
        if revision != old.revision or not self._notes.replace(new):
            raise ConflictError("Someone has changed this note since you read it. Read it again, then save.")
        return self.get(slug, case)

    def _article(self, slug: str) -> StoredArticle:
        if article := self._articles.get_or_follow(slug):
            return article
        raise NotFoundError("There is no article with that slug.")

    def _find(self, article: StoredArticle, case: str | None) -> StoredNote:
        """Returns the stored note, or else an empty one of revision 0."""
        notes = {note.case_id: note for note in self._notes.of([article.slug])}
        blank = StoredNote(article.slug, "", "", "", "", 0, 0)
        if not case:
            return notes.get("", blank)
        for page in (page for stored in article.pages for page in self._articles.cases_of(stored)):
            if page.place and page.place.anchor == case:
                return notes.get(page.place.id, blank)._replace(case_id=page.place.id, case_title=page.title)
        if case in notes:
            return notes[case]
        raise NotFoundError("The article has no such case.")
