"""Syncs sources with a progress bar and a summary, once or whenever they change."""

import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from faultbook._base.background import in_background
from faultbook._base.errors import FaultbookError
from faultbook._base.results.ingest import IngestReport, Place
from faultbook._cli.output import complain, say
from faultbook._cli.watching import rounds
from faultbook._library import Library
from faultbook._sources.folder_identity import source_path
from faultbook._sources.git.addresses import GitAddress
from faultbook._sources.locations import Location

_MOST_NAMED = 5


def sync(library: Library, locations: Sequence[Location], packs: Collection[str] = ()) -> IngestReport:
    report = ingest_with_progress(library, locations, packs)
    for remark in _remarks(report):
        complain(remark)
    _summarise(report)
    return report


def ingest_with_progress(library: Library, locations: Sequence[Location], packs: Collection[str] = ()) -> IngestReport:
    with _progress_bar("Reading articles") as progress:
        return library.ingest(locations, progress, packs)


def update_vectors(library: Library) -> None:
    if library.meaning:
        with _progress_bar("Computing vectors") as progress:
            library.meaning.update(progress)


@contextmanager
def _progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    console = Console(stderr=True)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def report_refusals(report: IngestReport) -> None:
    for refusal in report.refused:
        complain(f"Refused {refusal.path}: {refusal.cause}")


def follow_folders(library: Library, folders: Sequence[Path], last: IngestReport, stop: threading.Event) -> None:
    """Syncs after each change until `stop` is set, and reports what differs from the last sync."""
    sources = [source_path(folder) for folder in folders]
    say("Watching for changes.")
    if not sources:
        stop.wait()
        return
    failure = None
    for has_changed in rounds(sources, library.settings.data_dir, stop):
        if has_changed or failure:
            try:
                report = library.ingest(sources)
            except (FaultbookError, OSError) as error:
                if str(error) != failure:
                    complain(f"The sync failed and will be tried again: {error}")
                failure = str(error)
            else:
                _report_news(report, last)
                last, failure = report, None


def following(library: Library, folders: Sequence[Path], last: IngestReport) -> AbstractContextManager[None]:
    return in_background(partial(follow_folders, library, folders, last))


def polling(
    library: Library, only: Sequence[GitAddress] = (), first: IngestReport | None = None
) -> AbstractContextManager[None]:
    """Polls some repositories, or all of them, and reports what differs from the last sync."""
    return library.polling(lambda report, last: _report_news(report, last or first or IngestReport()), only)


def _report_news(report: IngestReport, last: IngestReport) -> None:
    known = set(_remarks(last))
    for remark in _remarks(report):
        if remark not in known:
            complain(remark)
    if report.has_changes or report.rewritten or report.refused != last.refused:
        _summarise(report)


def _remarks(report: IngestReport) -> Iterator[str]:
    """Says what was left out without being refused."""
    if report.skipped_files:
        yield f"Skipped {_counted_and_named(report.skipped_files, 'file')}. Their format is not read."
    if report.linked_folders:
        folders = _counted_and_named(report.linked_folders, "symlinked folder")
        yield f"Skipped {folders}. Name such a folder on the command line to load it."
    if report.unconverted:
        yield f"Skipped {_counted(len(report.unconverted), 'file')} in other formats than Markdown:"
        yield from (f"  {each.path}: {each.cause}" for each in report.unconverted)
    if report.withdrawn:
        yield f"Not served, being empty or marked as a draft: {_counted_and_named(report.withdrawn, 'file')}."


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' if number > 1 else ''}"


def _counted_and_named(places: Sequence[Place], noun: str) -> str:
    rest = f" and {len(places) - _MOST_NAMED} more" if len(places) > _MOST_NAMED else ""
    return f"{_counted(len(places), noun)}: {', '.join(map(str, places[:_MOST_NAMED]))}{rest}"


def _summarise(report: IngestReport) -> None:
    for old, new in report.taken_over.items():
        complain(f"What was ingested from {old} now follows {new}.")
    for source in report.rewritten:
        complain(f"The history of {source} was rewritten by a force-push. Its new state is followed.")
    report_refusals(report)
    say(report.summary)
