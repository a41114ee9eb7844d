"""The index proposes the few articles that are worth comparing with a paste."""

import threading
from collections.abc import Iterable, Mapping, Sequence

from cachetools import LRUCache

from faultbook._matching.article_features import ArticleFeatures
from faultbook._matching.paste_features import PasteFeatures
from faultbook._matching.rarity import Rarity, rarities
from faultbook._matching.shared_words import rated
from faultbook._storage.database.articles import Articles
from faultbook._storage.index.protocol import Field, Frequencies, Query, Searcher, Term
from faultbook._text.terms import Keyword
from faultbook._text.words import analyse

_MOST_CANDIDATES = 20
"""Comparing them is half of a match's time, but with twelve the right article is first less often."""
_RAREST_KEYS, _RAREST_WORDS, _RAREST_NAMES = 14, 14, 6
_COSTLY_POSTINGS = 500
_KEPT_ARTICLES = 1000


class Candidates:
    def __init__(self, index: Searcher, articles: Articles) -> None:
        self._index = index
        self._articles = articles
        # A page's row is never edited and its id is never used again, so nothing here can go stale.
        self._kept: LRUCache[tuple[int, ...], ArticleFeatures] = LRUCache(_KEPT_ARTICLES)
        self._keeping = threading.Lock()

    def for_paste(
        self, paste: PasteFeatures, also: Sequence[Sequence[int]] = ()
    ) -> tuple[list[ArticleFeatures], Rarity]:
        """Returns what one query finds, so that all are of one generation, and then the articles in `also`."""
        cause_keys = [key for message in paste.messages if message.is_at_cause for key in message.wording.keys]
        other_keys = [key for message in paste.messages for key in message.wording.keys]
        keys = _weighted("errors", other_keys, 0.5) | _weighted("errors", [*cause_keys, *paste.codes], 1)
        words = _weighted("text", _terms(paste.other_words), 0.5) | _weighted("text", _terms(paste.cause_words), 1)
        names = _weighted("text", _terms(paste.code_names), 0.4)
        parts = _weighted("text", (part for word in paste.cause_words for part in word.parts), 0.4)
        frequencies = self._index.frequencies(keys | words | names | parts)
        rarest_words = _rarest(parts | words, frequencies, _RAREST_WORDS)
        clause = {
            **_rarest(names, frequencies, _RAREST_NAMES),
            **rarest_words,
            **{Term("title", term.text): weight / 2 for term, weight in rarest_words.items()},
            **_rarest(keys, frequencies, _RAREST_KEYS),
            **_weighted("title", [analyse(name).term for name in [paste.messages[0].type] if name], 1),
        }
        found = self._index.search(Query([clause], limit=_MOST_CANDIDATES)).page_ids if clause else []
        by_key = {article.page.key: article for article in reversed(self._proposed([*found, *also]))}
        terms = rarities([*words, *names, *parts], frequencies)
        groups = (rated(group, terms) for group in (paste.cause_words, paste.other_words, paste.code_names))
        return list(by_key.values()), Rarity(terms, rarities(keys, frequencies), *groups)

    def quoting(self, keys: Iterable[str]) -> list[ArticleFeatures]:
        """Returns the articles whose errors have the rarest of these words."""
        weights = _weighted("errors", keys, 1)
        clause = _rarest(weights, self._index.frequencies(weights), 2 * _RAREST_KEYS)
        return self._proposed(self._index.search(Query([clause], limit=_MOST_CANDIDATES)).page_ids) if clause else []

    def _proposed(self, page_ids: Sequence[Sequence[int]]) -> list[ArticleFeatures]:
        with self._keeping:
            found = {ids: self._kept.get(ids) for ids in map(tuple, page_ids)}
        missing = [ids for ids, article in found.items() if article is None]
        read = {ids: ArticleFeatures(stored) for ids, stored in self._articles.keyed_by_page_ids(missing).items()}
        with self._keeping:
            self._kept.update(read)
        return [article for article in (found | read).values() if article and not article.page.contents]


def _terms(words: list[Keyword]) -> list[str]:
    return [term for word in words for term in (*word.terms, *word.concepts)]


def _weighted(field: Field, terms: Iterable[str], weight: float) -> dict[Term, float]:
    return {Term(field, term): weight for term in terms}


def _rarest(weights: Mapping[Term, float], frequencies: Frequencies, most: int) -> dict[Term, float]:
    """Common terms cost the most to look up and tell the least, so they are used only where there are no others."""
    counts = frequencies.counts
    known = sorted((term for term in weights if counts[term]), key=lambda term: counts[term] / weights[term] ** 2)
    common = max(_COSTLY_POSTINGS, frequencies.articles // 10)
    return {term: weights[term] for rank, term in enumerate(known[:most]) if rank < 3 or counts[term] <= common}
