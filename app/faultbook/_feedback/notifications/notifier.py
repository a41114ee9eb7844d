"""Queues notifications in the database, and sends them from a thread for each receiver."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

from faultbook._base.audience import Audience
from faultbook._base.background import in_background
from faultbook._base.errors import UnavailableError
from faultbook._base.results.questions import FailingReceiver
from faultbook._base.settings import Settings
from faultbook._feedback.notifications.messages import digest_message, question_message
from faultbook._feedback.notifications.receivers import Receiver
from faultbook._storage.database.outbox import DAY, Outbox
from faultbook._storage.database.questions import InTransaction
from faultbook._storage.database.unanswered import Groups

_TICK_SECONDS = 1
_SECONDS_TO_FINISH = 1
_DIGEST_EVERY_SECONDS = 600
_DIGEST_ERRORS = 5
_DIGEST = "digest "

_log = logging.getLogger("faultbook")


class Notifier:
    def __init__(self, outbox: Outbox, groups: Groups, settings: Settings) -> None:
        self._outbox = outbox
        self._groups = groups
        urls = settings.notify.get_secret_value().split() if settings.notify else []
        self._receivers = {each.id: each for each in (Receiver(number, url) for number, url in enumerate(urls, 1))}
        # A request's Host header is the asker's to choose, so links never come from it.
        self._team = Audience(settings.bot_language, settings.public_url or "")

    def check(self) -> None:
        """Refuses a URL that Apprise cannot use."""
        for receiver in self._receivers.values():
            receiver.check()

    def telling_of(self, key: str, text: str, note: str, group_id: str) -> InTransaction:
        """Returns what queues the news of a question, so that both are stored or neither is."""
        message = question_message(key, text, note, group_id, self._team)
        return partial(self._outbox.queue_in, message=message, receivers=self._receivers, now=int(time.time()))

    def cancel(self, key_prefix: str) -> None:
        self._outbox.cancel(key_prefix)

    def failing(self) -> list[FailingReceiver]:
        return [
            FailingReceiver(name=receiver.name, unsent=failure.unsent, since=failure.since)
            for receiver in self._receivers.values()
            if (failure := self._outbox.failure_of(receiver.id))
        ]

    @contextmanager
    def in_the_background(self) -> Iterator[None]:
        """A receiver that hangs holds up neither the others nor the end of the process."""
        with ExitStack() as threads:
            for receiver in self._receivers.values():
                patience = _SECONDS_TO_FINISH / len(self._receivers)
                threads.enter_context(in_background(partial(self._work_until, receiver), patience))
            yield

    def _work_until(self, receiver: Receiver, stop: threading.Event) -> None:
        next_digest = 0.0
        while not stop.is_set():
            with suppress(UnavailableError):
                if time.monotonic() > next_digest:
                    self._queue_digest(receiver, int(time.time()))
                    next_digest = time.monotonic() + _DIGEST_EVERY_SECONDS
                if self._send_next(receiver, stop):
                    continue
            stop.wait(_TICK_SECONDS)

    def _send_next(self, receiver: Receiver, stop: threading.Event) -> bool:
        """Tries the oldest message that is due, and says whether one was sent."""
        if (claim := self._outbox.claim(receiver.id, int(time.time()))) is None:
            return False
        if not receiver.send(claim.message.title, claim.message.body):
            _log.warning("Receiver %s of FAULTBOOK_NOTIFY did not take a notification.", receiver.name)
            self._outbox.note_failure(claim, int(time.time()))
            return False
        # Unless this is noted, the message is sent again when its lease ends.
        while True:
            with suppress(UnavailableError):
                self._outbox.note_sent(claim, int(time.time()))
                return True
            if stop.wait(_TICK_SECONDS):
                return True

    def _queue_digest(self, receiver: Receiver, now: int) -> None:
        """Queues today's digest if an error first went unanswered between the last digest and midnight, in UTC."""
        midnight = now - now % DAY
        last = self._outbox.last_queued(_DIGEST, receiver.id) or now - 7 * DAY
        if errors := self._groups.commonest_if_any_is_new(last - last % DAY, midnight, _DIGEST_ERRORS):
            self._outbox.queue(digest_message(f"{_DIGEST}{midnight}", errors, self._team), [receiver.id], now)
