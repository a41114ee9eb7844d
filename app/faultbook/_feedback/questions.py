"""Takes readers' questions to the team, and gives them their answers."""

import hashlib
import hmac
import secrets
from contextlib import suppress
from dataclasses import replace

from rapidfuzz import fuzz

from faultbook._base.audience import Audience
from faultbook._base.errors import NotFoundError, UnavailableError
from faultbook._base.limits import QUESTION_CHARACTERS
from faultbook._base.results.base import Environment
from faultbook._base.results.feedback import Group
from faultbook._base.results.match import Cause, Match, with_type
from faultbook._base.results.questions import Question
from faultbook._feedback.maintenance import Maintenance
from faultbook._feedback.notifications.notifier import Notifier
from faultbook._feedback.question_text import (
    QuestionDraft,
    draft_from_cause,
    kept_comment,
    kept_environment,
    kept_words,
    quoted,
    tidied,
)
from faultbook._feedback.reports import report_of, report_of_search
from faultbook._feedback.unanswered import UnansweredGroups
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.reader import read_log
from faultbook._matching.matcher import Matcher
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.questions import InTransaction, NewQuestion, StoredQuestions
from faultbook._storage.database.unanswered import Report

_ALIKE_PERCENT = 75


class Questions:
    def __init__(
        self,
        stored: StoredQuestions,
        groups: UnansweredGroups,
        articles: Articles,
        matcher: Matcher,
        knowledge: Knowledge,
        maintenance: Maintenance,
        notifier: Notifier,
    ) -> None:
        self._stored = stored
        self._groups = groups
        self._articles = articles
        self._matcher = matcher
        self._knowledge = knowledge
        self._maintenance = maintenance
        self._notifier = notifier

    def ask(self, text: str, note: str) -> str:
        """Stores a question about a log or a few words, and returns its id. Of a log, only the cause is kept."""
        cause, reading = self._matcher.cause_in(text), read_log(text, self._knowledge)
        draft = QuestionDraft(text, note, reading.environment)
        if cause is None:
            return self._add(draft, kept_words(text), report_of_search(text))
        report = report_of(cause)
        # Words that only sound like trouble are a search, unless they have been pasted as an error.
        if not reading.is_log and "\n" not in text.strip() and not self._recorded(report.id):
            return self._add(draft, kept_words(text), report_of_search(text))
        return self._add(replace(draft, rejected=self._matching_slug(text)), quoted(cause), report)

    def draft_after_rejecting(self, slug: str, error: str) -> QuestionDraft:
        cause = self._matcher.cause_in(error)
        return draft_from_cause(cause, Environment(), slug) if cause else QuestionDraft(rejected=slug)

    def ask_as_shown(self, draft: QuestionDraft) -> str:
        """Stores a question from a form, and returns its id. Its text is kept as it is, less what is redacted."""
        text = tidied(draft.text)
        is_a_log = len(text) > QUESTION_CHARACTERS or "Traceback (most recent call last)" in text
        cause = self._matcher.cause_in(text) if is_a_log else None
        kept = quoted(cause) if cause else kept_words(text)
        if group := self._recorded(draft.group_id):
            if not self._quotes_another_error(kept, group):
                return self._add(draft, kept, Report(group.id, group.kind, group.type, group.message))
            draft = replace(draft, group_id="")
        cause = cause or self._cause_quoted_in(kept, is_error=draft.is_error)
        if cause is None:
            return self._add(draft, kept, report_of_search(kept))
        # Read again, a cause may lack a code or a line that its paste's group was named for.
        report = report_of(cause)
        return self._add(draft, kept, report._replace(id=draft.group_id or report.id))

    def get(self, question_id: str) -> Question:
        if question := self._stored.get(question_id):
            return question
        raise NotFoundError("There is no such question. It may have been withdrawn, or have expired.")

    def look_up(self, question_id: str) -> Question:
        """Returns a question after trying its group on the newest articles, which the background may not have yet."""
        self._maintenance.catch_up_with(self.get(question_id).group_id)
        return self.get(question_id)

    def of_group(self, group_id: str) -> list[Question]:
        return self._stored.of_group(group_id)

    def answer(self, slug: str, *, group_id: str | None = None, question_id: str | None = None) -> None:
        """Closes a group, or a question's group, with a published article, and answers its waiting questions.

        The group stays closed for as long as the article is published, whether or not it matches.
        NotFoundError says that the article, the group or the question is gone.
        """
        if (article := self._articles.get_or_follow(slug)) is None:
            raise NotFoundError("There is no article with that slug.")
        if group_id:
            self._stored.answer(article.slug, self._groups.get(group_id).id, None)
        if question_id:
            self._stored.answer(article.slug, self.get(question_id).group_id, question_id)

    def answering_case(self, question: Question, audience: Audience) -> Match | None:
        """Returns the case of its article that a question's error points to, if it points to one."""
        with suppress(UnavailableError, NotFoundError):
            nearest = self._groups.offered_for(self._groups.get(question.group_id), audience)
            return next((each for each in nearest if each.slug == question.answered_by), None)
        return None

    def reject_answer(self, question_id: str) -> None:
        """Has an answered question wait again, and tells the team."""
        question = self.get(question_id)
        if question.answered_by:
            self._stored.reject_answer(question, self._telling_of(question, question.group_id))

    def dismiss(self, question_id: str) -> None:
        self._stored.dismiss(self.get(question_id))

    def withdraw(self, question_id: str) -> None:
        self._stored.delete(self.get(question_id))
        self._notifier.cancel(_news_of(question_id))

    def _add(self, draft: QuestionDraft, text: str, report: Report) -> str:
        note, environment = kept_comment(draft.note, "The note"), kept_environment(draft.environment, self._knowledge)
        was_altered = (text, note, environment) != (tidied(draft.text), tidied(draft.note), draft.environment)
        key = draft.key or secrets.token_hex()
        question_id = hmac.new(key.encode(), repr((text, note, environment)).encode(), "sha256").hexdigest()[:32]
        rejected = self._articles.get_or_follow(draft.rejected) if draft.rejected else None
        question = NewQuestion(question_id, text, note, environment, was_altered, rejected.slug if rejected else None)
        self._stored.add(question, report, self._telling_of(question, report.id))
        return question_id

    def _telling_of(self, question: Question | NewQuestion, group_id: str) -> InTransaction:
        key = _news_of(question.id) + secrets.token_hex(4)
        return self._notifier.telling_of(key, question.text, question.note, group_id)

    def _recorded(self, group_id: str) -> Group | None:
        if not group_id:
            return None
        self._maintenance.catch_up_with(group_id)
        return self._groups.find(group_id)

    def _quotes_another_error(self, text: str, group: Group) -> bool:
        """Says whether the asker replaced the error, and did not only trim it or describe it."""
        is_alike = fuzz.partial_ratio(with_type(group.type, group.message), text) >= _ALIKE_PERCENT
        return not is_alike and self._cause_quoted_in(text, is_error=False) is not None

    def _cause_quoted_in(self, text: str, *, is_error: bool) -> Cause | None:
        """Reads a cause again, which has lost its prefixes and its indentation."""
        log = text.replace("\n", "\n    ")
        if read_log(log, self._knowledge, with_environment=False).is_log:
            return self._matcher.cause_in(log)
        return self._matcher.cause_in(f"[ERROR] {log}") if is_error else None

    def _matching_slug(self, text: str) -> str:
        with suppress(UnavailableError):
            result = self._matcher.match(text, Audience(), 1)
            return result.matches[0].slug if result.verdict == "match" else ""
        return ""


def _news_of(question_id: str) -> str:
    """Returns the start of the keys of a question's notifications, which does not reveal its id."""
    return f"question {hashlib.sha256(question_id.encode()).hexdigest()[:16]} "
