"""Gets an article by its slug, lists all articles, and finds related ones."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args
from urllib.parse import quote

from faultbook._articles.page import Page
from faultbook._base.audience import Audience
from faultbook._base.dates import moment
from faultbook._base.errors import NotFoundError
from faultbook._base.results.article import Article, ArticleError, ArticleList, ArticleSummary, SectionKind, Sections
from faultbook._base.results.team_note import TeamNote
from faultbook._sources.git.repositories import Repositories
from faultbook._sources.locations import EDITOR, kind_of
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.connection import Database
from faultbook._storage.database.types import StoredArticle, StoredPage
from faultbook._storage.database.written_articles import WrittenArticles
from faultbook._storage.database.written_images import WrittenImages
from faultbook._storage.index.protocol import Query, Searcher, Term

if TYPE_CHECKING:
    from faultbook._search.linked_files import LinkedFiles
    from faultbook._search.written_links import WrittenLinks

_RELATED = 4
_LIKENESS_TERMS = 12
_EXAMPLE_CANDIDATES = 50


class Catalogue:
    def __init__(self, index: Searcher, database: Database, repositories: Repositories, edit_url: str | None) -> None:
        self._repositories = repositories
        self._edit_url = edit_url
        self._index = index
        self._articles = Articles(database)
        self._written = WrittenArticles(database)
        self._images = WrittenImages(database)

    def article(self, slug: str, audience: Audience, language: str = "") -> Article:
        """Returns the article in `language` if it exists in it, and else in the reader's."""
        article, revision = self._get(slug), None
        if article.pages[0].source == EDITOR:
            # In this order the text is never older than the revision, with which a writer would overwrite a change.
            revision, article = self._written.served_revision(article.slug), self._get(slug)
        stored = article.closest_to(language if language in article.languages else audience.language)
        page = stored.page
        notes = self._notes_on(stored)
        return Article(
            **summary_fields(article, page, audience),
            affects=page.affects,
            errors=[ArticleError(type=error.type, message=error.message) for error in page.main_errors or page.errors],
            team_note=next((note for note in notes if not note.case), None),
            case_notes=[note for note in notes if note.case],
            sections=Sections(**{kind: page.section(kind) for kind in get_args(SectionKind)}),
            parts=page.parts,
            cases=page.contents,
            verifications=page.verifications,
            script=next(iter(page.scripts.repros), None),
            source=page.source,
            credit=page.credit,
            edit_url=self._edit_url and _edit_url_of(self._edit_url, stored),
            file_url=self._repositories.file_url(stored.source, stored.path),
            owner=page.owner,
            updated=moment(stored.changed_at),
            revision=revision,
        )

    def articles(self, audience: Audience, limit: int, offset: int) -> ArticleList:
        total, articles = self._articles.listing(limit, offset)
        return ArticleList(total=total, items=[_summary(article, audience) for article in articles])

    def related(self, slug: str, audience: Audience) -> list[ArticleSummary]:
        """Returns the articles that share at least two of the rarest terms in this article's title."""
        title_terms = {Term("text", term) for stored in self._get(slug).pages for term in stored.terms.title.split()}
        counts = self._index.frequencies(title_terms).counts
        shared = sorted((term for term in title_terms if counts[term] > 1), key=lambda term: (counts[term], term))
        clauses = [{term: 1.0, Term("title", term.text): 1.0} for term in shared[:_LIKENESS_TERMS]]
        if not clauses:
            return []
        found = self._index.search(Query(clauses, at_least=2, limit=_RELATED + 1))
        articles = self._articles.by_page_ids(found.page_ids)
        others = [article for article in articles if article.slug != slug and not article.pages[0].page.place]
        return [_summary(article, audience) for article in others[:_RELATED]]

    def linked_files(self, slug: str, language: str) -> "LinkedFiles | WrittenLinks":
        # The HTML renderer is slow to import, and only pages need it.
        from faultbook._search.linked_files import LinkedFiles
        from faultbook._search.written_links import WrittenLinks

        stored = self._get(slug).closest_to(language)
        if stored.source == EDITOR:
            return WrittenLinks(stored, self._articles, self._images)
        return LinkedFiles(stored, self._articles, self._repositories.tree_of(stored.source))

    def example(self) -> str | None:
        """Returns an error from one of the articles that suits as an example paste, or None."""
        _, articles = self._articles.listing(_EXAMPLE_CANDIDATES, 0)
        errors = (error for article in articles for error in article.pages[0].page.main_errors)
        suitable = (error for error in errors if error.type and error.anchor and 40 < len(error.message) < 200)
        return next((f"{error.type}: {error.message}" for error in suitable), None)

    def _notes_on(self, stored: StoredPage) -> list[TeamNote]:
        notes = self._articles.notes.of([stored.page.slug])
        cases = self._articles.cases_of(stored) if any(note.case_id for note in notes) else []
        anchors = {case.place.id: case.place.anchor for case in cases if case.place}
        return [note.shown(anchors.get(note.case_id)) for note in notes]

    def _get(self, slug: str) -> StoredArticle:
        if article := self._articles.get_or_follow(slug):
            return article
        raise NotFoundError("There is no article with that slug.")


def summary_fields(article: StoredArticle, page: Page, audience: Audience) -> dict[str, Any]:
    return {
        "slug": page.slug,
        "title": page.title,
        "url": audience.article_url(page.slug),
        "language": page.language,
        "languages": article.languages,
        "tags": page.tags,
        "pack": page.pack,
        "environment": page.environment,
    }


def _summary(article: StoredArticle, audience: Audience) -> ArticleSummary:
    return ArticleSummary(**summary_fields(article, article.closest_to(audience.language).page, audience))


def _edit_url_of(address: str, stored: StoredPage) -> str | None:
    if kind_of(stored.source) != "folder":
        return None
    return address.replace("{folder}", quote(Path(stored.source).resolve().name)).replace("{path}", quote(stored.path))
