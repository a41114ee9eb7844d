"""Keeps the feedback records current: stores new ones, drops expired ones and closes answered groups."""

import datetime
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from faultbook._base.background import in_background
from faultbook._base.errors import UnavailableError, log_fault
from faultbook._feedback.recorder import Recorder
from faultbook._feedback.unanswered import UnansweredGroups
from faultbook._storage.index.protocol import Index

_TICK_SECONDS = 0.5
_GROUPS_A_TICK = 5
_GROUPS_A_VISIT = 500
_EXPIRY_EVERY_SECONDS = 3600


class Maintenance:
    def __init__(
        self,
        recorder: Recorder,
        unanswered_groups: UnansweredGroups,
        index: Index,
        expiries: Sequence[Callable[[datetime.datetime], None]],
        days: int,
    ) -> None:
        self._recorder = recorder
        self._unanswered_groups = unanswered_groups
        self._index = index
        self._generation = 0
        self._expiries = expiries
        self._lifetime = datetime.timedelta(days)

    def catch_up(self) -> None:
        """Brings the records up to date before a maintainer looks at them.

        It works without the index, since the lists need only the database.
        """
        self._update_groups(_GROUPS_A_VISIT)
        self._expire()

    def catch_up_with(self, group_id: str) -> None:
        """Stores the waiting notes, and brings one group up to date."""
        self._update_groups(1, group_id)

    def finish(self) -> None:
        """Stores the notes that are still waiting and, if there were any, drops the expired records."""
        with _logging_faults():
            if self._recorder.flush(self._generation):
                self._expire()

    @contextmanager
    def in_the_background(self) -> Iterator[None]:
        with in_background(self._work_until):
            yield
        self.finish()

    def _work_until(self, stop: threading.Event) -> None:
        next_expiry = 0.0
        while not stop.wait(_TICK_SECONDS):
            with _logging_faults():
                self._update_groups(_GROUPS_A_TICK)
                if time.monotonic() > next_expiry:
                    self._expire()
                    next_expiry = time.monotonic() + _EXPIRY_EVERY_SECONDS

    def _update_groups(self, most: int, only: str | None = None) -> None:
        # Every waiting note was taken after the last look at the index, so it has seen that generation at least.
        earlier = self._generation
        with suppress(UnavailableError):
            if stamp := self._index.stamp():
                self._generation = stamp.generation
        self._recorder.flush(earlier)
        with suppress(UnavailableError):
            self._unanswered_groups.ask_again(self._generation, most, only)

    def _expire(self) -> None:
        for expire in self._expiries:
            expire(datetime.datetime.now(datetime.UTC) - self._lifetime)


@contextmanager
def _logging_faults() -> Iterator[None]:
    """Logs a bug and goes on. An outage is not logged here, since requests report it."""
    try:
        with suppress(UnavailableError):
            yield
    except Exception as error:
        log_fault("Keeping the records", error)
