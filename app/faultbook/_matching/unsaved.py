"""Puts an article that is still being written among the candidates, as if it were in the index."""

from collections.abc import Collection, Sequence

from faultbook._matching.article_features import ArticleFeatures
from faultbook._matching.candidates import Candidates
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.types import StoredArticle
from faultbook._storage.index.protocol import FIELDS, Found, Frequencies, Query, Searcher, Term


class CandidatesWithUnsaved(Candidates):
    """Always proposes the unsaved article, and never the published one whose place it would take."""

    def __init__(self, index: Searcher, articles: Articles, unsaved: Sequence[StoredArticle]) -> None:
        super().__init__(_CountingUnsaved(index, unsaved), articles)
        self._slugs = {each.slug for each in unsaved}
        self._unsaved = [ArticleFeatures(each) for each in unsaved]

    def _proposed(self, page_ids: Sequence[Sequence[int]]) -> list[ArticleFeatures]:
        return [*self._unsaved, *(each for each in super()._proposed(page_ids) if each.page.slug not in self._slugs)]


class _CountingUnsaved:
    def __init__(self, index: Searcher, unsaved: Sequence[StoredArticle]) -> None:
        self._index = index
        self._terms = [
            {
                Term(field, text)
                for each in article.pages
                for field in FIELDS
                for text in getattr(each.terms, field).split()
            }
            for article in unsaved
        ]

    def search(self, query: Query) -> Found:
        return self._index.search(query)

    def frequencies(self, terms: Collection[Term]) -> Frequencies:
        articles, counts = self._index.frequencies(terms)
        more = {term: counts[term] + sum(term in each for each in self._terms) for term in terms}
        return Frequencies(articles + len(self._terms), more)
