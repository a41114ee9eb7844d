"""Writes the template of a new article."""

import re
import sys
from collections.abc import Mapping
from textwrap import shorten

import yaml

from faultbook._base.languages import Language, translations
from faultbook._base.results.base import Environment
from faultbook._text.terminal import printable

_LONGEST_MADE_TITLE = 130


def draft(
    *, title: str | None, error_type: str | None, message: str | None, environment: Environment, language: Language
) -> str:
    """Returns a new article's Markdown, with the error as its title if none is given. Nothing is redacted here."""
    _ = translations(language).gettext
    error = printable(": ".join(filter(None, [error_type, message]))).strip()
    title = " ".join(printable(title or "").split()) or title_from(error) or _("Name the fault")
    # The message may outweigh the headings, so the language is stated.
    fields = {"title": title, "language": language, "tags": [], "environment": known_fields(environment)}
    sections = {
        _("Problem"): [_prompt(_("What were you doing, and what happened?"))],
        _("Reproduce"): [fenced("", "python repro")],
        _("Error"): [fenced(error, "text")],
        _("Root cause"): [_prompt(_("Why does it happen?"))],
        _("Fix"): [_prompt(_("What do you change? Show the code that works.")), fenced("", "python fix")],
        _("References"): [],
    }
    body = "\n\n".join(block for heading, blocks in sections.items() for block in (f"## {heading}", *blocks))
    return f"---\n{as_yaml(fields)}---\n\n{body}\n"


def known_fields(environment: Environment) -> dict[str, object]:
    return {name: value for name, value in environment.model_dump(mode="json").items() if value}


def as_yaml(fields: Mapping[str, object]) -> str:
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=sys.maxsize)


def fenced(text: str, info: str) -> str:
    """Returns the text as a code block, in a fence longer than any run of backticks in it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{info}\n{text}\n{fence}"


def title_from(error: str) -> str:
    first_line = error.partition("\n")[0]
    # Chinese has no spaces to shorten at.
    return shorten(first_line, _LONGEST_MADE_TITLE, placeholder="") or first_line[:_LONGEST_MADE_TITLE]


def _prompt(question: str) -> str:
    return f"<!-- {question} -->"
