"""Calls to Feishu, with a tenant token that is renewed as needed."""

import threading
import time
from functools import cached_property

from faultbook._bots.calling import PlatformError, Response, call

_RENEW_EARLY_SECONDS = 300
_STALE_TOKEN_CODES = (99991661, 99991663)


class FeishuClient:
    def __init__(self, url: str, app_id: str, app_secret: str) -> None:
        self._api = f"{url}/open-apis"
        self._credentials = {"app_id": app_id, "app_secret": app_secret}
        self._renewing = threading.Lock()
        self._token, self._good_until = "", 0.0

    @cached_property
    def bot_id(self) -> str:
        return str(self.call("/bot/v3/info").fields["bot"]["open_id"])

    def call(self, path: str, payload: object = None) -> Response:
        return _checked(self._with_token(path, payload))

    def download(self, path: str) -> bytes:
        response = self._with_token(path, None)
        return (response if response.status == 200 else _checked(response)).body

    def _with_token(self, path: str, payload: object) -> Response:
        response = call(self._api + path, self._current_token(), payload)
        if response.fields.get("code") in _STALE_TOKEN_CODES:
            self._good_until = 0
            response = call(self._api + path, self._current_token(), payload)
        return response

    def _current_token(self) -> str:
        with self._renewing:
            if time.monotonic() >= self._good_until:
                answer = _checked(call(f"{self._api}/auth/v3/tenant_access_token/internal", None, self._credentials))
                self._token = answer.fields["tenant_access_token"]
                self._good_until = time.monotonic() + answer.fields["expire"] - _RENEW_EARLY_SECONDS
            return self._token


def _checked(response: Response) -> Response:
    if (code := response.fields.get("code")) != 0:
        raise PlatformError(f"Feishu answered {response.status} with the code {code}.")
    return response
