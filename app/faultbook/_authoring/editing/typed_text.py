"""Makes typed Markdown fit to store."""

import re

from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.limits import MIB

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def storable(markdown: str, most_bytes: int, *, is_draft: bool = False) -> str:
    """Returns the text with Unix line ends. What is not text is refused, but in a draft only replaced."""
    text = markdown.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text, replaced = _NOT_TEXT.subn("\ufffd", text)
    if len(text.encode()) > most_bytes:
        raise TooLargeError(
            "The text", f"{most_bytes // MIB} MiB" if most_bytes >= MIB else f"{most_bytes // 1024} KiB"
        )
    if replaced and not is_draft:
        raise InvalidInputError("It is not text: it holds a NUL or half of a surrogate pair.")
    return text
