from pathlib import Path
from typing import Annotated

import typer

from faultbook._cli.log_input import read_input
from faultbook._cli.options import AsJson, Lang, Record, Url, audience_for
from faultbook._cli.output import print_json


def match(
    file: Annotated[Path | None, typer.Argument(help="The log. Without it, or with -, standard input.")] = None,
    as_json: AsJson = False,
    url: Url = None,
    lang: Lang = None,
    record: Record = True,
) -> None:
    """Find the cause in a log, and the article that explains it."""
    from faultbook._plaintext import match_text
    from faultbook._text.decoding import decode

    log = read_input(file)
    audience = audience_for(lang)
    if url is not None:
        from faultbook._cli.remote import Remote

        result = Remote(url).match(log, audience.language, record=record)
    else:
        from faultbook._cli.opening import ready_library

        with ready_library() as library:
            result = library.match(decode(log), audience, record=record)

    if as_json:
        print_json(result)
    else:
        typer.echo(match_text(result, audience), nl=False)
