"""Keeps the records current: stores the notes, drops what has expired, closes what is now answered."""

import datetime
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from faultbook._background import meanwhile
from faultbook._errors import UnavailableError, log_fault
from faultbook._feedback.gaps import Gaps
from faultbook._feedback.recorder import Recorder

_TICK_SECONDS = 0.5
_GROUPS_A_TICK = 5
_GROUPS_A_VISIT = 500
_EXPIRY_EVERY_SECONDS = 3600


class Upkeep:
    def __init__(
        self, recorder: Recorder, gaps: Gaps, expiries: Sequence[Callable[[datetime.datetime], None]], days: int
    ) -> None:
        self._recorder = recorder
        self._gaps = gaps
        self._expiries = expiries
        self._lifetime = datetime.timedelta(days)

    def catch_up(self) -> None:
        """Before a maintainer looks. The lists need only the database."""
        self._recorder.flush()
        self._expire()
        with suppress(UnavailableError):
            self._gaps.close_answered(_GROUPS_A_VISIT)

    def finish(self) -> None:
        with _never_failing():
            if self._recorder.flush():
                self._expire()

    @contextmanager
    def in_the_background(self) -> Iterator[None]:
        with meanwhile(self._work_until):
            yield
        self.finish()

    def _work_until(self, stop: threading.Event) -> None:
        next_expiry = 0.0
        while not stop.wait(_TICK_SECONDS):
            with _never_failing():
                self._recorder.flush()
                if time.monotonic() > next_expiry:
                    self._expire()
                    next_expiry = time.monotonic() + _EXPIRY_EVERY_SECONDS
                self._gaps.close_answered(_GROUPS_A_TICK)

    def _expire(self) -> None:
        for expire in self._expiries:
            expire(datetime.datetime.now(datetime.UTC) - self._lifetime)


@contextmanager
def _never_failing() -> Iterator[None]:
    """An outage is reported by those whom it stops."""
    try:
        with suppress(UnavailableError):
            yield
    except Exception as error:
        log_fault("Keeping the records", error)
