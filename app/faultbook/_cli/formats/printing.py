"""Prints an answer in the format that was asked for."""

import os
from pathlib import Path

import typer

from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError
from faultbook._base.results.match import MatchResult
from faultbook._cli.formats.workflow_commands import defused
from faultbook._cli.options import AnswerFormat
from faultbook._cli.output import as_json
from faultbook._text.plain_answers import match_text


def print_answer(
    result: MatchResult,
    answer_format: AnswerFormat,
    audience: Audience,
    file: Path | None,
    *,
    is_of_a_run: bool = False,
) -> None:
    """Writes to the file, or else to standard output. The `github` format also adds to the step's summary.

    The output of a run has no line numbers to refer to, and its answer as text goes to standard error.
    """
    text = _formatted(result, answer_format, audience, with_line=not is_of_a_run)
    if file:
        _write(file, "w", text)
    elif answer_format == "text":
        heading = "\n--- Faultbook ---\n" if is_of_a_run else ""
        typer.echo(heading + _safe_in_a_job(text), nl=False, err=is_of_a_run)
    else:
        # A workflow command must start its line, and the command that was run may not have ended its last one.
        start = "\n" if is_of_a_run and answer_format == "github" else ""
        typer.echo((start + (_safe_in_a_job(text) if answer_format == "markdown" else text)).encode(), nl=False)
    if answer_format == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        _write(Path(summary), "a", "\n" + _formatted(result, "markdown", audience, with_line=False))


def _formatted(result: MatchResult, answer_format: AnswerFormat, audience: Audience, *, with_line: bool) -> str:
    match answer_format:
        case "text":
            return match_text(result, audience, with_line=with_line)
        case "json":
            return as_json(result) + "\n"
        case "markdown":
            from faultbook._cli.formats.markdown_report import markdown_report

            return markdown_report(result, audience)
        case "github":
            from faultbook._cli.formats.annotations import annotations

            return annotations(result, audience)


def _safe_in_a_job(text: str) -> str:
    return defused(text) if os.environ.get("GITHUB_ACTIONS") else text


def _write(file: Path, mode: str, text: str) -> None:
    try:
        with file.open(mode, encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise InvalidInputError(f"Cannot write {file}: {error.strerror}.") from None
