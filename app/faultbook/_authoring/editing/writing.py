"""Creates, changes, publishes and withdraws the editor's articles."""

import posixpath
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress

from faultbook._authoring.editing.images import image_name, image_names_in
from faultbook._authoring.editing.notes import NoteWriting
from faultbook._authoring.editing.slugs import checked_slug, is_provisional, slugs_for
from faultbook._authoring.editing.texts import Glance, check_publishable, glance_at
from faultbook._authoring.editing.typed_text import storable
from faultbook._base.dates import stored_moment
from faultbook._base.errors import ConflictError, InvalidInputError, NotFoundError, TooLargeError
from faultbook._base.languages import Language
from faultbook._base.limits import ARTICLE_BYTES, ARTICLE_IMAGES, PAGE_SIZE, UNUSED_IMAGES
from faultbook._base.packs import pack_of
from faultbook._base.results.writing import (
    Revision,
    RevisionAction,
    RevisionList,
    RevisionSummary,
    WrittenArticle,
    WrittenList,
    WrittenState,
    WrittenSummary,
)
from faultbook._logs.reader_config import ReaderConfig
from faultbook._search.written_links import named_in_link
from faultbook._sources.ingester import Ingester
from faultbook._sources.locations import EDITOR, place_of
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.connection import Database
from faultbook._storage.database.written_articles import Head, NewRevision, StoredRevision, WrittenArticles
from faultbook._storage.database.written_images import WrittenImages

_LONGEST_ID = 200
_RECENT = 10
_STALE = "Someone has changed this article since you read it. Read it again, then save."


