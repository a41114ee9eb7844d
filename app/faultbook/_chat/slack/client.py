"""Calls Slack's Web API with the bot's token."""

from typing import Any
from urllib.parse import urlencode, urlsplit

from faultbook._chat.http_client import PlatformError, call
from faultbook._chat.posts import MOST_PAGES, MOST_POSTS, long_thread_error


class SlackClient:
    def __init__(self, url: str, bot_token: str) -> None:
        self._url = url
        self._bot_token = bot_token

    def post(self, message: object) -> None:
        response = call(f"{self._url}/api/chat.postMessage", self._bot_token, message)
        if not response.fields.get("ok"):
            raise PlatformError(f"Slack refused a reply: {response.fields.get('error', response.status)}.")

    def thread(self, channel: str, root: str) -> list[dict[str, Any]]:
        """Returns a thread's messages, the oldest first."""
        # Each page may begin with the root again.
        messages: dict[str, dict[str, Any]] = {}
        query = {"channel": channel, "ts": root, "limit": str(MOST_POSTS)}
        for _ in range(MOST_PAGES):
            if not (page := self._get("conversations.replies", query)).get("ok"):
                raise PlatformError(
                    "Slack did not send this thread (`{cause}`). Is the bot in the channel, with the scope `{scope}`?",
                    cause=page.get("error", "?"),
                    scope=page.get("needed", "channels:history"),
                )
            messages |= {message["ts"]: message for message in page["messages"]}
            if len(messages) > MOST_POSTS:
                break
            if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                return list(messages.values())
            query["cursor"] = cursor
        raise long_thread_error()

    def name_of(self, user_id: str) -> str:
        if not (user := self._get("users.info", {"user": user_id}).get("user")):
            raise PlatformError(
                "Slack did not tell people's names, so look for names in the draft. Has the bot the scope users:read?"
            )
        return str(user.get("real_name") or user.get("name", ""))

    def hosts(self, file_url: str) -> bool:
        """Says whether a file is on one of Slack's own hosts. The bot's token must go to no other."""
        own, place = urlsplit(self._url), urlsplit(file_url)
        return place.scheme == own.scheme and place.netloc in (own.netloc, f"files.{own.netloc}")

    def download(self, url: str, mimetype: str) -> bytes:
        response = call(url, self._bot_token)
        # Without the scope, Slack redirects to its sign-in page, whose status is 200.
        is_a_page = response.headers.get("content-type", "").startswith("text/html") and mimetype != "text/html"
        if response.status != 200 or is_a_page:
            raise PlatformError(f"Slack did not send a file ({response.status}). Has the bot the scope files:read?")
        return response.body

    def _get(self, method: str, query: dict[str, str]) -> dict[str, Any]:
        return call(f"{self._url}/api/{method}?{urlencode(query)}", self._bot_token).large_fields
