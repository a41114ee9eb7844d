"""The `faultbook match` command."""

from pathlib import Path
from typing import Annotated

import typer

from faultbook._cli.answering import match_file
from faultbook._cli.log_input import read_input
from faultbook._cli.options import AsJson, Format, Lang, Output, Record, Url, audience_for


def match(
    file: Annotated[
        Path | None, typer.Argument(help="A log or a screenshot. Without it, or with -, standard input.")
    ] = None,
    as_json: AsJson = False,
    url: Url = None,
    lang: Lang = None,
    record: Record = True,
    answer_format: Format = "text",
    output: Output = None,
) -> None:
    """Find the cause in a log, and the article that explains it."""
    from faultbook._cli.formats.printing import print_answer

    if as_json and answer_format not in ("text", "json"):
        raise typer.BadParameter("It means --format json, so give only one of them.", param_hint="--json")
    audience = audience_for(lang)
    result = match_file(read_input(file, audience), url, audience, record=record)
    print_answer(result, "json" if as_json else answer_format, audience, output)
