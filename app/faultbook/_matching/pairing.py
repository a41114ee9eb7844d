"""A message of a paste beside an error that an article quotes, and the strict test of whether they are one failure."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from faultbook._articles.page import Standing
from faultbook._logs.message_tokens import TokenKind
from faultbook._logs.reading import FindingRole
from faultbook._matching.alignment import Likeness, compare
from faultbook._matching.article_features import ArticleFeatures, Quote
from faultbook._matching.contradictions import Contradiction, contradictions
from faultbook._matching.paste_features import PasteMessage
from faultbook._matching.subjects import Subjects, subjects_of_both

_MOST_ALIGNED = 4
_WORTH_ALIGNING = 0.3
_ALIKE = 0.6
_A_LINE_OF_ITS_OWN = 30


class Overlap(NamedTuple):
    """How many runs of letters two messages share. This is cheap, and chooses the few that are aligned word by word."""

    message: PasteMessage
    quote: Quote
    of_message: float
    of_quote: float

    @property
    def cosine(self) -> float:
        return float((self.of_message * self.of_quote) ** 0.5)

    @property
    def promise(self) -> float:
        return (self.cosine + self.of_quote) / 2 if self.quote.is_template else self.cosine

    @property
    def precedence(self) -> tuple[float, bool]:
        """Errors that differ only in a status or a path have the same letters."""
        ours, theirs = self.message, self.quote
        is_twin = self.cosine > 0.9 and ours.statuses == theirs.statuses and ours.own_names == theirs.own_names
        return self.promise, is_twin


@dataclass(frozen=True)
class Pairing:
    message: PasteMessage
    quote: Quote
    likeness: Likeness
    subjects: list[Subjects]
    contradictions: list[Contradiction]
    is_general: bool

    @property
    def is_alike(self) -> bool:
        return self.likeness.share >= _ALIKE

    @property
    def has_another_subject(self) -> bool:
        return any(subjects.differ for subjects in self.subjects)

    @property
    def shares_an_own_name(self) -> bool:
        return not self.message.own_names.isdisjoint(self.quote.own_names)

    @cached_property
    def says_the_same(self) -> bool:
        """The same words about the same subject, and nothing against it."""
        return self.likeness.is_same_wording and not self.contradictions and all(each.agree for each in self.subjects)

    @cached_property
    def is_same_message(self) -> bool:
        """The two say the same, in words enough to name one failure."""
        return self.says_the_same and self._names_a_failure

    @property
    def is_word_for_word(self) -> bool:
        likeness = self.likeness
        is_verbatim = self.message.text == self.quote.text and len(self.quote.text) >= _A_LINE_OF_ITS_OWN
        is_distinct = likeness.is_telling or self.shares_an_own_name or bool(self.subjects) or is_verbatim
        return (likeness.is_whole and is_distinct) or (self._is_all_there and self.is_one_name)

    @property
    def _is_all_there(self) -> bool:
        """A line of a tool's own may have more around the error, as a pod's state does."""
        return self.likeness.is_whole or not (self.likeness.only_in_article or self.message.type or self.quote.type)

    @property
    def is_one_name(self) -> bool:
        """The article's whole error is a name, as `CrashLoopBackOff` is."""
        return [token.kind for token in self.quote.wording.content] == [TokenKind.NAME]

    def fits_worse_than(self, other: "Pairing") -> bool:
        ours, theirs = self.likeness, other.likeness
        return (
            self.message is other.message and ours.share < theirs.share and ours.shared_weight <= theirs.shared_weight
        )

    def is_more_specific_than(self, general: "Pairing") -> bool:
        """This quotes the very name for which the general article has a placeholder."""
        names_it = not self.is_general and not self.quote.is_template and bool(self.subjects or self.shares_an_own_name)
        says_more = names_it or self.likeness.shared_weight > general.likeness.shared_weight
        is_all_there = not self.likeness.only_in_article
        return self.message is general.message and self.says_the_same and says_more and is_all_there

    @property
    def _names_a_failure(self) -> bool:
        likeness, message = self.likeness, self.message
        if likeness.is_whole and (self.is_general or self.shares_an_own_name):
            return True
        if message.is_commonplace and not self.is_general:
            return message.text == self.quote.text and "/" in message.text
        if likeness.is_telling or self.subjects:
            return True
        return self._is_all_there and likeness.shared_weight >= 1 and message.text != message.type


def overlaps_of(messages: list[PasteMessage], article: ArticleFeatures) -> Iterator[Overlap]:
    for message in messages:
        if not message.wording.key_set.isdisjoint(article.error_keys):
            ours, is_wrapper = message.grams, message.finding.role is FindingRole.WRAPPER
            for quote in article.quotes:
                if (is_wrapper or quote.standing is not Standing.WRAPPER) and (shared := len(ours & quote.grams)):
                    yield Overlap(message, quote, shared / len(ours), shared / len(quote.grams))


def pairings_of(overlaps: list[Overlap], article: ArticleFeatures) -> list[Pairing]:
    """Returns the best pairing for each message, the best first."""
    promising = [each for each in overlaps if each.promise >= _WORTH_ALIGNING]
    aligned = (_pairing(each, article) for each in nlargest(_MOST_ALIGNED, promising, key=lambda each: each.precedence))
    best: dict[PasteMessage, Pairing] = {}
    for pairing in sorted(aligned, key=_usefulness, reverse=True):
        if pairing.likeness.shared_weight:
            best.setdefault(pairing.message, pairing)
    return list(best.values())


def _pairing(overlap: Overlap, article: ArticleFeatures) -> Pairing:
    ours, theirs = overlap.message, overlap.quote
    likeness = compare(ours.wording, theirs.wording)
    subjects = list(subjects_of_both(ours, theirs, article))
    against = list(contradictions(ours, theirs, likeness))
    return Pairing(ours, theirs, likeness, subjects, against, article.page.any_subject)


def _usefulness(pairing: Pairing) -> tuple[bool, bool, bool, float]:
    likeness = pairing.likeness
    is_alike = likeness.is_same_wording and likeness.is_telling
    closeness = likeness.share * (likeness.shared_weight + pairing.shares_an_own_name) ** 0.25
    closeness /= 1 + pairing.has_another_subject + len(pairing.contradictions)
    return pairing.is_same_message, is_alike and not pairing.has_another_subject, pairing.message.is_at_cause, closeness
