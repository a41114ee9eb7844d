"""Converts a page that is packed with its images as MIME: .mhtml, and the .doc of Confluence's "Export to Word"."""

from email import message_from_bytes
from email.message import Message
from urllib.parse import urljoin

from faultbook._base.errors import InvalidInputError
from faultbook._sources.converters.html import to_markdown
from faultbook._sources.converters.types import Converted, Original

_ZIP_SIGNATURE = b"PK\x03\x04"
_OLD_WORD_SIGNATURES = (b"\xd0\xcf\x11\xe0", b"{\\rtf")


def convert(original: Original) -> Converted:
    if original.data.startswith(_ZIP_SIGNATURE):
        from faultbook._sources.converters import word

        return word.convert(original)
    if original.data.startswith(_OLD_WORD_SIGNATURES):
        raise InvalidInputError("It is in Word's old format. Save it as .docx.")
    message = message_from_bytes(original.data.removeprefix(b"\xef\xbb\xbf").lstrip())
    page = next((part for part in message.walk() if part.get_content_type() == "text/html"), None)
    if page is None:
        if not original.text().lstrip().startswith("<"):
            raise InvalidInputError("It holds no web page. Save it as .docx or HTML.")
        return to_markdown.convert(original)
    location = _location(page)
    parts = {_location(part): _content(part) for part in message.walk() if not part.is_multipart()}

    def embedded(address: str) -> bytes | None:
        try:
            return parts.get(address) or parts.get(urljoin(location, address))
        except ValueError:
            return None

    source = location if location.startswith(("http://", "https://")) else original.source
    return to_markdown.convert(original._replace(data=_content(page), source=source), embedded)


def _location(part: Message) -> str:
    content_id = str(part.get("Content-ID", "")).strip("<> ")
    return "".join(str(part.get("Content-Location", f"cid:{content_id}")).split())


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""
