"""Removes credentials from a text, and whatever else points to a person or a machine.

It fails closed: a value goes because of where it stands, or because it is not known to be harmless. Every pattern
that it uses starts at the edge of a word or has a bounded length, which keeps it linear.
"""

from faultbook._text.redaction.addresses import without_addresses
from faultbook._text.redaction.argument_values import command_arguments, url_values
from faultbook._text.redaction.known_secrets import find_secrets
from faultbook._text.redaction.labelled_values import labelled_values
from faultbook._text.redaction.spans import Place
from faultbook._text.redaction.unknown_tokens import without_unknown_tokens
from faultbook._text.terminal import printable


def redact(text: str) -> str:
    """Returns the text with placeholders such as `<secret>`, `<user>` and `<host>` for what must not be kept."""
    # A colour code could part a label from its value.
    text = printable(text.replace("\r\n", "\n").replace("\r", "\n"))
    places = [*labelled_values(text), *command_arguments(text), *url_values(text)]
    places += [Place(secret.start, secret.end) for secret in find_secrets(text)]
    return without_unknown_tokens(without_addresses(blanked(text, places)))


def blanked(text: str, places: list[Place]) -> str:
    """Puts a placeholder in each place. Places that overlap become one."""
    pieces: list[str] = []
    position = 0
    for place in sorted(places):
        if place.start >= position:
            pieces += [text[position : place.start], place.placeholder]
        position = max(position, place.end)
    return "".join(pieces) + text[position:]
