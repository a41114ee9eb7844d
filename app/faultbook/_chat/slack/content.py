"""Reads what a Slack message holds: its text, its files, and what it quotes or forwards."""

import html
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial

from pydantic import BaseModel, ValidationError

from faultbook._chat.platform import has_a_readable_name
from faultbook._chat.posts import Author, Post, link_text
from faultbook._chat.slack.client import SlackClient

_BRACKETED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_UPLOADED_FILE = re.compile(r"https?://[^/?#]+/files-pri/[\w-]+/[^/?#]+")


class _Element(BaseModel):
    type: str = ""
    text: "str | _Element | None" = None
    url: str = ""
    name: str = ""
    user_id: str = ""
    elements: list["_Element"] = []
    fields: list["_Element"] = []


class _File(BaseModel):
    name: str = ""
    mimetype: str = ""
    url_private: str = ""


class _Content(BaseModel):
    text: str = ""
    blocks: list[_Element] = []
    files: list[_File] = []
    attachments: list[object] = []
    """Apps fill these freely, so each is validated alone."""


class Message(_Content):
    user: str = ""
    bot_id: str | None = None


class _Shared(BaseModel):
    message: _Content = _Content()


class _Field(BaseModel):
    value: object = None


class _Attachment(_Content):
    """A forwarded message, the body of an app's alert, or the preview of a link."""

    pretext: str | None = None
    title: str | None = None
    fields: list[_Field] = []
    message_blocks: list[_Shared] = []
    author_id: str = ""
    from_url: str = ""
    is_msg_unfurl: bool = False
    is_share: bool = False


class PostReader:
    def __init__(self, client: SlackClient, own_ids: Collection[str]) -> None:
        self._client = client
        self._own_ids = own_ids

    def post_of(self, message: Message) -> Post:
        author: Author = "this bot" if message.user in self._own_ids else "another bot" if message.bot_id else "person"
        text, quotations = _text_and_quotations(message.blocks, message.text)
        quotes = [*map(Post, quotations), *self._attached(message)]
        return Post(text, self._downloads(message.files), quotes.copy, message.user, author)

    def _attached(self, content: _Content) -> Iterator[Post]:
        for fields in content.attachments:
            with suppress(ValidationError):
                attachment = _Attachment.model_validate(fields)
                is_a_web_page = attachment.from_url and not (attachment.is_msg_unfurl or attachment.is_share)
                if not is_a_web_page and attachment.author_id not in self._own_ids:
                    # Whoever posts an attachment chooses its addresses, and one of the API would get the token too.
                    files = [file for file in attachment.files if _UPLOADED_FILE.fullmatch(file.url_private)]
                    yield Post(_attachment_text(attachment), self._downloads(files))
                    yield from self._attached(attachment)

    def _downloads(self, files: list[_File]) -> list[Callable[[], bytes]]:
        # Slack labels some logs application/octet-stream.
        return [
            partial(self._client.download, file.url_private, file.mimetype)
            for file in files
            if self._client.hosts(file.url_private)
            and (file.mimetype.startswith(("image/", "text/")) or has_a_readable_name(file.name))
        ]


def _attachment_text(attachment: _Attachment) -> str:
    blocks = [*attachment.blocks, *(block for shared in attachment.message_blocks for block in shared.message.blocks)]
    text, quotations = _text_and_quotations(blocks, attachment.text)
    headings = (_from_mrkdwn(each) for each in (attachment.pretext, attachment.title) if each)
    values = (_from_mrkdwn(str(field.value)) for field in attachment.fields if field.value)
    return "\n".join(filter(None, [*headings, *quotations, text, *values]))


def _text_and_quotations(blocks: list[_Element], mrkdwn: str) -> tuple[str, list[str]]:
    """Reads the blocks, or else the text that stands in for them."""
    parts = [part for block in blocks for part in (block.elements if block.type == "rich_text" else [block])]
    quotations = ["".join(_text_pieces(part)).strip() for part in parts if part.type == "rich_text_quote"]
    text = "".join(piece for part in parts if part.type != "rich_text_quote" for piece in _text_pieces(part)).strip()
    return (text, quotations) if text or quotations else (_from_mrkdwn(mrkdwn), [])


def _text_pieces(element: _Element) -> Iterator[str]:
    if element.type == "actions":
        return
    fence = "\n```\n" if element.type == "rich_text_preformatted" else ""
    yield fence
    if element.type == "emoji":
        # Slack makes one of any `:x:` in a log.
        yield f":{element.name}:"
    elif element.type == "user":
        yield f"<@{element.user_id}>"
    elif isinstance(element.text, _Element):
        yield from _text_pieces(element.text)
    elif element.type in ("mrkdwn", "plain_text"):
        yield _from_mrkdwn(element.text or "") + "\n"
    else:
        yield link_text(element.text, element.url)
    for child in element.elements + element.fields:
        yield from _text_pieces(child)
    yield fence or ("\n" if element.elements else "")


def _from_mrkdwn(text: str) -> str:
    return html.unescape(_BRACKETED.sub(_unbracketed, text)).strip()


def _unbracketed(found: re.Match[str]) -> str:
    """Keeps only a person's mention and a link."""
    if found[1].startswith("@"):
        return f"<{found[1]}>"
    return "" if found[1].startswith(("#", "!")) else link_text(found[2], found[1])
