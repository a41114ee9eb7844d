"""Chooses the scripts to run, and saves their results in verification records."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from faultbook._articles.document import split_document
from faultbook._articles.files import files_at, read_record, read_text
from faultbook._articles.page import Page
from faultbook._articles.parser import parse_page
from faultbook._articles.quoted_errors import confirmed_errors
from faultbook._articles.verification_record import parse_record, record_path, record_text
from faultbook._authoring.verify.interpreter import Interpreter
from faultbook._authoring.verify.outcomes import Trial
from faultbook._authoring.verify.script_runner import ScriptLimits
from faultbook._base.errors import InvalidInputError
from faultbook._base.results.ingest import Refusal
from faultbook._base.results.verification import Run
from faultbook._logs.reader_config import ReaderConfig


class RunReport(NamedTuple):
    path: Path
    run: Run
    contradicts: bool


class _Case(NamedTuple):
    """Holds the language versions of one article, which share a verification record."""

    record: Path
    pages: dict[Path, Page]
    runs: list[Run]


@dataclass(frozen=True)
class Verifier:
    interpreters: list[Interpreter]
    device: str
    limits: ScriptLimits
    reader_config: ReaderConfig
    accepts_new_wording: bool = False

    def verify(self, paths: Sequence[Path], jobs: int) -> Iterator[RunReport | Refusal]:
        """Yields a report of each run, and saves each record as soon as its runs are done."""
        cases: list[_Case] = []
        for record, files in _files_by_record(paths).items():
            try:
                cases.append(self._read(record, files))
            except InvalidInputError as error:
                yield Refusal(files[0], str(error))
        pool = ThreadPoolExecutor(jobs)
        try:
            started = [[(path, pool.submit(trial.run)) for path, trial in self._trials(case)] for case in cases]
            for case, trials in zip(cases, started, strict=True):
                runs = [(path, future.result()) for path, future in trials]
                yield from (RunReport(path, run, case.pages[path].is_contradicted_by(run)) for path, run in runs)
                _save(case, [run for _, run in runs])
        finally:
            self.limits.stop.set()
            pool.shutdown(cancel_futures=True)

    def _read(self, record: Path, files: list[Path]) -> _Case:
        texts = {file: read_text(file) for file in files}
        if unread := next((file.name for file in files if split_document(texts[file])[0].unreviewed_code), None):
            raise InvalidInputError(f"Its code is from the editor. Read it, then remove `unreviewed_code` in {unread}.")
        pages = {file: parse_page(texts[file], file.name, self.reader_config.knowledge) for file in files}
        text = read_record(files[0])
        return _Case(record, pages, parse_record(text, files[0].name) if text else [])

    def _trials(self, case: _Case) -> Iterator[tuple[Path, Trial]]:
        """Yields a trial for each set of scripts and each version. Languages with the same scripts share one."""
        known = [error for page in case.pages.values() for error in page.main_errors]
        known += confirmed_errors(case.runs, None, self.reader_config.knowledge)
        runnable = {page.scripts.digest: path for path, page in reversed(case.pages.items()) if page.scripts.repros}
        for path in sorted(runnable.values()):
            options = (self.device, self.limits, self.reader_config, self.accepts_new_wording)
            trials = [Trial(case.pages[path], known, interpreter, *options) for interpreter in self.interpreters]
            yield from ((path, trial) for trial in _one_for_each_version(trials))


def _one_for_each_version(trials: list[Trial]) -> list[Trial]:
    """Returns the first trial of each installed version, preferring one that has all that the article requires."""
    by_version: dict[str | None, Trial] = {}
    for trial in sorted(trials, key=lambda trial: trial.missing() is not None):
        by_version.setdefault(trial.version, trial)
    return [trial for version, trial in by_version.items() if version or len(by_version) == 1]


def _files_by_record(paths: Sequence[Path]) -> dict[Path, list[Path]]:
    files: dict[Path, list[Path]] = defaultdict(list)
    for file in files_at(paths):
        files[record_path(file.absolute())].append(file)
    return files


def _save(case: _Case, new_runs: list[Run]) -> None:
    """Writes new runs to the record. A run that was skipped never replaces one that took place."""
    ran = {_version_and_device(run) for run in [*case.runs, *new_runs] if run.outcome != "could_not_run"}
    new_runs = [
        run
        for run in new_runs
        if run.version and (run.outcome != "could_not_run" or _version_and_device(run) not in ran)
    ]
    if new_runs:
        replaced = {_version_and_device(run) for run in new_runs}
        latest = {(_version_and_device(run), run.code): run for run in new_runs}
        kept = [run for run in case.runs if _version_and_device(run) not in replaced]
        draft = case.record.with_name(f".{case.record.name}")
        draft.write_text(record_text([*kept, *latest.values()]), encoding="utf-8", newline="\n")
        draft.replace(case.record)


def _version_and_device(run: Run) -> tuple[str, str | None, str]:
    return run.framework, run.version, run.device
