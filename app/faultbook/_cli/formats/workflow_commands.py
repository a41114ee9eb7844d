"""Writes GitHub Actions' workflow commands, and keeps other text from being read as one."""

import re

from faultbook._text.terminal import printable

# The runner also obeys an indented command, and the older `##[name]` anywhere in a line.
_COMMAND_START = re.compile(r"^[^\S\n]*:(?=:)|##(?=\[)", re.MULTILINE)
_IN_A_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_A_PROPERTY = _IN_A_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def command(name: str, message: str, **properties: object) -> str:
    values = (f"{key}={printable(str(value)).translate(_IN_A_PROPERTY)}" for key, value in properties.items())
    return f"::{name} {','.join(values)}::{defused(printable(message)).translate(_IN_A_MESSAGE)}\n"


def defused(text: str) -> str:
    """Puts a space into whatever would start a command."""
    return _COMMAND_START.sub(r"\g<0> ", text)
