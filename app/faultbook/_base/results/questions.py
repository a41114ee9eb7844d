"""Readers' questions to the team."""

import datetime
from typing import Literal

from pydantic import Field

from faultbook._base.results.base import Environment, Result

QuestionState = Literal["waiting", "answered", "dismissed"]


class Asked(Result):
    """What was kept of a question."""

    text: str = Field(description="The cause or the words, redacted.", examples=["OSError: /<path>/a.ckpt is locked"])
    note: str = Field(description="Redacted.", examples=["It began with the new image."])
    environment: Environment
    asked_at: datetime.datetime


class Question(Asked):
    id: str
    """This is the asker's secret: whoever has it can read and withdraw the question."""
    group_id: str
    state: QuestionState
    rejected: str | None
    answered_by: str | None
    was_altered: bool
    """Less was kept than was sent."""


class FailingReceiver(Result):
    name: str
    unsent: int
    since: datetime.datetime