class Writing:
    """Every change is a new revision of the whole article, and names the revision that it is based on.

    A stale revision, a slug that is taken and an article of another source raise ConflictError. A text that cannot be
    published raises InvalidInputError. Nothing is stored then. `notes` holds the team notes on other sources' articles.
    """

    def __init__(self, database: Database, ingester: Ingester, reader_config: ReaderConfig) -> None:
        self._written = WrittenArticles(database)
        self._images = WrittenImages(database)
        self._articles = Articles(database)
        self._ingester = ingester
        self._reader_config = reader_config
        self.notes = NoteWriting(self._articles)

    def create(
        self,
        markdown: str,
        *,
        author: str,
        publish: bool,
        slug: str | None = None,
        language: Language | None = None,
        group_id: str | None = None,
        question_id: str | None = None,
        once: bool = False,
    ) -> WrittenArticle:
        """Stores a new article. Without a slug, here or in the front matter, it gets a free one from its title.

        The group and the question are remembered, and are answered when it is published. With `once`, a repeat of
        a recent call, as after a double click, returns the first one's article.
        """
        text = storable(markdown, ARTICLE_BYTES, is_draft=not publish)
        glance = glance_at(text, self._reader_config)
        revision = NewRevision("publish" if publish else "save", author, {language or glance.language: text})
        with self._changing(is_public=publish):
            while True:
                if once and (same := self._created_by(revision)):
                    return same
                name = self._available(slug) if slug else self._slug_from(glance, is_draft=not publish)
                head = self._prepared(_written_for(Head(name), group_id, question_id), revision)
                if self._written.create(head, revision):
                    break
        return self._as_saved(head, revision)

    def save(
        self,
        slug: str,
        markdown: str,
        *,
        revision: int,
        author: str,
        publish: bool,
        language: Language | None = None,
        new_slug: str | None = None,
        group_id: str | None = None,
        question_id: str | None = None,
    ) -> WrittenArticle:
        """Replaces or adds the text in one language. An empty text removes a second language.

        Without `publish`, readers keep what they had; with it, they get the latest text in every language. An article
        that is not published may get a `new_slug`, and an untitled draft's slug is made again when it is published.
        """
        head, latest = self._current(slug, revision)
        text = storable(markdown, ARTICLE_BYTES, is_draft=not publish)
        texts = self._with_text(self._written.texts(latest), text, language)
        change = NewRevision("publish" if publish else "save", author, texts)
        return self._change(_written_for(head, group_id, question_id), change, new_slug)

    def publish(
        self, slug: str, *, revision: int, author: str, group_id: str | None = None, question_id: str | None = None
    ) -> WrittenArticle:
        """Publishes the latest texts as they are."""
        head, latest = self._current(slug, revision)
        change = NewRevision("publish", author, self._written.texts(latest))
        return self._change(_written_for(head, group_id, question_id), change)

    def withdraw(self, slug: str, *, revision: int, author: str) -> WrittenArticle:
        """Takes an article from readers, or a draft off the list of drafts. Its texts and revisions stay."""
        head, latest = self._current(slug, revision)
        return self._change(head, NewRevision("withdraw", author, self._written.texts(latest)))

    def restore(self, slug: str, number: int, *, revision: int, author: str) -> WrittenArticle:
        """Makes the texts of revision `number` the latest. If the article is published, readers get them at once."""
        head, _ = self._current(slug, revision)
        return self._change(head, NewRevision("restore", author, self.revision(slug, number).texts))

    def owns(self, slug: str) -> bool:
        """Tells whether the article that readers get under this slug, or else a draft of that name, is the editor's."""
        return self._written.get(slug) is not None and self._other_owner(slug) is None

    def get(self, slug: str) -> WrittenArticle:
        head, latest = self._find(slug)
        return _article(head, latest, self._written.texts(latest))

    def listing(self, state: WrittenState | None = None, *, limit: int = PAGE_SIZE, offset: int = 0) -> WrittenList:
        """Lists the articles, the last changed first. The drafts include published ones with unpublished changes."""
        total, found = self._written.listing(state, limit, offset)
        return WrittenList(total=total, items=[_summary(head, latest) for head, latest in found])

    def revisions(self, slug: str, *, limit: int = PAGE_SIZE, offset: int = 0) -> RevisionList:
        """Lists an article's revisions, the newest first."""
        total = self._find(slug)[0].revision
        found = self._written.revisions(slug, max(total - offset, 0), limit)
        return RevisionList(total=total, items=[_revision_summary(each) for each in found])

    def revision(self, slug: str, number: int) -> Revision:
        if not 1 <= number <= self._find(slug)[0].revision:
            raise NotFoundError("The article has no such revision.")
        [stored] = self._written.revisions(slug, number, 1)
        return Revision(**dict(_revision_summary(stored)), texts=self._written.texts(stored))

    def linked_slug(self, path: str) -> str | None:
        """Returns the slug of the article that a relative link leads to."""
        article = self._articles.get_or_follow(named_in_link(path)[0])
        return article.slug if article else None

    def has_target(self, path: str) -> bool:
        """Tells whether a relative address leads to a stored image or to an article."""
        return bool(self._images.get(posixpath.normpath(path)) or self.linked_slug(path))

    def add_image(self, data: bytes) -> str:
        """Stores an image, and returns the relative address to write in Markdown, such as `images/1f….png`."""
        name = image_name(data)
        if not self._images.add(name, data, UNUSED_IMAGES):
            raise TooLargeError("The number of images that no article shows", f"{UNUSED_IMAGES:,}")
        return name

    def image(self, name: str) -> bytes:
        """Returns any stored image, also a draft's, so it is for writers only."""
        if data := self._images.get(name):
            return data
        raise NotFoundError("The article has no such image.")

    def _created_by(self, revision: NewRevision) -> WrittenArticle | None:
        for head, latest in self._written.listing(None, _RECENT, 0)[1]:
            is_alike = (latest.number, latest.action, latest.author) == (1, revision.action, revision.author)
            if is_alike and self._written.texts(latest) == revision.texts:
                return _article(head, latest, revision.texts)
        return None

    def _find(self, slug: str) -> tuple[Head, StoredRevision]:
        if found := self._written.get(slug):
            return found
        if owner := self._other_owner(slug):
            raise ConflictError(
                "This article belongs to {owner}, so it is not edited here. Change it there, or add a team note to it.",
                owner=owner,
            )
        raise NotFoundError("There is no article with that slug.")

    def _current(self, slug: str, revision: int) -> tuple[Head, StoredRevision]:
        head, latest = self._find(slug)
        if head.revision != revision:
            raise ConflictError(_STALE)
        return head, latest

    def _with_text(self, texts: dict[Language, str], text: str, language: Language | None) -> dict[Language, str]:
        if language is None:
            glance = glance_at(text, self._reader_config)
            language = glance.language
            if len(texts) == 1 and language not in texts and not glance.is_language_stated:
                # It replaces the only text, and keeps that one's language if a writer chose it.
                [(former, former_text)] = texts.items()
                was_chosen = glance_at(former_text, self._reader_config).language != former
                return {former if was_chosen else language: text}
        changed = texts | {language: text}
        return {each: text for each, text in changed.items() if text.strip()} or {language: text}

    def _change(self, old: Head, revision: NewRevision, new_slug: str | None = None) -> WrittenArticle:
        is_renamed = bool(new_slug) and new_slug != old.slug
        if is_renamed and old.published:
            raise InvalidInputError("A published article keeps its slug. Withdraw it first.")
        with self._changing(is_public=_published_after(old, revision.action) != old.published):
            head = old
            if new_slug and is_renamed:
                head = old._replace(slug=self._available(new_slug))
            elif revision.action == "publish" and old.state == "draft" and is_provisional(old.slug):
                head = old._replace(slug=self._free_slug(self._title(revision.texts)))
            head = self._prepared(head, revision)
            if not self._written.change(old.slug, head, revision):
                raise ConflictError(_STALE)
        return self._as_saved(head, revision)

    def _changing(self, *, is_public: bool) -> AbstractContextManager[None]:
        """A draft takes no lock, so that it never waits for an ingest."""
        return self._ingester.publishing() if is_public else nullcontext()

    def _prepared(self, head: Head, revision: NewRevision) -> Head:
        """Checks a revision, keeps its images, and returns the article as it will be with that revision."""
        published = _published_after(head, revision.action)
        if published > head.revision:
            self._refuse_if_another_source_has(head.slug)
            self._check_each_language(head.slug, revision.texts)
        if len(images := image_names_in(revision.texts.values())) > ARTICLE_IMAGES:
            raise TooLargeError("The number of its images", str(ARTICLE_IMAGES))
        self._images.keep(images)
        state = "published" if published else "withdrawn" if revision.action == "withdraw" else head.state
        title = self._title(revision.texts)
        return head._replace(title=title, state=state, revision=head.revision + 1, published=published)

    def _check_each_language(self, slug: str, texts: Mapping[Language, str]) -> None:
        for language, text in texts.items():
            try:
                check_publishable(text, slug, language, self._reader_config)
            except InvalidInputError as error:
                if len(texts) == 1:
                    raise
                which = {"en": "The English text", "zh": "The Chinese text"}[language]
                raise InvalidInputError("{which} cannot be published. {cause}", which=which, cause=str(error)) from None

    def _title(self, texts: Mapping[Language, str]) -> str:
        titles = (glance_at(text, self._reader_config).title for _, text in sorted(texts.items()))
        return next(filter(None, titles), "")

    def _as_saved(self, head: Head, revision: NewRevision) -> WrittenArticle:
        """Returns the article as this change left it, even if another has followed, whose text the writer lacks."""
        if head.published == head.revision:
            head = head._replace(group_id=None, question_id=None)
        return _article(head, self._written.revisions(head.slug, head.revision, 1)[0], revision.texts)

    def _available(self, slug: str) -> str:
        self._refuse_if_another_source_has(checked_slug(slug))
        if self._written.get(slug):
            raise ConflictError(
                "The slug {slug} belongs to another article that was written here. Choose another.", slug=slug
            )
        return slug

    def _slug_from(self, glance: Glance, *, is_draft: bool) -> str:
        """A draft is saved even if the slug in its front matter cannot be had."""
        if glance.slug:
            with suppress(InvalidInputError, ConflictError) if is_draft else nullcontext():
                return self._available(glance.slug)
        return self._free_slug(glance.title)

    def _free_slug(self, title: str) -> str:
        is_taken = (self._written.get, self._articles.get_or_follow)
        return next(slug for slug in slugs_for(title) if not any(finds(slug) for finds in is_taken))

    def _refuse_if_another_source_has(self, slug: str) -> None:
        if owner := self._other_owner(slug):
            raise ConflictError(
                "The slug {slug} belongs to {owner}. Choose another, or add a team note to that article.",
                slug=slug,
                owner=owner,
            )

    def _other_owner(self, slug: str) -> str | None:
        article = self._articles.get(slug)
        if article is None or (stored := article.pages[0]).source == EDITOR:
            return None
        pack = pack_of(stored.source, stored.path)
        return f"{pack} (pack)" if pack else str(place_of(stored.source))


