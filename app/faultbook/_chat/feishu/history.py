"""Makes posts of Feishu's messages, and fetches those that one forwards or replies to."""

from collections.abc import Iterator
from functools import partial

from faultbook._chat.feishu.client import FeishuClient, place_of
from faultbook._chat.feishu.content import Message, resources_of, text_of
from faultbook._chat.http_client import PlatformError
from faultbook._chat.posts import MOST_POSTS, Author, Post, long_thread_error


class History:
    def __init__(self, client: FeishuClient) -> None:
        self._client = client

    def post_of(self, message: Message, forwarded_in: str | None = None) -> Post:
        """The files in a merged forward belong to it, and not to the messages that it holds."""
        place = place_of(forwarded_in or message.message_id)
        files = [partial(self._client.download, f"{place}/resources/{each}") for each in resources_of(message)]
        quotes = partial(self._forwarded_in, message.message_id) if message.kind == "merge_forward" else tuple
        return Post(text_of(message), files, quotes, message.sender.get("id", ""), self._author_of(message))

    def before(self, message: Message) -> Iterator[Post]:
        """Yields the rest of a message's thread, the newest first. Outside a thread, that is its chain of replies."""
        earlier = self._thread_of(message) if message.thread_id else self._chain_above(message)
        for count, each in enumerate(earlier, 2):
            if count > MOST_POSTS:
                raise long_thread_error()
            if not each.deleted:
                yield self.post_of(each)

    def _thread_of(self, message: Message) -> Iterator[Message]:
        root_id = message.root_id or message.parent_id
        try:
            for each in map(Message.model_validate, self._client.thread(message.thread_id or "")):
                if each.message_id not in (message.message_id, root_id):
                    yield each
        except PlatformError:
            # An app that may not list a thread may still be sent its first message, which is often enough.
            yield from self._fetched(root_id)[:1]
            raise
        yield from self._fetched(root_id)[:1]

    def _chain_above(self, message: Message) -> Iterator[Message]:
        while parents := self._fetched(message.parent_id):
            yield (message := parents[0])

    def _forwarded_in(self, message_id: str) -> list[Post]:
        """Forwards within the forward come already unpacked."""
        held = [each for each in self._fetched(message_id) if each.kind != "merge_forward"]
        return [self.post_of(each, message_id) for each in held[:MOST_POSTS]]

    def _fetched(self, message_id: str | None) -> list[Message]:
        return list(map(Message.model_validate, self._client.message(message_id))) if message_id else []

    def _author_of(self, message: Message) -> Author:
        if message.sender.get("sender_type") != "app":
            return "person"
        return "this bot" if message.sender.get("id") == self._client.app_id else "another bot"
