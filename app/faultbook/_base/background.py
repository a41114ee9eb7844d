"""Runs work in a background thread or in other processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from faultbook._base.errors import log_fault

_FIRST_PAUSE_SECONDS = 1
_LONGEST_PAUSE_SECONDS = 60


@contextmanager
def in_background(work_until: Callable[[threading.Event], None], patience: float | None = None) -> Iterator[None]:
    """Runs the work in a thread, and again if it fails. On leaving, sets its event and waits for it.

    With `patience`, it waits only that many seconds.
    """
    stop = threading.Event()
    thread = threading.Thread(target=_keep_working, args=[work_until, stop], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(patience)


def _keep_working(work_until: Callable[[threading.Event], None], stop: threading.Event) -> None:
    pause = _FIRST_PAUSE_SECONDS
    while True:
        try:
            return work_until(stop)
        except Exception as error:
            log_fault("Work in the background", error)
        if stop.wait(pause):
            return None
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)


def process_pool(workers: int) -> ProcessPoolExecutor:
    """Its workers leave Ctrl+C to their parent, and end with it even if it is killed."""
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)


def when_parent_ends(act: Callable[[], object]) -> None:
    """In a process that `multiprocessing` started, acts once its parent is gone, even if that was killed."""

    def wait_and_act() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            act()

    threading.Thread(target=wait_and_act, daemon=True).start()


def _follow_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_parent_ends(lambda: os._exit(1))
