"""Recognises the images that writers add, and names them by their content."""

import hashlib
import re
from collections.abc import Iterable

from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.limits import IMAGE_BYTES, MIB

_SIGNATURES = {
    "png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "jpg": re.compile(rb"\xff\xd8\xff"),
    "gif": re.compile(rb"GIF8[79]a"),
    "webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
_NAME = re.compile(rf"images/[0-9a-f]{{24}}\.(?:{'|'.join(_SIGNATURES)})")


def image_name(data: bytes) -> str:
    if len(data) > IMAGE_BYTES:
        raise TooLargeError("The image", f"{IMAGE_BYTES // MIB} MiB")
    for extension, signature in _SIGNATURES.items():
        if signature.match(data):
            return f"images/{hashlib.sha256(data).hexdigest()[:24]}.{extension}"
    raise InvalidInputError("An article's image must be a PNG, JPEG, GIF or WebP file.")


def image_names_in(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in _NAME.findall(text)}
