"""Reads the messages in Slack's events, and replies to them."""

import html
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import BaseModel, ValidationError

from faultbook._chat.platform import ChatMessage
from faultbook._chat.posts import Post
from faultbook._chat.rich_text import Code, TextRun, blocks_in
from faultbook._chat.slack.client import SlackClient
from faultbook._chat.slack.content import Message, PostReader

_FROM_PEOPLE = (None, "file_share", "thread_broadcast")


class _Event(Message):
    type: str
    channel: str
    ts: str
    subtype: str | None = None
    channel_type: str | None = None
    thread_ts: str | None = None


class _Delivery(BaseModel):
    event: _Event | None = None
    authorizations: list[dict[str, Any]] = []


class Slack:
    def __init__(self, url: str, bot_token: str) -> None:
        self._client = SlackClient(url, bot_token)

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
        own_ids = {str(each.get("user_id")) for each in delivery.authorizations}
        is_named = any(f"<@{each}>" in event.text for each in own_ids)
        reader, root = PostReader(self._client, own_ids), event.thread_ts or event.ts
        return ChatMessage(
            # A mention comes as two events with different ids.
            key=f"slack {event.channel} {event.ts}",
            thread_key=f"slack {event.channel} {root}",
            post=reader.post_of(event),
            is_addressed=lambda: is_named or event.type == "app_mention" or event.channel_type == "im",
            earlier=partial(self._earlier, event, root, reader) if root != event.ts else None,
            name_of=self._client.name_of,
            reply=partial(self._reply, event.channel, root),
        )

    def _earlier(self, event: _Event, root: str, reader: PostReader) -> Iterator[Post]:
        for fields in reversed(self._client.thread(event.channel, root)):
            with suppress(ValidationError):
                if fields.get("ts") != event.ts and fields.get("subtype") != "tombstone":
                    yield reader.post_of(Message.model_validate(fields))

    def _reply(self, channel: str, root: str, markdown: str) -> None:
        message = {
            "channel": channel,
            "thread_ts": root,
            "text": html.escape(markdown, quote=False),
            "blocks": [{"type": "rich_text", "elements": [_as_rich_text(block) for block in blocks_in(markdown)]}],
            "unfurl_links": False,
        }
        self._client.post(message)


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
