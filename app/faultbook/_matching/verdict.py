"""Chooses, from a failure's candidates, those to offer and how sure to be."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from faultbook._base.results.match import Verdict
from faultbook._logs.reading import FindingRole
from faultbook._matching import evidence
from faultbook._matching.comparison import Comparison
from faultbook._matching.environment_diff import is_for_another_framework
from faultbook._matching.weights import Weights

LIKELY = 0.5
"""A `match` needs this probability, and a `possible` below it is only a list of titles."""
_RUNNER_UP = 0.01


class Candidate(NamedTuple):
    comparison: Comparison
    numbers: dict[str, float]

    @classmethod
    def of(cls, comparison: Comparison) -> "Candidate":
        return cls(comparison, evidence.measure(comparison))


class Ranked(NamedTuple):
    comparison: Comparison
    probability: float
    is_sure: bool = False


class Choice(NamedTuple):
    offered: list[Ranked]
    near_misses: list[Ranked]

    @property
    def is_sure(self) -> bool:
        return bool(self.offered) and self.offered[0].is_sure


def choose(candidates: Sequence[Candidate], weights: Weights) -> Choice:
    probabilities = weights.probabilities([each.numbers for each in candidates])
    ranked = [Ranked(each.comparison, p) for each, p in zip(candidates, probabilities, strict=True)]
    ranked.sort(key=lambda each: (-each.probability, each.comparison.article.page.key))
    near_misses = [each for each in ranked if each.comparison.is_near_miss]
    ranked = [each for each in ranked if not each.comparison.is_near_miss]
    if sure := _sure(ranked):
        rest = [each for each in ranked if each.comparison not in (other.comparison for other in sure)]
        kept = (e for e in rest if e.probability >= weights.worth_a_look / 2 or e.comparison.is_same_failure)
        return Choice([*sure, *kept], near_misses)
    is_quoted = bool(ranked) and ranked[0].comparison.quotes_the_message
    is_worth_a_look = is_quoted or promise_of(ranked) >= weights.worth_a_look
    offered = [each for each in ranked if is_worth_a_look and each.probability >= _RUNNER_UP]
    general = [each for each in ranked if each.comparison.covers_the_class and each not in offered]
    is_promising = bool(offered) and promise_of(offered) >= weights.worth_a_look
    return Choice(offered + general if is_promising else general + offered, near_misses)


def promise_of(ranked: Sequence[Ranked]) -> float:
    """Returns the probability that one of the first three articles answers the paste."""
    return 1 - math.prod(1 - each.probability for each in ranked[:3])


def verdict_of(choice: Choice, role: FindingRole | None, *, has_advice: bool) -> Verdict:
    if choice.is_sure:
        return "match"
    is_likely = bool(choice.offered) and choice.offered[0].probability >= LIKELY
    if has_advice and not (role is FindingRole.VAGUE and is_likely):
        return "incomplete"
    return "possible" if choice.offered else "none"


def _sure(ranked: list[Ranked]) -> list[Ranked]:
    """Returns the likeliest article if it is about the very same failure, after any such one that takes precedence."""
    if not ranked or not _can_be_sure(first := ranked[0]):
        return []

    rivals = (each for each in ranked if _is_rival(each.comparison, first.comparison))
    best = min(rivals, key=lambda each: _precedence(each.comparison, first.comparison))
    # The two describe one failure, so what was sure of the one is sure of the other.
    probability = max(first.probability, LIKELY)
    return [Ranked(each.comparison, probability, True) for each in dict.fromkeys([best, first])]


def _is_rival(other: Comparison, first: Comparison) -> bool:
    """A shipped article that quotes only a piece of what the likeliest one quotes never comes before it."""
    ours, theirs = other.best, first.best
    if ours and theirs and other.article.page.pack is not None and ours.fits_worse_than(theirs):
        return False
    return other.is_same_failure or other.is_more_specific_than(first)


def _precedence(other: Comparison, first: Comparison) -> tuple[bool, ...]:
    """The team's article comes first, then one for the reader's framework, then one on that very subject."""
    best, page = other.best, other.article.page
    is_at_cause = not (best and other.has_same_message) or best.message.is_at_cause
    is_foreign = is_for_another_framework(other.paste.environment, page.environment, other.knowledge)
    is_the_very_line = bool(best and (best.message.type, best.message.text) == (best.quote.type, best.quote.text))
    is_specific = other.is_more_specific_than(first)
    return not is_at_cause, page.pack is not None, is_foreign, not is_specific, not is_the_very_line


def _can_be_sure(first: Ranked) -> bool:
    """An error of few and common words is never likely by the weights, but is sure if it is there word for word."""
    comparison, best = first.comparison, first.comparison.best
    return comparison.is_same_failure and (first.probability >= LIKELY or bool(best and best.is_word_for_word))
