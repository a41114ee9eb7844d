"""Makes and checks the slugs of the editor's articles, which are also file names when they are exported."""

import re
import secrets
import unicodedata
from collections.abc import Iterator

from faultbook._base.errors import InvalidInputError

_SLUG = re.compile(r"[^\W_][\w.-]*")
_MOST_BYTES = 200
_LONGEST_MADE = 60
_MOST_NUMBERED = 20
_PROVISIONAL = re.compile(r"untitled-[0-9a-f]{8}")


def checked_slug(slug: str) -> str:
    if not _SLUG.fullmatch(slug) or len(slug.encode()) > _MOST_BYTES:
        raise InvalidInputError(
            "A slug begins with a letter or a digit, may also hold dots, hyphens and underscores, "
            "and is at most {limit} bytes long.",
            limit=_MOST_BYTES,
        )
    return slug


def slugs_for(title: str) -> Iterator[str]:
    """Yields slugs for a title without end, the best first. Chinese stays Chinese."""
    words = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFKC", title).lower())))
    if len(words) > _LONGEST_MADE:
        words = words[: _LONGEST_MADE + 1].rsplit("-", 1)[0][:_LONGEST_MADE]
    if words:
        yield words
        yield from (f"{words}-{number}" for number in range(2, _MOST_NUMBERED))
    while True:
        yield f"{words or 'untitled'}-{secrets.token_hex(4)}"


def is_provisional(slug: str) -> bool:
    """Tells whether a slug was made for a draft that had no title yet."""
    return _PROVISIONAL.fullmatch(slug) is not None
