"""Syncs folders with a progress bar and a summary, once or whenever they change."""

import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import watchfiles
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from faultbook._background import meanwhile
from faultbook._cli.output import complain, say
from faultbook._errors import FaultbookError
from faultbook._library import Library
from faultbook._results.ingest import IngestReport


def sync(library: Library, folders: Sequence[Path]) -> IngestReport:
    console = Console(stderr=True)
    columns = ("Reading articles", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=None)
        report = library.ingest(folders, lambda done, total: bar.update(task, completed=done, total=total))
    _summarise(report)
    return report


def report_refusals(report: IngestReport) -> None:
    for refusal in report.refused:
        complain(f"Refused {refusal.path}: {refusal.cause}")


def follow(library: Library, folders: Sequence[Path], stop: threading.Event | None = None) -> None:
    """Syncs after each change, until `stop` is set or the user interrupts."""
    present = [folder.resolve() for folder in folders if folder.is_dir()]
    if not present:
        complain("There is no folder to watch.")
        return
    say("Watching for changes.")
    batches = watchfiles.watch(
        *present,
        watch_filter=watchfiles.DefaultFilter(ignore_paths=[library.settings.data_dir.resolve()]),
        stop_event=stop,
        rust_timeout=1000,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for number, changes in enumerate(batches):
        # The first round catches what changed between the last sync and the start of the watch.
        if changes or number == 0:
            _resync(library, present, with_refusals=bool(changes))


def following(library: Library, folders: Sequence[Path]) -> AbstractContextManager[None]:
    return meanwhile(partial(follow, library, folders))


def _resync(library: Library, folders: Sequence[Path], *, with_refusals: bool) -> None:
    try:
        report = library.ingest(folders)
    except (FaultbookError, OSError) as error:
        complain(f"The sync failed and will be tried again at the next change: {error}")
        return
    if report.added or report.updated or report.renamed or report.removed or (with_refusals and report.refused):
        _summarise(report)


def _summarise(report: IngestReport) -> None:
    report_refusals(report)
    say(
        f"{report.added} added, {report.updated} updated, {report.renamed} renamed, {report.removed} removed, "
        f"{report.unchanged} unchanged, {len(report.refused)} refused."
    )
