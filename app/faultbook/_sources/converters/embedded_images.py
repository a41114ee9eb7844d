"""Names the images that are embedded in a file."""

import hashlib

_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg", b"GIF8": "gif", b"RIFF": "webp"}


def keep_image(data: bytes, images: dict[str, bytes]) -> str | None:
    """Adds an image under a name made from its content and returns that, or None if browsers cannot show it."""
    extension = next((name for start, name in _SIGNATURES.items() if data.startswith(start)), None)
    if extension is None:
        return None
    name = f"images/{hashlib.sha256(data).hexdigest()[:16]}.{extension}"
    images[name] = data
    return name
