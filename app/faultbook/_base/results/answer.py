"""The answer to a chat message."""

from typing import Literal

from pydantic import Field

from faultbook._base.results.base import Result
from faultbook._base.results.match import MatchResult, Verdict
from faultbook._base.results.search import SearchResult


class Answer(Result):
    kind: Literal["match", "search"] = Field(description="Which of the two fields below is set.")
    verdict: Verdict = Field(description="A search is at best `possible`.")
    reply: str = Field(description="A short Markdown answer that a bot can post as it is.")
    question_form_url: str | None = Field(
        default=None, description="Where the asker can ask the team. It is set unless the verdict is `match`."
    )
    match: MatchResult | None = None
    search: SearchResult | None = None
