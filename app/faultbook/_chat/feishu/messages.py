"""Reads the messages in Feishu's events, and replies to them."""

import json
from contextlib import suppress
from functools import partial

from pydantic import BaseModel, ValidationError

from faultbook._chat.feishu.client import FeishuClient, place_of
from faultbook._chat.feishu.content import Message, Node
from faultbook._chat.feishu.history import History
from faultbook._chat.platform import ChatMessage
from faultbook._chat.rich_text import Code, TextRun, blocks_in

_CODE_LANGUAGES = {
    **{name: name.upper() for name in ("bash", "c", "cpp", "go", "html", "java", "javascript", "json", "kotlin")},
    **{name: name.upper() for name in ("php", "python", "ruby", "rust", "shell", "sql", "typescript", "xml", "yaml")},
    "c++": "CPP",
    "console": "SHELL",
    "py": "PYTHON",
    "sh": "SHELL",
    "yml": "YAML",
    "zsh": "SHELL",
}


class _Message(Message):
    chat_type: str


class _Event(BaseModel):
    sender: Node
    message: _Message


class _Header(BaseModel):
    event_type: str


class _Delivery(BaseModel):
    header: _Header
    event: _Event


class Feishu:
    def __init__(self, url: str, app_id: str, app_secret: str) -> None:
        self._client = FeishuClient(url, app_id, app_secret)
        self._history = History(self._client)

    def message_in(self, body: bytes | str) -> ChatMessage | None:
        """Returns the message in a verified delivery, or None if it holds no person's message."""
        with suppress(ValidationError):
            delivery = _Delivery.model_validate_json(body)
            is_a_message = delivery.header.event_type == "im.message.receive_v1"
            if is_a_message and delivery.event.sender.get("sender_type") == "user":
                return self._message(delivery.event)
        return None

    def _message(self, event: _Event) -> ChatMessage:
        message, sender = event.message, (event.sender.get("sender_id") or {}).get("open_id") or ""
        return ChatMessage(
            # An event's own id may change from one delivery to the next.
            key=f"feishu {message.message_id}",
            thread_key=f"feishu {message.root_id or message.message_id}",
            post=self._history.post_of(message)._replace(sender=sender),
            is_addressed=partial(self._is_addressed, message),
            earlier=partial(self._history.before, message) if message.parent_id or message.root_id else None,
            name_of=self._client.name_of,
            reply=partial(self._reply, place_of(message.message_id)),
        )

    def _is_addressed(self, message: _Message) -> bool:
        return message.chat_type == "p2p" or any(each.open_id == self._client.bot_id for each in message.mentions or ())

    def _reply(self, place: str, markdown: str) -> None:
        post = {"zh_cn": {"content": [_as_post_row(block) for block in blocks_in(markdown)]}}
        self._client.reply(place, json.dumps(post))


def _as_post_row(block: list[TextRun] | Code) -> list[Node]:
    if isinstance(block, Code):
        language = _CODE_LANGUAGES.get(block.language.lower())
        return [{"tag": "code_block", "text": block.text} | ({"language": language} if language else {})]
    return [
        {"tag": "a", "href": run.url, "text": run.text}
        if run.url
        else {"tag": "text", "text": run.text, "style": ["bold"] if run.is_bold else []}
        for run in block
    ]
