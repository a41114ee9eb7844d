"""The `faultbook run` command."""

import signal
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from faultbook._base.errors import FaultbookError
from faultbook._cli.answering import match_file
from faultbook._cli.options import Format, Lang, Output, Record, Url, audience_for
from faultbook._cli.output import complain
from faultbook._cli.subprocess_tee import Ended, run_and_tee

_PATIENCE_SECONDS = 10


def run(
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="The command and its arguments.")],
    url: Url = None,
    lang: Lang = None,
    record: Record = True,
    answer_format: Format = "text",
    output: Output = None,
) -> None:
    """Run a command, passing its output, signals and exit code through. If it fails, print the answer."""
    try:
        ended = run_and_tee(command)
    except OSError as error:
        complain(f"faultbook: Cannot run {command[0]}: {error.strerror}.")
        raise typer.Exit(127 if isinstance(error, FileNotFoundError) else 126) from None
    if ended.write_error:
        _end_without_output(ended.code, ended.write_error)
    if ended.code and not ended.was_stopped and not _died_of_a_broken_pipe(ended.code):
        # Whatever becomes of the answer, the command's result stands.
        with suppress(Exception, KeyboardInterrupt):
            _answer(ended, url, lang, record, answer_format, output)
    _end_as(ended.code)


def _answer(ended: Ended, url: str | None, lang: Lang, record: bool, answer_format: Format, output: Output) -> None:
    from faultbook._cli.formats.printing import print_answer
    from faultbook._text.decoding import decode

    # A shell would have printed this, and it may be all that there is.
    last_words = f"\n{signal.strsignal(-ended.code)}" if ended.code < 0 else ""
    # Plain text to begin with, so that output which starts like an image or like our JSON is still a log.
    log = f"Output:\n{decode(ended.output)}{last_words}".encode("utf-8-sig")
    audience = audience_for(lang)
    try:
        result = match_file(log, url, audience, record=record, seconds=_PATIENCE_SECONDS)
        print_answer(result, answer_format, audience, output, is_of_a_run=True)
    except FaultbookError as error:
        complain(f"faultbook: {error}")


def _died_of_a_broken_pipe(code: int) -> bool:
    return code == -getattr(signal, "SIGPIPE", 0)


def _end_without_output(code: int, error: OSError) -> NoReturn:
    """Fails even if the command did not: it wrote to us, so it may never have learnt that its output was lost."""
    if isinstance(error, BrokenPipeError):
        # A reader such as `head` has had enough, which needs no message.
        _end_as(code or 1)
    with suppress(OSError):
        complain(f"faultbook: Cannot write the command's output: {error.strerror}.")
    _end_as(1 if not code or _died_of_a_broken_pipe(code) else code)


def _end_as(code: int) -> NoReturn:
    if code < 0:
        with suppress(OSError):
            signal.signal(-code, signal.SIG_DFL)
        signal.raise_signal(-code)
    raise typer.Exit(code)
