"""Sets up the chat bots: the route to which Slack and Feishu deliver messages, and our own connections to them."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import Depends, FastAPI, Request

from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError, NotFoundError
from faultbook._base.extras import requires_extra
from faultbook._base.settings import Settings, all_or_none
from faultbook._chat.connection import Connection
from faultbook._chat.feishu.long_connection import LongConnection
from faultbook._chat.feishu.messages import Feishu
from faultbook._chat.platform import ChatMessage, Handshake, Platform
from faultbook._chat.responder import Responder
from faultbook._chat.slack.messages import Slack
from faultbook._chat.slack.webhook import SlackWebhook
from faultbook._server.http.dependencies import AudienceDep


async def _body(request: Request) -> bytes:
    return await request.body()


def install(app: FastAPI, responder: Responder) -> None:
    settings: Settings = app.state.library.settings
    if settings.slack_bot_token and not (settings.slack_app_token or settings.slack_signing_secret):
        raise InvalidInputError(
            "A bot is only partly set up. It also needs FAULTBOOK_SLACK_APP_TOKEN or FAULTBOOK_SLACK_SIGNING_SECRET."
        )
    webhooks = _webhooks(settings)
    # What comes over a connection has no request to take the site's address from.
    everyone = Audience(settings.bot_language, settings.public_url or app.state.address)
    app.state.connections = list(_connections(settings, partial(responder.answer_soon, audience=everyone)))

    @app.post("/bots/{name}", include_in_schema=False)
    def deliver(
        request: Request, audience: AudienceDep, name: str, body: Annotated[bytes, Depends(_body)]
    ) -> dict[str, str]:
        if name not in webhooks:
            raise NotFoundError("No such bot is set up here.")
        received = webhooks[name].receive(request.headers, body)
        if isinstance(received, Handshake):
            return {"challenge": received.challenge}
        if received:
            responder.answer_soon(received, replace(audience, language=settings.bot_language))
        return {}


@contextmanager
def connected(app: FastAPI) -> Iterator[None]:
    with ExitStack() as stack:
        for connection in app.state.connections:
            stack.enter_context(connection.kept_open())
        yield


def _webhooks(settings: Settings) -> dict[str, Platform]:
    webhooks: dict[str, Platform] = {}
    if settings.slack_signing_secret:
        signing_secret, bot_token = all_or_none(settings, "slack_signing_secret", "slack_bot_token")
        webhooks["slack"] = SlackWebhook(Slack(settings.slack_url, bot_token), signing_secret)
    if _wants_feishu_webhook(settings):
        keys = all_or_none(
            settings, "feishu_app_id", "feishu_app_secret", "feishu_verification_token", "feishu_encrypt_key"
        )
        with requires_extra("feishu", "The Feishu bot"):
            from faultbook._chat.feishu.webhook import FeishuWebhook
        webhooks["feishu"] = FeishuWebhook(Feishu(settings.feishu_url, *keys[:2]), *keys[2:])
    return webhooks


def _connections(settings: Settings, answer_soon: Callable[[ChatMessage], None]) -> Iterator[Connection]:
    if settings.slack_app_token:
        app_token, bot_token = all_or_none(settings, "slack_app_token", "slack_bot_token")
        with requires_extra("slack", "Slack's Socket Mode"):
            from faultbook._chat.slack.socket_mode import SocketMode
        slack = Slack(settings.slack_url, bot_token)
        yield Connection("Slack", SocketMode(settings.slack_url, app_token), slack.message_in, answer_soon)
    if not _wants_feishu_webhook(settings) and (keys := all_or_none(settings, "feishu_app_id", "feishu_app_secret")):
        with requires_extra("feishu-connection", "Feishu's long connection"):
            transport = LongConnection(settings.feishu_url, *keys)
        yield Connection("Feishu", transport, Feishu(settings.feishu_url, *keys).message_in, answer_soon)


def _wants_feishu_webhook(settings: Settings) -> bool:
    return bool(settings.feishu_verification_token or settings.feishu_encrypt_key)
