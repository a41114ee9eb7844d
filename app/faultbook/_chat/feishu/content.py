"""Reads what a Feishu message holds: its text, and the files in it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from pydantic import AliasChoices, AliasPath, BaseModel, Field

from faultbook._chat.platform import has_a_readable_name
from faultbook._chat.posts import link_text

_PLACEHOLDER = re.compile(r"@_(?:user_\d+|all)")
_CARD_MARKUP = re.compile(r"<at [^<>]{0,200}>[^<>]{0,100}</at>|</?font\b[^<>]{0,100}>")
_CARD_PARTS = ("header", "title", "body", "text", "content", "elements", "columns", "fields")

Node = dict[str, Any]


class _Mention(BaseModel):
    key: str = ""
    open_id: str | None = Field(default=None, validation_alias=AliasChoices(AliasPath("id", "open_id"), "id"))


class Message(BaseModel):
    """A message as an event or the API gives it. They name some fields differently."""

    message_id: str
    kind: str = Field(default="", validation_alias=AliasChoices("message_type", "msg_type"))
    content: str = Field(default="", validation_alias=AliasChoices("content", AliasPath("body", "content")))
    mentions: list[_Mention] | None = None
    root_id: str | None = None
    parent_id: str | None = None
    thread_id: str | None = None
    sender: Node = {}
    deleted: bool = False


def text_of(message: Message) -> str:
    content = _content_of(message)
    if message.kind == "interactive":
        text = _CARD_MARKUP.sub("", "\n".join(_card_lines(content)))
    else:
        text = "\n".join("".join(map(_node_text, row)) for row in _rows_of(content))
    ids = {mention.key: mention.open_id for mention in message.mentions or ()}
    return _PLACEHOLDER.sub(lambda found: f"<@{ids.get(found[0]) or ''}>", text).strip()


def resources_of(message: Message) -> list[str]:
    """Returns the end of the address of each image and log."""
    nodes = (node for row in _rows_of(_content_of(message)) for node in row)
    return list(filter(None, map(_resource_of, nodes)))


def _content_of(message: Message) -> Node:
    """A merged forward and a recalled message have a fixed sentence in place of JSON."""
    with suppress(ValueError, RecursionError):
        if isinstance(content := json.loads(message.content), dict):
            return content
    return {}


def _rows_of(content: Node) -> list[list[Node]]:
    """Returns a message's content as rows of nodes.

    A text, an image or a file is one node. A post has rows of them, sometimes below a language's key.
    """
    for post in (content, *content.values()):
        if isinstance(post, dict) and isinstance(post.get("content"), list):
            return [[{"text": post.get("title")}], *post["content"]]
    return [[content]]


def _node_text(node: Node) -> str:
    if node.get("tag") == "at":
        return user if _PLACEHOLDER.fullmatch(user := node.get("user_id") or "") else ""
    text = link_text(node.get("text"), node.get("href") or "")
    return f"\n```\n{text}\n```\n" if node.get("tag") == "code_block" else text


def _card_lines(part: object) -> Iterator[str]:
    """Yields a card's texts. It comes as it was written, or flattened into rows like a post's."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict) and part.get("tag") != "button":
        for name in _CARD_PARTS:
            yield from _card_lines(part.get(name))
    elif isinstance(part, list):
        for item in part:
            yield from ["".join(_card_lines(item))] if isinstance(item, list) else _card_lines(item)


def _resource_of(node: Node) -> str | None:
    if "file_key" in node:
        is_readable = has_a_readable_name(node.get("file_name", ""))
        return f"{quote(node['file_key'], safe='')}?type=file" if is_readable else None
    return f"{quote(node['image_key'], safe='')}?type=image" if "image_key" in node else None
