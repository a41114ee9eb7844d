"""The `faultbook` command. Each subcommand imports what is heavy only when it runs, so that help is instant."""

import atexit
import gc
import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from faultbook import __version__
from faultbook._base.errors import FaultbookError
from faultbook._cli import (
    check,
    export,
    forget,
    importing,
    ingest,
    match,
    mcp,
    new,
    run,
    search,
    serve,
    show,
    sources,
    unanswered,
    user,
    verify,
)
from faultbook._cli.output import complain

app = typer.Typer(
    name="faultbook",
    help="A troubleshooting knowledge base: paste an error, get its cause and its fix.",
    no_args_is_help=True,
    add_completion=False,
    # Decorated tracebacks can show local variables, which hold pastes.
    pretty_exceptions_enable=False,
)
_PANELS: dict[str, list[Callable[..., None]]] = {
    "Ask": [match.match, run.run, search.search, show.show],
    "Host": [serve.serve, mcp.mcp, ingest.ingest, sources.sources, forget.forget],
    "Write": [unanswered.unanswered, new.new, importing.import_, check.check, verify.verify, export.export],
}
for panel, commands in _PANELS.items():
    for command in commands:
        # What follows the command that `run` is given is that command's own.
        parsing = {"allow_interspersed_args": command is not run.run}
        app.command(command.__name__.rstrip("_"), rich_help_panel=panel, context_settings=parsing)(command)
app.add_typer(user.app, name="user", rich_help_panel="Host")


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"faultbook {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # A short command would spend a fifth of its time looking for garbage among modules, as they load and at the exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal or a pipe that cannot encode Chinese still gets the rest.
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="faultbook")
    except (FaultbookError, OSError) as error:
        complain(f"faultbook: {error}")
        sys.exit(1)
