"""Stores the editor's articles and their revisions."""

import hashlib
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from faultbook._base.languages import Language
from faultbook._base.results.writing import RevisionAction, WrittenState
from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import REVISIONS, WRITTEN_ARTICLES, WRITTEN_TEXTS


class StoredRevision(NamedTuple):
    number: int
    action: RevisionAction
    author: str
    saved_at: int
    digests: dict[Language, str]


class Head(NamedTuple):
    """What a change may alter of an article, apart from its text."""

    slug: str
    title: str = ""
    state: WrittenState = "draft"
    revision: int = 0
    published: int = 0
    """The revision that readers get, or 0."""
    group_id: str | None = None
    question_id: str | None = None


class NewRevision(NamedTuple):
    action: RevisionAction
    author: str
    texts: Mapping[Language, str]


_ARTICLE = WRITTEN_ARTICLES.c
_HEAD = [_ARTICLE[name] for name in Head._fields]
_REVISION = [REVISIONS.c[name] for name in StoredRevision._fields]
_WITH_REVISIONS = WRITTEN_ARTICLES.join(REVISIONS, REVISIONS.c.article_id == _ARTICLE.id)


class WrittenArticles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, head: Head, first: NewRevision) -> bool:
        """Stores a new article, unless its slug is taken."""
        statement = self._database.insert(WRITTEN_ARTICLES).values(**head._asdict(), synced=0).on_conflict_do_nothing()
        with self._database.transaction() as connection:
            return self._add_revision(connection, connection.scalar(statement.returning(_ARTICLE.id)), head, first)

    def change(self, slug: str, head: Head, revision: NewRevision) -> bool:
        """Stores the revision that `head` names, unless the one before it is no longer the latest."""
        is_unchanged = (_ARTICLE.slug == slug) & (_ARTICLE.revision == head.revision - 1)
        statement = update(WRITTEN_ARTICLES).where(is_unchanged).values(head._asdict())
        with self._database.transaction() as connection:
            return self._add_revision(connection, connection.scalar(statement.returning(_ARTICLE.id)), head, revision)

    def _add_revision(self, connection: Connection, article_id: int | None, head: Head, revision: NewRevision) -> bool:
        if article_id is None:
            return False
        digests = {language: hashlib.sha256(text.encode()).hexdigest() for language, text in revision.texts.items()}
        texts = [{"digest": digests[language], "markdown": text} for language, text in sorted(revision.texts.items())]
        connection.execute(self._database.insert(WRITTEN_TEXTS).on_conflict_do_nothing(), texts)
        stored = StoredRevision(head.revision, revision.action, revision.author, int(time.time()), digests)
        connection.execute(insert(REVISIONS).values(article_id=article_id, **stored._asdict()))
        return True

    def get(self, slug: str) -> tuple[Head, StoredRevision] | None:
        """Returns an article with its latest revision."""
        found = self._with_revision(_ARTICLE.revision, _ARTICLE.slug == slug) if slug.isprintable() else []
        return found[0] if found else None

    def listing(
        self, state: WrittenState | None = None, limit: int | None = None, offset: int = 0
    ) -> tuple[int, list[tuple[Head, StoredRevision]]]:
        """Lists articles with their latest revisions, newest first. A published one with a draft is in both states."""
        is_wanted = _ARTICLE.state == state if state else _ARTICLE.id.is_not(None)
        if state == "draft":
            is_wanted |= (_ARTICLE.published > 0) & (_ARTICLE.published < _ARTICLE.revision)
        with self._database.reading() as connection:
            total = connection.execute(select(func.count(_ARTICLE.id)).where(is_wanted)).scalar_one()
        return total, self._with_revision(_ARTICLE.revision, is_wanted, limit, offset)

    def published(self) -> list[tuple[Head, StoredRevision]]:
        """Returns the published articles, each with the revision that readers get."""
        return self._with_revision(_ARTICLE.published, _ARTICLE.published > 0)

    def _with_revision(
        self, number: ColumnElement[Any], condition: ColumnElement[bool], limit: int | None = None, offset: int = 0
    ) -> list[tuple[Head, StoredRevision]]:
        query = select(*_HEAD, *_REVISION).select_from(_WITH_REVISIONS).where(REVISIONS.c.number == number, condition)
        query = query.order_by(REVISIONS.c.saved_at.desc(), _ARTICLE.id.desc()).limit(limit).offset(offset)
        with self._database.reading() as connection:
            return [(Head(*row[: len(_HEAD)]), StoredRevision(*row[len(_HEAD) :])) for row in connection.execute(query)]

    def revisions(self, slug: str, newest: int, limit: int) -> list[StoredRevision]:
        """Returns an article's revisions from the number `newest` down."""
        query = select(*_REVISION).select_from(_WITH_REVISIONS).where(_ARTICLE.slug == slug)
        query = query.where(REVISIONS.c.number <= newest).order_by(REVISIONS.c.number.desc()).limit(limit)
        with self._database.reading() as connection:
            return [StoredRevision(*row) for row in connection.execute(query)]

    def text(self, digest: str) -> str:
        query = select(WRITTEN_TEXTS.c.markdown).where(WRITTEN_TEXTS.c.digest == digest)
        with self._database.reading() as connection:
            return str(connection.execute(query).scalar_one())

    def texts(self, revision: StoredRevision) -> dict[Language, str]:
        return {language: self.text(digest) for language, digest in sorted(revision.digests.items())}

    def served_revision(self, slug: str) -> int | None:
        with self._database.reading() as connection:
            return connection.scalar(select(_ARTICLE.synced).where(_ARTICLE.slug == slug)) or None

    def unsynced(self) -> list[Head]:
        """Returns the articles whose publication or withdrawal is stored, but may not have reached the pages."""
        with self._database.reading() as connection:
            return [
                Head(*row) for row in connection.execute(select(*_HEAD).where(_ARTICLE.synced != _ARTICLE.published))
            ]

    def note_synced(self, head: Head) -> None:
        """Notes that the pages are those of `head`, and that what it was written for has been answered."""
        is_it = _ARTICLE.slug == head.slug
        with self._database.transaction() as connection:
            connection.execute(update(WRITTEN_ARTICLES).where(is_it).values(synced=head.published))
            has_no_later_draft = is_it & (_ARTICLE.published == _ARTICLE.revision)
            connection.execute(
                update(WRITTEN_ARTICLES).where(has_no_later_draft).values(group_id=None, question_id=None)
            )
