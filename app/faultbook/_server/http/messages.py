"""Limits the questions and comments that one address sends, and keeps a question's responses private."""

from fastapi import FastAPI, Request

from faultbook._base.limits import MESSAGES_A_MINUTE
from faultbook._server.http.clients import client_of
from faultbook._server.http.rate_limit import RateLimiter

PRIVATE = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex, nofollow"}


def install(app: FastAPI) -> None:
    app.state.messages = RateLimiter("messages", MESSAGES_A_MINUTE)


def count_message(request: Request) -> None:
    """Counts a question or a comment, or refuses it. People read these, so FAULTBOOK_RATE_LIMIT has no say."""
    request.app.state.messages.take(client_of(request.scope))
