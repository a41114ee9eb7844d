"""Calls Feishu's API, with a tenant token that is renewed as needed."""

import threading
import time
import uuid
from collections.abc import Iterator
from functools import cached_property
from typing import Any
from urllib.parse import quote, urlencode

from faultbook._chat.http_client import PlatformError, Response, call, is_429
from faultbook._chat.posts import MOST_PAGES, long_thread_error

_RENEW_EARLY_SECONDS = 300
_PAGE_SIZE = "50"
_STALE_TOKEN_CODES = (99991661, 99991663)
_CHAT_RATE_LIMIT_CODE = 230020
_NO_THREAD_CODES = (230071, 230072)


class FeishuClient:
    def __init__(self, url: str, app_id: str, app_secret: str) -> None:
        self._api = f"{url}/open-apis"
        self.app_id = app_id
        self._credentials = {"app_id": app_id, "app_secret": app_secret}
        self._renewing = threading.Lock()
        self._token, self._good_until = "", 0.0

    @cached_property
    def bot_id(self) -> str:
        return str(_require_success(self._call_with_token("/bot/v3/info", None)).fields["bot"]["open_id"])

    def reply(self, place: str, post: str) -> None:
        """Replies to the message at `place` in its thread, or in the chat itself where Feishu allows no thread."""
        for in_thread in (True, False):
            # Feishu drops a request whose uuid it has seen within the hour, so each way has its own.
            request_id = str(uuid.uuid5(uuid.NAMESPACE_URL, f"{place} {in_thread}"))
            reply = {"msg_type": "post", "content": post, "reply_in_thread": in_thread, "uuid": request_id}
            response = self._call_with_token(f"{place}/reply", reply)
            if response.fields.get("code") not in _NO_THREAD_CODES:
                break
        _require_success(response)

    def message(self, message_id: str) -> list[dict[str, Any]]:
        """Returns a message. A merged forward is followed by the messages in it."""
        return self._read(place_of(message_id)).get("items") or []

    def thread(self, thread_id: str) -> Iterator[dict[str, Any]]:
        """Yields a thread's messages, the newest first."""
        query = {"container_id_type": "thread", "container_id": thread_id, "sort_type": "ByCreateTimeDesc"}
        for _ in range(MOST_PAGES):
            page = self._read("/im/v1/messages", **query, page_size=_PAGE_SIZE)
            yield from page.get("items") or ()
            if not page.get("has_more"):
                return
            query["page_token"] = page["page_token"]
        raise long_thread_error()

    def name_of(self, open_id: str) -> str:
        answer = self._call_with_token(f"/contact/v3/users/{quote(open_id, safe='')}", None).fields
        if name := (answer.get("data") or {}).get("user", {}).get("name"):
            return str(name)
        raise PlatformError(
            "Feishu did not tell people's names, so look for names in the draft. "
            "Has the bot the scopes contact:contact.base:readonly and contact:user.base:readonly?"
        )

    def download(self, path: str) -> bytes:
        response = self._call_with_token(path, None)
        return (response if response.status == 200 else _require_success(response)).body

    def _read(self, path: str, **query: str) -> dict[str, Any]:
        # Without this, a newer card comes as a request to upgrade the client.
        query["card_msg_content_type"] = "user_card_content"
        response = self._call_with_token(f"{path}?{urlencode(query)}", None)
        if (code := (answer := response.large_fields).get("code")) != 0:
            raise PlatformError(
                "Feishu did not send the other messages ({cause}). "
                "Has the bot the scopes im:message:readonly and im:message.group_msg?",
                cause=code or response.status,
            )
        return dict(answer["data"])

    def _call_with_token(self, path: str, payload: object) -> Response:
        response = call(self._api + path, self._current_token(), payload, _is_rate_limited)
        if response.fields.get("code") in _STALE_TOKEN_CODES:
            self._good_until = 0
            response = call(self._api + path, self._current_token(), payload, _is_rate_limited)
        return response

    def _current_token(self) -> str:
        with self._renewing:
            if time.monotonic() >= self._good_until:
                answer = _require_success(
                    call(f"{self._api}/auth/v3/tenant_access_token/internal", None, self._credentials)
                )
                self._token = answer.fields["tenant_access_token"]
                self._good_until = time.monotonic() + answer.fields["expire"] - _RENEW_EARLY_SECONDS
            return self._token


def place_of(message_id: str) -> str:
    return f"/im/v1/messages/{quote(message_id, safe='')}"


def _is_rate_limited(response: Response) -> bool:
    return is_429(response) or response.fields.get("code") == _CHAT_RATE_LIMIT_CODE


def _require_success(response: Response) -> Response:
    if (code := response.fields.get("code")) != 0:
        raise PlatformError(f"Feishu answered {response.status} with the code {code}.")
    return response
