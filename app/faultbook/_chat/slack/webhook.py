"""Verifies what Slack's Events API posts to us."""

import hmac
from collections.abc import Mapping
from contextlib import suppress

from pydantic import BaseModel, ValidationError

from faultbook._chat.platform import ChatMessage, Handshake, require_equal, require_recent
from faultbook._chat.slack.messages import Slack


class _Challenge(BaseModel):
    challenge: str


class SlackWebhook:
    def __init__(self, slack: Slack, signing_secret: str) -> None:
        self._slack = slack
        self._signing_secret = signing_secret

    def receive(self, headers: Mapping[str, str], body: bytes) -> Handshake | ChatMessage | None:
        timestamp = headers.get("x-slack-request-timestamp", "")
        require_recent(timestamp)
        signature = hmac.new(self._signing_secret.encode(), f"v0:{timestamp}:".encode() + body, "sha256")
        require_equal(headers.get("x-slack-signature", ""), f"v0={signature.hexdigest()}")
        with suppress(ValidationError):
            return Handshake(_Challenge.model_validate_json(body).challenge)
        return self._slack.message_in(body)
