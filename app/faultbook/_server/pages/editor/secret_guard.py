"""Keeps a writer from storing a secret by accident."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from faultbook._text.redaction.known_secrets import find_secrets

_SHOWN_CHARACTERS, _MOST_SHOWN = 4, 5


class Suspects(NamedTuple):
    beginnings: list[str]
    consent: str
    """What the box sends when it is ticked. It names these very values, so it lets no later one through."""


def suspects_in(texts: Iterable[str], consent: str = "") -> Suspects | None:
    """Returns what looks like a secret, unless the writer has said that it is none."""
    values = sorted({text[secret.start : secret.end] for text in texts for secret in find_secrets(text)})
    digest = hashlib.sha256("\n".join(values).encode(errors="replace")).hexdigest()
    if not values or consent == digest:
        return None
    return Suspects([f"{value[:_SHOWN_CHARACTERS]}…" for value in values[:_MOST_SHOWN]], digest)
