"""Runs a search or a completion against the index, and builds the hits."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from faultbook._articles.page import Page
from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.limits import QUERY_CHARACTERS, SEARCH_DEPTH, SEARCH_FILTERS
from faultbook._base.results.search import Completion, Facet, Hit, SearchResult
from faultbook._search.browse import summary_fields
from faultbook._search.fusion import fused
from faultbook._search.query import ParsedQuery, QueryParser, clauses_for, in_title_and_text
from faultbook._search.snippets import Highlighter
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.team_notes import FoundNotes
from faultbook._storage.database.types import StoredArticle
from faultbook._storage.index.labels import by_facet, label
from faultbook._storage.index.protocol import Found, Query, Searcher, Term
from faultbook._text.folding import narrow
from faultbook._text.glossary import Glossary
from faultbook._text.language import has_chinese
from faultbook._text.terminal import printable
from faultbook._text.terms import keywords
from faultbook._text.words import analyse

if TYPE_CHECKING:
    from faultbook._meaning.meaning import Meaning

_PHRASE_CANDIDATES = 1000
_COMPLETIONS = 8
_ENDINGS = 20


class Search:
    def __init__(
        self, index: Searcher, articles: Articles, glossary: Glossary, meaning: "Meaning | None" = None
    ) -> None:
        self._meaning = meaning
        self._index = index
        self._articles = articles
        self._glossary = glossary
        self._parser = QueryParser(index, articles, glossary)

    def search(
        self, typed: str, audience: Audience, filters: Mapping[Facet, Sequence[str]], limit: int, offset: int
    ) -> SearchResult:
        typed = _checked(typed)
        if offset + limit > SEARCH_DEPTH:
            raise InvalidInputError(
                "Only the first {limit:,} hits can be paged through. Narrow the search.", limit=SEARCH_DEPTH
            )
        labels = [label(facet, printable(value)) for facet, values in filters.items() for value in values]
        if len(labels) > SEARCH_FILTERS:
            raise InvalidInputError("A search takes at most {limit} filters.", limit=SEARCH_FILTERS)
        parsed = self._parser.parse(typed)
        query = self._query_for(parsed) if typed else parsed.query
        query = replace(query, labels=labels, limit=limit, offset=offset, with_counts=True)
        found, is_loose = self._found(typed, parsed, query)
        highlighter = Highlighter(parsed.keywords, self._glossary)
        language = next(iter(filters.get("language", ())), _language_to_show(typed, audience)).strip().casefold()
        articles = self._articles.by_page_ids(found.page_ids)
        notes = FoundNotes(self._articles.notes.of({article.slug for article in articles}))
        return SearchResult(
            total=found.total,
            hits=[_hit(article, language, highlighter, audience, notes) for article in articles],
            facets=by_facet(dict(found.label_counts)),
            suggestion=parsed.suggestion,
            loose=is_loose,
        )

    def complete(self, typed: str, audience: Audience) -> list[Completion]:
        """Returns the articles that have every word typed so far. The last word may be unfinished."""
        words = keywords(_checked(typed), self._glossary)[-_COMPLETIONS:]
        if not words:
            return []
        clauses = [clause for word in words for clause in clauses_for(word)]
        endings = self._articles.spellings_starting_with(analyse(words[-1].text).spelling, _ENDINGS)
        clauses[-1] = {**in_title_and_text({analyse(ending).term: 0.5 for ending in endings}), **clauses[-1]}
        in_title = {Term("title", term.text): 1.0 for clause in clauses for term in clause}
        found = self._index.search(Query(clauses, len(clauses), bonus=in_title, limit=_COMPLETIONS))
        language = _language_to_show(typed, audience)
        return [_completion(article, language, audience) for article in self._articles.by_page_ids(found.page_ids)]

    def _found(self, typed: str, parsed: ParsedQuery, query: Query) -> tuple[Found, bool]:
        """Returns the hits, and whether none of them has every word."""
        with_every_word = replace(parsed.query, at_least=len(parsed.query.clauses), labels=query.labels)
        # A phrase in quotes asks for those very words, so meaning has no part in such a search.
        if self._meaning and parsed.query.clauses and not parsed.phrases:
            has_every_word = self._has_hits(with_every_word)
            closeness = self._meaning.of(parsed.suggestion or typed)
            found = fused(query, closeness, self._index, has_every_word=has_every_word)
            return found, found.total > 0 and not has_every_word
        found = self._index.search(query)
        may_lack_words = found.total > 0 and query.at_least < with_every_word.at_least
        return found, may_lack_words and not self._has_hits(replace(with_every_word, slugs=query.slugs))

    def _query_for(self, parsed: ParsedQuery) -> Query:
        """Returns the strictest query that has hits. Filters have no say in this, so they can only take hits away."""
        query = parsed.query
        if not query.clauses and not parsed.phrases:
            return replace(query, slugs=())
        slugs = self._slugs_with(parsed.phrases, replace(query, at_least=1)) if parsed.phrases else None
        if query.at_least > 1 and not self._has_hits(replace(query, slugs=slugs)):
            query = self._parser.loosened(parsed) or query
        return replace(query, slugs=slugs)

    def _has_hits(self, query: Query) -> bool:
        return bool(self._index.search(replace(query, limit=1)).page_ids)

    def _slugs_with(self, phrases: list[str], query: Query) -> list[str]:
        """Returns the slugs of the articles that hold every phrase.

        The index keeps no positions, so phrases are checked in the text of the best articles that have their words.
        """
        wanted = [_letters_and_digits(phrase) for phrase in phrases]
        found = self._index.search(replace(query, limit=_PHRASE_CANDIDATES))
        return [
            article.key
            for article in self._articles.by_page_ids(found.page_ids)
            for text in [_letters_and_digits(" ".join(f"{s.page.title} {s.page.markdown}" for s in article.pages))]
            if all(phrase in text for phrase in wanted)
        ]


def _checked(typed: str) -> str:
    if len(typed) > QUERY_CHARACTERS:
        raise TooLargeError("The search", f"{QUERY_CHARACTERS:,} characters")
    return printable(typed).strip()


def _letters_and_digits(text: str) -> str:
    return "".join(filter(str.isalnum, narrow(text).casefold()))


def _language_to_show(typed: str, audience: Audience) -> str:
    return "zh" if has_chinese(typed) else audience.language


def _hit(article: StoredArticle, language: str, highlighter: Highlighter, audience: Audience, notes: FoundNotes) -> Hit:
    page = article.closest_to(language).page
    texts = (part.markdown for part in page.parts if part.kind != "environment")
    snippet, marks = highlighter.snippet(page.introduction if page.contents else "\n".join(texts))
    fields = summary_fields(article, page, audience) | {
        "url": _url(article, page, audience),
        "team_note": notes.on(page),
    }
    if page.place:
        fields |= {"page_title": page.place.page_title, "root_cause": page.section("root_cause"), "fix": page.fix}
    return Hit(**fields, snippet=snippet, snippet_marks=marks, title_marks=highlighter.marks(page.title))


def _completion(article: StoredArticle, language: str, audience: Audience) -> Completion:
    page = article.closest_to(language).page
    return Completion(slug=page.slug, title=page.title, url=_url(article, page, audience))


def _url(article: StoredArticle, page: Page, audience: Audience) -> str:
    if page.place:
        return page.case_url(audience)
    language = audience.language_to_name(page.language) if len(article.pages) > 1 else None
    return audience.article_url(article.slug, language=language)
