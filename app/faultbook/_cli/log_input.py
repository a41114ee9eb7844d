"""A log from a file or from standard input."""

import sys
from pathlib import Path
from typing import BinaryIO

from faultbook._cli.output import complain
from faultbook._errors import InvalidInputError, TooLargeError
from faultbook._limits import IMAGE_BYTES, MIB, PASTE_BYTES
from faultbook._screenshots.reader import is_image


def read_input(file: Path | None) -> bytes:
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
    if is_image(data):
        return data + stream.read(IMAGE_BYTES - PASTE_BYTES)
    if len(data) > PASTE_BYTES:
        raise TooLargeError("The log", f"{PASTE_BYTES // MIB} MiB")
    return data
