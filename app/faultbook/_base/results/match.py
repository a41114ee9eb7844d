"""The answer to a paste."""

from typing import Literal, Self

from pydantic import Field

from faultbook._base.results.base import Environment, Result, Span
from faultbook._base.results.team_note import TeamNote

Verdict = Literal["match", "possible", "incomplete", "none"]
EnvironmentField = Literal["framework", "framework_version", "hardware", "python", "os", "mode"]

_EXAMPLE = "For 'MirrorPad', paddings must be a Tensor with type of int64, but got None."


class Location(Result):
    file: str = Field(description="As the log prints it.", examples=["/workspace/train.py"])
    line: int = Field(examples=[42])


class Cause(Result):
    type: str | None = Field(description="The exception's class or the error's code.", examples=["ValueError"])
    message: str = Field(description="As printed, less log prefixes; at most 1,000 characters.", examples=[_EXAMPLE])
    line: int = Field(description="Its first line in the paste, from 1.", examples=[14])
    last_line: int = Field(examples=[14])
    codes: list[str] = Field(examples=[["EI0006"]])
    subjects: dict[str, list[str]] = Field(examples=[{"operator": ["MirrorPad"]}])
    locations: list[Location] = Field(default=[], description="Its frames outside libraries, the innermost first.")


class Evidence(Result):
    """One reason for or against an article."""

    kind: Literal["message", "code", "subject", "topic", "contradiction", "meaning"]
    agrees: bool = Field(description="False where this speaks against the article.")
    paste: str = Field(examples=[_EXAMPLE])
    article: str = Field(examples=[_EXAMPLE])
    paste_marks: list[Span] = Field(default=[], description="The parts of `paste` that `article` lacks.")
    article_marks: list[Span] = Field(default=[], description="The parts of `article` that `paste` lacks.")
    note: str = Field(description="The same in words.", examples=["Same error message."])


class Difference(Result):
    field: EnvironmentField
    paste: str = Field(examples=["3.9"])
    article: str = Field(examples=["3.7.6"])


class Match(Result):
    slug: str = Field(examples=["mirrorpad-paddings-none"])
    title: str = Field(examples=["MirrorPad says its paddings are None in graph mode"])
    url: str = Field(examples=["http://127.0.0.1:8000/articles/mirrorpad-paddings-none#error"])
    page_title: str | None = Field(
        default=None, description="Set for one case of a page. `title`, `url`, `root_cause` and `fix` are the case's."
    )
    language: str = Field(description="The language of `title`, `root_cause` and `fix`.", examples=["en"])
    confidence: float = Field(ge=0, le=1, description="The probability that it answers the paste.", examples=[0.97])
    summary: str = Field(examples=["Same error. The article is about Ascend and 1.8; you are on CPU and 2.7."])
    verification: str | None = Field(
        description="What running the article showed.", examples=["Reproduced on your version (2.7.0, CPU)."]
    )
    warnings: list[str] = Field(description="Reasons to doubt that the fix applies, such as an unaffected version.")
    evidence: list[Evidence]
    differences: list[Difference]
    team_note: TeamNote | None = Field(
        default=None, description="What this team does differently. It comes before `fix`."
    )
    root_cause: str | None = Field(description="Markdown.")
    fix: str | None = Field(description="Markdown.")


class OtherFailure(Result):
    """A failure that did not end the job: one that the program survived, an earlier run, or another test."""

    cause: Cause
    verdict: Verdict
    matches: list[Match]


class MatchResult(Result):
    verdict: Verdict
    cause: Cause | None = Field(description="Null where the text holds no error.")
    environment: Environment
    matches: list[Match]
    near_misses: list[Match] = Field(description="The same sentence about another subject: another failure.")
    advice: str | None = Field(description="Markdown: which log or lines to send next.")
    reply: str = Field(description="A short Markdown answer that a bot can post as it is.")
    other_failures: list[OtherFailure] = Field(default=[], description="The paste's other failures, in its order.")
    recognised_text: str | None = Field(default=None, description="What was read, where an image was sent.")

    def read_from_image(self, text: str) -> Self:
        return self.model_copy(update={"recognised_text": text})


def with_type(error_type: str | None, message: str) -> str:
    """Returns the error as one would quote it: its class, then its message."""
    return f"{error_type}: {message}" if error_type and not message.startswith(error_type) else message
