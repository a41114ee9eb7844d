"""Reads the messages in Slack's events, and replies to them."""

import html
import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from faultbook._chat.http_client import PlatformError, call
from faultbook._chat.platform import ChatMessage, has_a_readable_name
from faultbook._chat.rich_text import Code, TextRun, blocks_in

_FROM_PEOPLE = (None, "file_share", "thread_broadcast")
_BRACKETED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


class _Element(BaseModel):
    type: str = ""
    text: object = None
    url: str = ""
    name: str = ""
    elements: list["_Element"] = []


class _File(BaseModel):
    name: str = ""
    mimetype: str = ""
    url_private: str = ""


class _Event(BaseModel):
    type: str
    channel: str
    ts: str
    subtype: str | None = None
    bot_id: str | None = None
    channel_type: str | None = None
    thread_ts: str | None = None
    text: str = ""
    blocks: list[_Element] = []
    files: list[_File] = []


class _Delivery(BaseModel):
    event: _Event | None = None
    authorizations: list[dict[str, Any]] = []


class Slack:
    def __init__(self, url: str, bot_token: str) -> None:
        self._url = url
        self._bot_token = bot_token

    def message_in(self, body: bytes | str) -> ChatMessage | None:
        """Returns the message in a verified delivery, or None if it holds no person's message."""
        try:
            delivery = _Delivery.model_validate_json(body)
        except ValidationError:
            return None
        event = delivery.event
        if (
            not event
            or event.type not in ("message", "app_mention")
            or event.bot_id
            or event.subtype not in _FROM_PEOPLE
        ):
            return None
        is_named = any(f"<@{each.get('user_id')}>" in event.text for each in delivery.authorizations)
        return ChatMessage(
            # A mention comes as two events with different ids.
            key=f"slack {event.channel} {event.ts}",
            text=_text_of(event),
            is_addressed=lambda: is_named or event.type == "app_mention" or event.channel_type == "im",
            files=[partial(self._download, file) for file in event.files if self._is_readable(file)],
            reply=partial(self._reply, event),
        )

    def _is_readable(self, file: _File) -> bool:
        """Says whether a file is a log or an image on one of Slack's own hosts.

        The bot's token must go to no other host.
        """
        own, place = urlsplit(self._url), urlsplit(file.url_private)
        is_slacks = place.scheme == own.scheme and place.netloc in (own.netloc, f"files.{own.netloc}")
        # Slack labels some logs application/octet-stream.
        return is_slacks and (file.mimetype.startswith(("image/", "text/")) or has_a_readable_name(file.name))

    def _download(self, file: _File) -> bytes:
        response = call(file.url_private, self._bot_token)
        # Without the scope, Slack redirects to its sign-in page, whose status is 200.
        is_a_page = response.headers.get("content-type", "").startswith("text/html") and file.mimetype != "text/html"
        if response.status != 200 or is_a_page:
            raise PlatformError(f"Slack did not send a file ({response.status}). Has the bot the scope files:read?")
        return response.body

    def _reply(self, event: _Event, markdown: str) -> None:
        message = {
            "channel": event.channel,
            "thread_ts": event.thread_ts or event.ts,
            "text": html.escape(markdown, quote=False),
            "blocks": [{"type": "rich_text", "elements": [_as_rich_text(block) for block in blocks_in(markdown)]}],
            "unfurl_links": False,
        }
        response = call(f"{self._url}/api/chat.postMessage", self._bot_token, message)
        if not response.fields.get("ok"):
            raise PlatformError(f"Slack refused a reply: {response.fields.get('error', response.status)}.")


def _text_of(event: _Event) -> str:
    rich = "".join(piece for block in event.blocks if block.type == "rich_text" for piece in _text_pieces(block))
    return rich.strip() or html.unescape(_BRACKETED.sub(_unbracketed, event.text)).strip()


def _text_pieces(element: _Element) -> Iterator[str]:
    fence = "\n```\n" if element.type == "rich_text_preformatted" else ""
    yield fence
    if element.type == "emoji":
        # Slack makes one of any `:x:` in a log.
        yield f":{element.name}:"
    else:
        yield element.text if isinstance(element.text, str) else element.url
    for child in element.elements:
        yield from _text_pieces(child)
    yield fence or ("\n" if element.elements else "")


def _unbracketed(found: re.Match[str]) -> str:
    """Returns nothing for a mention, and what was typed for a link, which Slack makes even of `train.py`."""
    return "" if found[1].startswith(("@", "#", "!")) else found[2] or found[1]


def _as_rich_text(block: list[TextRun] | Code) -> dict[str, object]:
    if isinstance(block, Code):
        return {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": block.text}]}
    elements = [
        {"type": "link", "url": run.url, "text": run.text}
        if run.url
        else {"type": "text", "text": run.text, "style": {"bold": run.is_bold, "code": run.is_code}}
        for run in block
    ]
    return {"type": "rich_text_section", "elements": elements}
