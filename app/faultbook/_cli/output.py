"""Prints answers to standard output and remarks to standard error, not through Rich, which would read markup."""

import re
from typing import TYPE_CHECKING

import typer

from faultbook._text.terminal import printable

if TYPE_CHECKING:
    from pydantic import BaseModel

# The control characters that JSON allows, and the `##[` that starts a command in a GitHub Actions job.
_UNSAFE_IN_JSON = re.compile(r"[\x7f-\x9f]|(?<=##)\[")


def print_json(result: "BaseModel") -> None:
    """Always in UTF-8, whatever the terminal's encoding."""
    typer.echo(as_json(result).encode())


def as_json(result: "BaseModel") -> str:
    return _UNSAFE_IN_JSON.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", result.model_dump_json(indent=2))


def say(message: str) -> None:
    typer.echo(_one_line(message))


def complain(message: str) -> None:
    typer.echo(_one_line(message), err=True)


def _one_line(message: str) -> str:
    return " ".join(printable(message).splitlines())
