"""Syncs repositories in the background: when a hook asks, and at intervals."""

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from faultbook._base.errors import FaultbookError, UnavailableError, log_fault
from faultbook._base.results.ingest import IngestReport, Refusal
from faultbook._sources.git.addresses import GitAddress
from faultbook._sources.git.copies import Copy
from faultbook._sources.git.program import StoppedError
from faultbook._sources.ingester import Ingester

_TICK_SECONDS = 0.1
_OUTAGE_PAUSE_SECONDS = 1
_MOST_AT_ONCE = 4

OnReport = Callable[[IngestReport, IngestReport | None], None]
"""Is given a sync's report, and that of the same repository's sync before it, if there was one."""

_log = logging.getLogger("faultbook")


def log_news(report: IngestReport, last: IngestReport | None) -> None:
    for refusal in report.refused if not last or report.refused != last.refused else ():
        _log.warning("Refused %r: %r", str(refusal.path), refusal.cause)
    if report.has_changes:
        _log.info("A repository was synced: %s", report.summary)


class BackgroundSync:
    """Each copy is synced by itself, so a slow remote holds up no other.

    Requests that arrive during a copy's sync are merged into one more.
    """

    def __init__(
        self,
        ingester: Ingester,
        on_report: OnReport = log_news,
        every_seconds: float = math.inf,
        only: Sequence[GitAddress] = (),
    ) -> None:
        self._ingester = ingester
        self._on_report = on_report
        self._every_seconds = every_seconds
        self._only = only
        self._is_requested = threading.Event()
        self._last_reports: dict[Copy, IngestReport] = {}

    def request(self) -> None:
        self._is_requested.set()

    def run_until(self, stop: threading.Event) -> None:
        """Begins with the repositories whose copy is missing, as on a new replica, since pages need its images."""
        due = {copy: group for copy, group in self._groups(stop).items() if not copy.files.exists()}
        running: dict[Copy, Future[None]] = {}
        next_poll = time.monotonic() + self._every_seconds
        with ThreadPoolExecutor(_MOST_AT_ONCE) as pool:
            while not stop.wait(_TICK_SECONDS):
                if self._is_requested.is_set() or time.monotonic() >= next_poll:
                    self._is_requested.clear()
                    next_poll = time.monotonic() + self._every_seconds
                    due = self._groups(stop)
                for copy in [copy for copy in due if copy not in running or running[copy].done()]:
                    running[copy] = pool.submit(self._sync, copy, due.pop(copy), stop)

    def _groups(self, stop: threading.Event) -> dict[Copy, list[GitAddress]]:
        repositories = self._ingester.repositories
        while True:
            try:
                return repositories.by_copy(self._only or repositories.stored())
            except UnavailableError:
                if stop.wait(_OUTAGE_PAUSE_SECONDS):
                    return {}

    def _sync(self, copy: Copy, addresses: list[GitAddress], stop: threading.Event) -> None:
        try:
            report = self._ingester.ingest(addresses, stop=stop, adds_sources=bool(self._only))
        except StoppedError:
            return
        except (FaultbookError, OSError) as error:
            report = IngestReport(refused=[Refusal(str(address), str(error)) for address in addresses])
        except Exception as error:
            log_fault("Syncing a repository", error)
            return
        self._on_report(report, self._last_reports.get(copy))
        self._last_reports[copy] = report
