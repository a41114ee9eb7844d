"""The words of the paste's messages, in order, beside those of the errors that the article quotes."""

import math
from collections.abc import Iterator

from faultbook._articles.page import Standing
from faultbook._base.audience import Audience
from faultbook._base.results.match import Evidence
from faultbook._matching.alignment import marks
from faultbook._matching.comparison import Comparison
from faultbook._matching.pairing import Pairing

_MOST_SHOWN = 3
_CHANCE = 0.5
"""Messages that have nothing to do with each other may be this alike."""


def measure(comparison: Comparison) -> dict[str, float]:
    if not (best := comparison.best):
        return {}
    likeness, rarity = best.likeness, comparison.rarity.error_keys
    alike = max(0, likeness.share - _CHANCE) / (1 - _CHANCE)
    shared = sum(rarity.get(key, 0) for key in best.message.wording.key_set & best.quote.wording.key_set)
    return {
        "same message": comparison.has_same_message,
        "same words throughout": likeness.is_whole,
        "message likeness": alike,
        "rare words in a like message": alike * math.log1p(shared),
        "own name": best.shares_an_own_name,
        "not at the cause": -alike * (not best.message.is_at_cause),
        "not the main error": -alike * (best.quote.standing is Standing.MENTIONED),
        "commonplace": -alike * (best.message.is_commonplace and not best.is_same_message),
        "swapped words": -alike * min(2, len(likeness.swaps)),
        "words only in the article's error": -alike * math.log1p(len(likeness.only_in_article)),
    }


def describe(comparison: Comparison, audience: Audience) -> Iterator[Evidence]:
    distinct = {pairing.quote: pairing for pairing in reversed(comparison.pairings[:_MOST_SHOWN])}
    for position, pairing in enumerate(each for each in comparison.pairings if distinct.get(each.quote) is each):
        if pairing.is_same_message or (position == 0 and pairing.is_alike):
            yield _evidence(pairing, audience)


def _evidence(pairing: Pairing, audience: Audience) -> Evidence:
    _ = audience.gettext
    ours, theirs = pairing.message.text, pairing.quote.text
    is_same = pairing.likeness.is_same_wording and not pairing.contradictions
    notes = [_("Same message.") if is_same else _("A similar message.")]
    if not pairing.message.is_at_cause:
        notes.append(_("It is on line {line} of the paste, not at the cause.", line=pairing.message.finding.line))
    if pairing.quote.standing is Standing.MENTIONED:
        notes.append(_("It is not the article's main error."))
    return Evidence(
        kind="message",
        agrees=True,
        paste=ours,
        article=theirs,
        paste_marks=marks(pairing.likeness.only_in_paste, ours),
        article_marks=marks(pairing.likeness.only_in_article, theirs),
        note=" ".join(notes),
    )
