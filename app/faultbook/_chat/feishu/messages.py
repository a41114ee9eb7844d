"""Reads the messages in Feishu's events, and replies to them."""

import json
import re
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel, Json, ValidationError

from faultbook._chat.feishu.client import FeishuClient
from faultbook._chat.platform import (
    ChatMessage,
    has_a_readable_name,
)
from faultbook._chat.rich_text import Code, TextRun, blocks_in

_MENTION = re.compile(r"@_(?:user_\d+|all)")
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

Node = dict[str, Any]


class _Message(BaseModel):
    message_id: str
    chat_type: str
    content: Json[Node]
    mentions: list[Node] | None = None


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

    def message_in(self, body: bytes | str) -> ChatMessage | None:
        """Returns the message in a verified delivery, or None if it holds no person's message."""
        with suppress(ValidationError):
            delivery = _Delivery.model_validate_json(body)
            is_a_message = delivery.header.event_type == "im.message.receive_v1"
            if is_a_message and delivery.event.sender.get("sender_type") == "user":
                return self._message(delivery.event.message)
        return None

    def _message(self, message: _Message) -> ChatMessage:
        rows, place = _rows_of(message.content), f"/im/v1/messages/{quote(message.message_id, safe='')}"
        files = (f"{place}/resources/{resource}" for row in rows for node in row if (resource := _resource_of(node)))
        return ChatMessage(
            # An event's own id may change from one delivery to the next.
            key=f"feishu {message.message_id}",
            text=_MENTION.sub("", "\n".join("".join(map(_text_of, row)) for row in rows)).strip(),
            is_addressed=partial(self._is_addressed, message),
            files=[partial(self._client.download, path) for path in files],
            reply=partial(self._reply, place),
        )

    def _is_addressed(self, message: _Message) -> bool:
        named = (mention.get("id", {}).get("open_id") for mention in message.mentions or ())
        return message.chat_type == "p2p" or any(each == self._client.bot_id for each in named)

    def _reply(self, place: str, markdown: str) -> None:
        post = {"zh_cn": {"content": [_as_post_row(block) for block in blocks_in(markdown)]}}
        self._client.reply(place, json.dumps(post))


def _rows_of(content: Node) -> list[list[Node]]:
    """Returns a message's content as rows of nodes.

    A text, an image or a file is one node. A post has rows of them, sometimes below a language's key.
    """
    for post in (content, *content.values()):
        if isinstance(post, dict) and isinstance(post.get("content"), list):
            return [[{"text": post.get("title")}], *post["content"]]
    return [[content]]


def _text_of(node: Node) -> str:
    text = node.get("text") or ""
    return f"\n```\n{text}\n```\n" if node.get("tag") == "code_block" else text


def _resource_of(node: Node) -> str | None:
    if "file_key" in node:
        is_readable = has_a_readable_name(node.get("file_name", ""))
        return f"{quote(node['file_key'], safe='')}?type=file" if is_readable else None
    return f"{quote(node['image_key'], safe='')}?type=image" if "image_key" in node else None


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
