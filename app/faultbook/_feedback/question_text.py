"""Reduces what a reader asks to what may be kept: a redacted cause or a few words, an environment and a note."""

import re
import secrets
from dataclasses import dataclass, field

from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.limits import COMMENT_CHARACTERS, ENVIRONMENT_CHARACTERS, QUESTION_CHARACTERS
from faultbook._base.results.base import Environment
from faultbook._base.results.match import Cause, MatchResult, with_type
from faultbook._feedback.reports import redacted, report_of, report_of_search
from faultbook._logs.framework_files import Knowledge

_VERSION = re.compile(r"\d{1,4}(?:\.\d{1,3}){0,2}(?:\.?(?:a|b|rc|dev|post)\d{1,8})?(?:\+(?:cpu|cu\d{2,3}))?", re.I)


@dataclass(frozen=True)
class QuestionDraft:
    """What a reader sends. On a form they saw and could edit the first three; the page supplied the rest."""

    text: str = ""
    note: str = ""
    environment: Environment = field(default_factory=Environment)
    group_id: str = ""
    """That of the paste or the search that they came from."""
    is_error: bool = False
    rejected: str = ""
    """The slug of the article that matched, and did not help."""
    key: str = field(default_factory=lambda: secrets.token_hex(16))
    """A secret that repeats when the same form is sent again."""


def draft_from_answer(result: MatchResult) -> QuestionDraft:
    if result.cause is None:
        return QuestionDraft(environment=result.environment)
    rejected = result.matches[0].slug if result.verdict == "match" else ""
    return draft_from_cause(result.cause, result.environment, rejected)


def draft_from_cause(cause: Cause, environment: Environment, rejected: str) -> QuestionDraft:
    return QuestionDraft(quoted(cause), "", environment, report_of(cause).id, is_error=True, rejected=rejected)


def draft_from_search(typed: str) -> QuestionDraft:
    report = report_of_search(typed)
    return QuestionDraft(report.message, group_id=report.id)


def quoted(cause: Cause) -> str:
    """Returns a cause as a question quotes it."""
    report = report_of(cause)
    return with_type(report.type, report.message)


def tidied(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def kept_words(text: str) -> str:
    if len(text := tidied(text)) > QUESTION_CHARACTERS:
        raise TooLargeError("A question with no error in it", f"{QUESTION_CHARACTERS:,} characters")
    if not any(map(str.isalnum, kept := redacted(text).strip())):
        raise InvalidInputError("Say what went wrong: the error, or a few words.")
    return kept


def kept_comment(text: str, what: str) -> str:
    """Returns a note or a comment, redacted. `what` names it in a refusal."""
    if len(text := tidied(text)) > COMMENT_CHARACTERS:
        raise TooLargeError(what, f"{COMMENT_CHARACTERS:,} characters")
    return redacted(text).strip()


def kept_environment(environment: Environment, knowledge: Knowledge) -> Environment:
    """Redacts each value but a version or a name that the log reader knows, which may look like a token."""
    known = {*knowledge.signs, *knowledge.hardware, *knowledge.systems, *knowledge.modes}

    def kept(value: str) -> str:
        return value if value in known or _VERSION.fullmatch(value) else " ".join(redacted(value).split())

    values = {name: value for name, value in environment if isinstance(value, str)}
    if max(map(len, [*values.values(), ",".join(environment.hardware)])) > ENVIRONMENT_CHARACTERS:
        raise TooLargeError("A value of the environment", f"{ENVIRONMENT_CHARACTERS} characters")
    hardware = tuple(map(kept, environment.hardware))
    return Environment(**{name: kept(value) for name, value in values.items()}, hardware=hardware)
