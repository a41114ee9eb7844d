"""Writes the draft that a coding agent files about an error that it has fixed."""

from faultbook._articles.drafts import as_yaml, fenced, known_fields
from faultbook._authoring.editing.typed_text import storable
from faultbook._base.errors import InvalidInputError
from faultbook._base.languages import translations
from faultbook._logs.environment import environment_in
from faultbook._logs.framework_files import Knowledge
from faultbook._text.language import language_of
from faultbook._text.redaction.instructions import redact_instructions
from faultbook._text.redaction.redact import redact
from faultbook._text.terminal import printable

_FIELD_BYTES = 32 * 1024


def agent_draft(title: str, error: str, cause: str, fix: str, knowledge: Knowledge) -> str:
    """Returns the draft's Markdown. The error is redacted as a paste is, and the rest so that commands still work."""
    title, error, cause, fix = (
        printable(storable(text, _FIELD_BYTES, is_draft=True)).strip() for text in (title, error, cause, fix)
    )
    if not (title and fix):
        raise InvalidInputError("A draft from an agent needs a title and a fix.")
    title, cause, fix = map(redact_instructions, (" ".join(title.split()), cause, fix))
    language = language_of(f"{title} {cause} {fix}")
    _ = translations(language).gettext
    fields = {"title": title, "language": language, "environment": known_fields(environment_in(error, knowledge))}
    sections = {_("Error"): error and fenced(redact(error), "text"), _("Root cause"): cause, _("Fix"): fix}
    body = "\n\n".join(f"## {heading}\n\n{text}" for heading, text in sections.items() if text)
    return f"---\n{as_yaml({key: value for key, value in fields.items() if value})}---\n\n{body}\n"
