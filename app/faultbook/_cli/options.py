"""Options that several commands share."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from faultbook._base.accept_headers import preferred_language
from faultbook._base.audience import Audience
from faultbook._base.languages import Language

AnswerFormat = Literal["text", "json", "markdown", "github"]

Format = Annotated[AnswerFormat, typer.Option("--format", help="markdown suits a comment, and github a workflow.")]
Output = Annotated[Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Write the answer to this file.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the API's JSON.")]
Lang = Annotated[Language | None, typer.Option(help="The answer's language.", show_default="your locale's")]
Record = Annotated[bool, typer.Option(help="Let the library count this error if it has no answer.")]
Url = Annotated[str | None, typer.Option(help="Ask the Faultbook at this address, not the local library.")]
Watch = Annotated[bool, typer.Option("--watch", help="Keep syncing folders as they change, and poll repositories.")]
Branch = Annotated[str | None, typer.Option(metavar="NAME", help="The repository's branch or tag.")]
Subfolders = Annotated[
    list[str] | None, typer.Option(metavar="SUBFOLDER", help="Only this part of the repository. May be repeated.")
]


def audience_for(lang: Language | None) -> Audience:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    return Audience(language=preferred_language(lang, locale))
