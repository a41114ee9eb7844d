import os
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from faultbook._cli.output import complain, say

_OUTCOMES = {
    "reproduces": "reproduces and is fixed",
    "no_longer_reproduces": "no longer reproduces",
    "fails_differently": "fails differently",
    "fix_broken": "fix is broken",
    "could_not_run": "could not run here",
}


class _Device(StrEnum):
    CPU = "CPU"
    GPU = "GPU"
    ASCEND = "Ascend"


def verify(
    context: typer.Context,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Articles, or folders of them.")],
    python: Annotated[list[str], typer.Option(metavar="EXE", help="The Python to run them with. May be repeated.")],
    device: Annotated[_Device, typer.Option(case_sensitive=False, help="What the scripts run on.")] = _Device.CPU,
    accept: Annotated[
        bool, typer.Option("--accept", help="Confirm that a new wording is the article's error.")
    ] = False,
    timeout: Annotated[float, typer.Option(min=0.1, help="Seconds for each script.")] = 120,
    memory: Annotated[int, typer.Option(min=16, help="MiB for each script and its children.")] = 4096,
    env: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A variable to pass on. May be repeated.")
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Scripts to run at once.")] = min(os.cpu_count() or 1, 4),
) -> None:
    """Run articles' repro and fixes, and record the result. Exits 1 if an article is contradicted. No sandbox."""
    from faultbook._authoring.verify.interpreter import Interpreter, check_device
    from faultbook._authoring.verify.script_runner import ScriptLimits, stopping_on_signals
    from faultbook._authoring.verify.verifier import Verifier
    from faultbook._base.results.ingest import Refusal
    from faultbook._cli.local_library import local_reader_config

    reader_config = local_reader_config()
    check_device(device, reader_config.knowledge)
    limits = ScriptLimits(timeout, memory, env or (), reader_config.knowledge.device_variables)
    context.with_resource(stopping_on_signals(limits))
    interpreters = [Interpreter.find(command, limits) for command in python]
    verifier = Verifier(interpreters, device.value, limits, reader_config, accept)
    counts: Counter[str] = Counter()
    faults = 0
    for report in verifier.verify(paths, jobs):
        if isinstance(report, Refusal):
            complain(f"Refused {report.path}: {report.cause}")
            faults += 1
            continue
        run = report.run
        outcome = (
            "reproduces, with no fix to run"
            if (run.outcome, run.fixes) == ("reproduces", 0)
            else _OUTCOMES[run.outcome]
        )
        where = " ".join(filter(None, (run.framework, run.version, "on", run.device)))
        mark = "FAIL" if report.contradicts else "skip" if run.outcome == "could_not_run" else "ok"
        say(f"{mark:4} {report.path}: {where}: {outcome}")
        if run.detail:
            say(f"     {run.detail}")
        counts[outcome] += 1
        faults += report.contradicts
    if counts or not faults:
        say("; ".join(f"{outcome}: {count}" for outcome, count in counts.items()) or "No `repro` block was found.")
    if faults:
        raise typer.Exit(1)
