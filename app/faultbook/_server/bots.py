"""Serves the routes to which Slack and Feishu deliver chat messages."""

from dataclasses import replace
from typing import Annotated

from fastapi import Depends, FastAPI, Request

from faultbook._base.errors import NotFoundError
from faultbook._base.extras import requires_extra
from faultbook._base.settings import Settings, all_or_none
from faultbook._chat.feishu.messages import Feishu
from faultbook._chat.platform import Handshake, Platform
from faultbook._chat.responder import Responder
from faultbook._chat.slack.messages import Slack
from faultbook._chat.slack.webhook import SlackWebhook
from faultbook._server.http.dependencies import AudienceDep


async def _body(request: Request) -> bytes:
    return await request.body()


def install(app: FastAPI, responder: Responder) -> None:
    settings: Settings = app.state.library.settings
    platforms = _configured_platforms(settings)

    @app.post("/bots/{name}", include_in_schema=False)
    def deliver(
        request: Request, audience: AudienceDep, name: str, body: Annotated[bytes, Depends(_body)]
    ) -> dict[str, str]:
        if name not in platforms:
            raise NotFoundError("No such bot is set up here.")
        received = platforms[name].receive(request.headers, body)
        if isinstance(received, Handshake):
            return {"challenge": received.challenge}
        if received:
            responder.answer_soon(received, replace(audience, language=settings.bot_language))
        return {}


def _configured_platforms(settings: Settings) -> dict[str, Platform]:
    platforms: dict[str, Platform] = {}
    if slack := all_or_none(settings, "slack_signing_secret", "slack_bot_token"):
        signing_secret, bot_token = slack
        platforms["slack"] = SlackWebhook(Slack(settings.slack_url, bot_token), signing_secret)
    if feishu := all_or_none(
        settings, "feishu_app_id", "feishu_app_secret", "feishu_verification_token", "feishu_encrypt_key"
    ):
        with requires_extra("feishu", "The Feishu bot"):
            from faultbook._chat.feishu.webhook import FeishuWebhook
        platforms["feishu"] = FeishuWebhook(Feishu(settings.feishu_url, *feishu[:2]), *feishu[2:])
    return platforms
