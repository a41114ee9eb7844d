"""Answers chat messages in the background, after their delivery has been acknowledged.

A message addressed to the bot is always answered, and any other only if an article matches.
"""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from faultbook._articles.chat_excerpts import join_within_limit
from faultbook._base.audience import Audience
from faultbook._base.errors import FaultbookError, UnavailableError, log_fault
from faultbook._base.results.answer import Answer
from faultbook._chat.ask import ask, language_of_asker
from faultbook._chat.platform import ChatMessage
from faultbook._chat.question_links import offers_to_ask
from faultbook._chat.saving import is_the_save_command, save_thread
from faultbook._chat.subject import SubjectReader
from faultbook._library import Library

_THREADS = 4
_MOST_WAITING = 200

_log = logging.getLogger("faultbook")


class Responder:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._queue_slots = threading.BoundedSemaphore(_MOST_WAITING)

    def __enter__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "bot")

    def __exit__(self, *_: object) -> None:
        """Waits until every queued message is answered, since the platform will not deliver them again."""
        self._threads.shutdown()

    def answer_soon(self, message: ChatMessage, audience: Audience) -> None:
        if not self._queue_slots.acquire(blocking=False):
            raise UnavailableError("Too many messages are waiting.")
        self._threads.submit(self._answer, message, audience).add_done_callback(lambda _: self._queue_slots.release())

    def _answer(self, message: ChatMessage, audience: Audience) -> None:
        audience = replace(audience, language=language_of_asker(message.text, audience.language))
        try:
            if reply := self._reply_to(message, audience):
                message.reply(reply)
        except FaultbookError as error:
            _log.warning("A bot could not answer: %s", error)
        except Exception as error:
            log_fault("A bot", error)

    def _reply_to(self, message: ChatMessage, audience: Audience) -> str | None:
        _ = audience.gettext
        is_addressed = message.is_addressed()
        try:
            if not self._library.deliveries.take(message.key):
                return None
            if not is_addressed:
                return self._reply_unasked(message, audience)
            if is_the_save_command(message.post):
                return save_thread(self._library, message, audience)
            return self._reply_as_asked(message, audience)
        except UnavailableError as error:
            _log.warning("A bot could not answer: %s", error)
            return _("I cannot answer just now. Please ask again in a moment.") if is_addressed else None
        except FaultbookError as refusal:
            return refusal.written_in(audience.language) if is_addressed else None

    def _reply_unasked(self, message: ChatMessage, audience: Audience) -> str | None:
        """Talk that was not meant for the bot leaves no record, and is no reason to read its thread."""
        reader = SubjectReader(self._library, audience)
        if not (subject := reader.subject_of(message.post, earlier=None).text):
            return None
        answer = ask(self._library, subject, audience, record=False)
        return answer.reply if self._claim_match(answer, message) else None

    def _reply_as_asked(self, message: ChatMessage, audience: Audience) -> str:
        _ = audience.gettext
        reader = SubjectReader(self._library, audience)
        subject = reader.subject_of(message.post, message.earlier)
        if not subject.text:
            prompt = _("Send me an error, a screenshot of it, or a question.")
            return join_within_limit([prompt], reader.faults, audience.reply_limit)
        answer = ask(self._library, subject.text, audience, record=True)
        self._claim_match(answer, message)
        notes = [_("This answers an earlier message of the thread.")] if subject.is_earlier else []
        if answer.verdict == "match":
            return join_within_limit([answer.reply], notes, audience.reply_limit)
        offers = offers_to_ask(answer, self._library.settings, audience)
        ending = "\n\n" + join_within_limit(offers, [*notes, *reader.faults], audience.reply_limit // 2)
        if len(answer.reply) > (room := audience.reply_limit - len(ending)):
            answer = ask(self._library, subject.text, replace(audience, reply_limit=room), record=False)
        return (answer.reply + ending).rstrip()

    def _claim_match(self, answer: Answer, message: ChatMessage) -> bool:
        """Returns True the first time that an article matches in a thread, where people go on to quote the error."""
        if answer.verdict != "match" or answer.match is None:
            return False
        return self._library.deliveries.take(f"{message.thread_key} {answer.match.matches[0].url}")
