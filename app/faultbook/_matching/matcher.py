"""From a paste to a verdict."""

from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING, NamedTuple

from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.limits import MIB, PASTE_BYTES
from faultbook._base.results.match import Cause, MatchResult, OtherFailure, Verdict
from faultbook._logs.locations import locations_in
from faultbook._logs.message_tokens import subjects_of
from faultbook._logs.reader import read_log
from faultbook._logs.reader_config import ReaderConfig
from faultbook._logs.reading import FindingRole, Reading
from faultbook._matching.candidates import Candidates
from faultbook._matching.chat_reply import reply_to
from faultbook._matching.comparison import Comparison
from faultbook._matching.explanation import explain
from faultbook._matching.paste_features import features_of
from faultbook._matching.quoted_lines import with_quoted_line
from faultbook._matching.unsaved import CandidatesWithUnsaved
from faultbook._matching.verdict import Candidate, Choice, choose, verdict_of
from faultbook._matching.weights import FittedWeights
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.team_notes import FoundNotes
from faultbook._storage.database.types import StoredArticle
from faultbook._storage.index.protocol import Searcher

if TYPE_CHECKING:
    from faultbook._meaning.meaning import Meaning

_NEAREST_IN_MEANING = 6
_MOST_NEAR_MISSES = 2
_MOST_FOR_ANOTHER_FAILURE = 3


class Examined(NamedTuple):
    """A failure with the evidence for each of its candidates, before any weight is applied."""

    reading: Reading
    candidates: list[Candidate]


class _Answer(NamedTuple):
    reading: Reading
    choice: Choice
    verdict: Verdict
    advice: str | None


class Matcher:
    def __init__(
        self, index: Searcher, articles: Articles, reader_config: ReaderConfig, meaning: "Meaning | None" = None
    ) -> None:
        self._index, self._articles = index, articles
        self._candidates = Candidates(index, articles)
        self._notes = articles.notes
        self._reader_config = reader_config
        self._meaning = meaning
        self._weights = FittedWeights.load()

    def with_unsaved(self, pages: Sequence[StoredArticle]) -> "Matcher":
        """Returns a matcher that answers as this one would once an article, given as its cases, is published."""
        trial = copy(self)
        # As just after publishing, when the article has no vectors yet.
        trial._candidates, trial._meaning = CandidatesWithUnsaved(self._index, self._articles, pages), None
        return trial

    def cause_in(self, text: str) -> Cause | None:
        check_paste_size(text)
        return self._cause(read_log(text, self._reader_config.knowledge, with_environment=False))

    def match(self, text: str, audience: Audience, limit: int, reading: Reading | None = None) -> MatchResult:
        check_paste_size(text)
        if not text or text.isspace():
            raise InvalidInputError("The paste is empty.")
        reading = reading or read_log(text, self._reader_config.knowledge)
        answer = self._answer(reading, audience)
        besides = [(cause, self._answer(each, audience)) for each in reading.others if (cause := self._cause(each))]
        notes = self._notes_on([answer.choice, *(other.choice for _, other in besides)])
        matches = [explain(each, audience, notes) for each in answer.choice.offered[:limit]]
        others = [_other_failure(cause, other, audience, notes, limit) for cause, other in besides]
        return MatchResult(
            verdict=answer.verdict,
            cause=self._cause(answer.reading),
            environment=reading.environment,
            matches=matches,
            near_misses=[explain(each, audience, notes) for each in answer.choice.near_misses[:_MOST_NEAR_MISSES]],
            advice=answer.advice,
            reply=reply_to(answer.verdict, matches, answer.advice, others, audience),
            other_failures=others,
        )

    def examine(self, reading: Reading) -> Examined:
        has_error = reading.cause is not None and reading.cause.role >= FindingRole.ERROR
        if reading.is_cut_short and reading.cause and reading.cause.role <= FindingRole.WARNING:
            # What ended the job is missing, and a warning above it is no stand-in.
            return Examined(reading, [])
        if not has_error and not reading.is_cut_short and (quoted := with_quoted_line(reading, self._candidates)):
            candidates = self._candidates_for(quoted)
            if any(each.comparison.is_same_failure for each in candidates):
                return Examined(quoted, candidates)
        return Examined(reading, self._candidates_for(reading))

    def _candidates_for(self, reading: Reading) -> list[Candidate]:
        if reading.cause is None:
            return []
        paste = features_of(reading, reading.cause, self._reader_config)
        closeness = self._meaning.of(reading.cause.message) if self._meaning else None
        articles, rarity = self._candidates.for_paste(
            paste, closeness.nearest(_NEAREST_IN_MEANING) if closeness else ()
        )
        cosines = [closeness.to(article.stored) if closeness else None for article in articles]
        if None in cosines:
            # An article whose vectors are still being computed must not lose to those that have theirs.
            cosines = [None] * len(articles)
        knowledge = self._reader_config.knowledge
        pairs = zip(articles, cosines, strict=True)
        comparisons = (Comparison(paste, article, rarity, knowledge, own) for article, own in pairs)
        return [Candidate.of(each) for each in comparisons if not each.is_beside_the_point]

    def _answer(self, reading: Reading, audience: Audience) -> _Answer:
        reading, candidates = self.examine(reading)
        has_meaning = any(each.comparison.cosines for each in candidates)
        choice = choose(candidates, self._weights.with_meaning if has_meaning else self._weights.plain)
        advice = None if choice.is_sure else _advice(reading, audience)
        role = reading.cause.role if reading.cause else None
        return _Answer(reading, choice, verdict_of(choice, role, has_advice=advice is not None), advice)

    def _notes_on(self, choices: list[Choice]) -> FoundNotes:
        ranked = (each for choice in choices for each in (*choice.offered, *choice.near_misses))
        return FoundNotes(self._notes.of({each.comparison.article.stored.slug for each in ranked}))

    def _cause(self, reading: Reading) -> Cause | None:
        if (found := reading.cause) is None:
            return None
        return Cause(
            type=found.type,
            message=found.message,
            line=found.line,
            last_line=found.last_line,
            codes=list(found.codes),
            subjects=subjects_of(found.message, self._reader_config.knowledge),
            locations=locations_in(reading, self._reader_config.knowledge),
        )


def check_paste_size(text: str) -> None:
    if len(text) > PASTE_BYTES:
        raise TooLargeError("The paste", f"{PASTE_BYTES // MIB} MiB")


def _other_failure(cause: Cause, answer: _Answer, audience: Audience, notes: FoundNotes, limit: int) -> OtherFailure:
    offered = answer.choice.offered[: min(limit, _MOST_FOR_ANOTHER_FAILURE)]
    return OtherFailure(
        cause=cause, verdict=answer.verdict, matches=[explain(each, audience, notes) for each in offered]
    )


def _advice(reading: Reading, audience: Audience) -> str | None:
    """What to send next, where the paste does not hold the reason."""
    _ = audience.gettext
    role = reading.cause.role if reading.cause else FindingRole.HARMLESS
    if role > FindingRole.VAGUE:
        return None
    if advice := next((finding.advice for finding in reading.findings if finding.advice), None):
        return advice.written_in(audience.language)
    if reading.is_cut_short:
        return _("The traceback stops before its last line, which names the error. Paste it down to the end.")
    if role in (FindingRole.VAGUE, FindingRole.WRAPPER, FindingRole.FOLLOW_ON):
        return _("This says that something failed, but not why. Paste from the first error or traceback in the output.")
    return None
