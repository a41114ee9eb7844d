from pathlib import Path
from typing import Annotated

import typer

from faultbook._cli.log_input import read_input
from faultbook._cli.options import AsJson, Lang, audience_for
from faultbook._cli.output import print_json


def match(
    file: Annotated[Path | None, typer.Argument(help="The log. Without it, or with -, standard input.")] = None,
    as_json: AsJson = False,
    url: Annotated[str | None, typer.Option(help="Ask the Faultbook at this address, not the local library.")] = None,
    lang: Lang = None,
) -> None:
    """Find the cause in a log, and the article that explains it."""
    from faultbook._plaintext import match_text
    from faultbook._text.decoding import decode

    text = decode(read_input(file))
    audience = audience_for(lang)
    if url is not None:
        from faultbook._cli.remote import match_remotely

        result = match_remotely(url, text, audience.language)
    else:
        from faultbook._cli.opening import ready_library

        with ready_library() as library:
            result = library.match(text, audience)

    if as_json:
        print_json(result)
    else:
        typer.echo(match_text(result, audience), nl=False)