def _published_after(head: Head, action: RevisionAction) -> int:
    if action == "publish" or (action == "restore" and head.published):
        return head.revision + 1
    return 0 if action == "withdraw" else head.published


def _written_for(head: Head, group_id: str | None, question_id: str | None) -> Head:
    if any(each and not (each.isprintable() and len(each) <= _LONGEST_ID) for each in (group_id, question_id)):
        raise InvalidInputError("That is not the id of a group or a question.")
    return head._replace(group_id=group_id or head.group_id, question_id=question_id or head.question_id)


def _summary(head: Head, latest: StoredRevision) -> WrittenSummary:
    return WrittenSummary(
        slug=head.slug,
        title=head.title,
        state=head.state,
        revision=head.revision,
        published_revision=head.published or None,
        has_unpublished_changes=0 < head.published < head.revision,
        languages=sorted(latest.digests),
        author=latest.author,
        updated=stored_moment(latest.saved_at),
    )


def _article(head: Head, latest: StoredRevision, texts: Mapping[Language, str]) -> WrittenArticle:
    summary = dict(_summary(head, latest))
    return WrittenArticle(**summary, texts=dict(texts), group_id=head.group_id, question_id=head.question_id)


def _revision_summary(stored: StoredRevision) -> RevisionSummary:
    saved, languages = stored_moment(stored.saved_at), sorted(stored.digests)
    return RevisionSummary(
        number=stored.number, action=stored.action, author=stored.author, saved=saved, languages=languages
    )
