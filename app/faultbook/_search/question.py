"""What someone typed, as a query of our own terms."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from faultbook._index.protocol import Clause, Query, Searcher, Term
from faultbook._store.articles import Articles
from faultbook._text.folding import narrow
from faultbook._text.glossary import Glossary
from faultbook._text.terms import Keyword, keywords
from faultbook._text.words import analyse

_MOST_KEYWORDS = 32
_MOST_CLAUSES = 64
"""Identifiers have many parts, and OpenSearch takes at most 1,024 terms."""
_MOST_CORRECTIONS = 4
_ENOUGH_KEYWORDS = 3
_SHORTEST_TYPO, _SHORTEST_WITH_TWO_SLIPS = 4, 8

_TITLE_WEIGHT = 1.0
_CONCEPT_SHARE = 0.65
_PART_WEIGHT = 0.3

_PHRASE = re.compile(r'"([^"]*\w[^"]*)"')


@dataclass(frozen=True)
class Question:
    keywords: list[Keyword]
    phrases: list[str]
    suggestion: str | None
    query: Query


class Interpreter:
    def __init__(self, index: Searcher, articles: Articles, glossary: Glossary) -> None:
        self._index = index
        self._articles = articles
        self._glossary = glossary

    def interpret(self, typed: str) -> Question:
        typed = narrow(typed)
        words = self._keywords(typed)
        unknown = self._unknown(words)
        corrected = self._corrected(typed, unknown)
        if corrected != typed:
            words = self._keywords(corrected)
            unknown = self._unknown(words)
        phrases = _PHRASE.findall(typed)
        required = [
            {Term("text", term): 1.0 for term in word.terms} for text in phrases for word in self._keywords(text)
        ]
        groups = list({word.terms: clauses_for(word, is_known=word not in unknown) for word in words}.values())
        clauses = [clause for group in groups for clause in group][:_MOST_CLAUSES]
        at_least = min(math.ceil(len(clauses) / 2), _ENOUGH_KEYWORDS)
        query = Query(clauses, at_least, required[:_MOST_KEYWORDS], _bonus(words))
        return Question(words, phrases, corrected if corrected != typed else None, query)

    def _keywords(self, text: str) -> list[Keyword]:
        return keywords(text, self._glossary)[:_MOST_KEYWORDS]

    def _unknown(self, words: list[Keyword]) -> list[Keyword]:
        latin = [word for word in words if word.text.isascii()]
        counts = self._counts([term for word in latin for term in (*word.terms, *word.concepts)])
        return [word for word in latin if not any(counts[term] for term in (*word.terms, *word.concepts))]

    def _counts(self, terms: Sequence[str]) -> dict[str, int]:
        counts = self._index.frequencies({Term("text", term) for term in terms}).counts if terms else {}
        return {term.text: count for term, count in counts.items()}

    def _corrected(self, typed: str, unknown: list[Keyword]) -> str:
        """Quoted words are meant as they are."""
        unquoted = [word for word in unknown if not _is_quoted(word, typed)]
        for word in reversed(unquoted[:_MOST_CORRECTIONS]):
            if correction := self._correction(analyse(word.text).spelling):
                typed = typed[: word.start] + correction + typed[word.start + len(word.text) :]
        return typed

    def _correction(self, typo: str) -> str | None:
        """The nearest word of the library, and of those the commonest. Numbers and codes are never typos."""
        if len(typo) < _SHORTEST_TYPO or sum(map(str.isdigit, typo)) > 2:
            return None
        slips = 2 if len(typo) >= _SHORTEST_WITH_TWO_SLIPS else 1
        near = process.extract(typo, self._articles.spellings_like(typo), scorer=OSA.distance, score_cutoff=slips)
        counts = self._counts([analyse(word).term for word, _, _ in near])
        ranked = sorted((distance, -counts[analyse(word).term], word) for word, distance, _ in near)
        return next((word for _, rarity, word in ranked if rarity and _digits(word) == _digits(typo)), None)


def clauses_for(word: Keyword, *, is_known: bool = True) -> list[Clause]:
    """An identifier that no article has is searched for by its parts."""
    if not is_known and word.parts:
        return [in_title_and_text({part: 1.0}) for part in word.parts]
    own_share = 1 - _CONCEPT_SHARE / 1.5 if word.concepts else 1
    weights = {term: own_share / math.sqrt(len(word.terms)) for term in word.terms}
    return [in_title_and_text(weights | {c: _CONCEPT_SHARE / math.sqrt(len(word.concepts)) for c in word.concepts})]


def in_title_and_text(weights: dict[str, float]) -> Clause:
    in_title = {Term("title", term): weight * _TITLE_WEIGHT for term, weight in weights.items()}
    return in_title | {Term("text", term): weight for term, weight in weights.items()}


def _bonus(words: list[Keyword]) -> Clause:
    """`reduce mean` should find ReduceMean, and ReduceMean "reduce the mean"."""
    weights = dict.fromkeys([part for word in words for part in word.parts][:_MOST_CLAUSES], _PART_WEIGHT)
    for first, second in pairwise(words):
        if first.text.isascii() and second.text.isascii() and second.start - first.start == len(first.text) + 1:
            weights[analyse(first.text + second.text).term] = 1.0
    return in_title_and_text(weights)


def _is_quoted(word: Keyword, typed: str) -> bool:
    return any(phrase.start() < word.start < phrase.end() for phrase in _PHRASE.finditer(typed))


def _digits(word: str) -> Counter[str]:
    return Counter(filter(str.isdigit, word))
