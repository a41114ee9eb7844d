import sys
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from faultbook._cli.options import AsJson, Lang, audience_for
from faultbook._cli.output import complain, print_json
from faultbook._errors import InvalidInputError, TooLargeError
from faultbook._limits import MIB, PASTE_BYTES


def match(
    file: Annotated[Path | None, typer.Argument(help="The log. Without it, or with -, standard input.")] = None,
    as_json: AsJson = False,
    url: Annotated[str | None, typer.Option(help="Ask the Faultbook at this address, not the local library.")] = None,
    lang: Lang = None,
) -> None:
    """Find the cause in a log, and the article that explains it."""
    from faultbook._plaintext import match_text
    from faultbook._text.decoding import decode

    text = decode(_read_log(file))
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


def _read_log(file: Path | None) -> bytes:
    if file is None or file == Path("-"):
        if sys.stdin.isatty():
            complain("Paste the log, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
        return _read_limited(sys.stdin.buffer)
    try:
        with file.open("rb") as stream:
            return _read_limited(stream)
    except OSError as error:
        raise InvalidInputError(f"Cannot read {file}: {error.strerror}.") from None


def _read_limited(stream: BinaryIO) -> bytes:
    data = stream.read(PASTE_BYTES + 1)
    if len(data) > PASTE_BYTES:
        raise TooLargeError("The log", f"{PASTE_BYTES // MIB} MiB")
    return data
