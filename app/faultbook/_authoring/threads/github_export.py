"""Reads the JSON of `gh issue list --json` and `gh issue view --json`."""

import json
import re

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from faultbook._authoring.threads.thread import Issue, IssueState, Post, Thread, cleaned, is_bot
from faultbook._base.errors import InvalidInputError

FIELDS = "number,title,body,url,state,stateReason,author,comments,labels"
MAINTAINERS = ("owner", "member", "collaborator", "maintainer")

_HOW_TO_EXPORT = f"Export with: gh issue list --state all --limit 1000 --json {FIELDS}"
_START = re.compile(r'\s*(?:\[\s*\]\s*$|(?:\[\s*)?\{\s*")')
# An export that was passed on may have a comment above it, or a fence around it.
_ABOVE = re.compile(r"\A\s*(?://.*|```\w*\r?)\n")
_ISSUE_KEY = re.compile(r'"(?:number|title|body|comments|stateReason)"\s*:')
_VOTES = {"THUMBS_UP": 1, "HEART": 1, "HOORAY": 1, "ROCKET": 1, "THUMBS_DOWN": -1, "CONFUSED": -1}


class _Exported(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: object) -> object:
        return {key: each for key, each in fields.items() if each is not None} if isinstance(fields, dict) else fields


class _Author(_Exported):
    login: str = ""


class _Label(_Exported):
    name: str = ""


class _Users(_Exported):
    total_count: int = 0


class _Reaction(_Exported):
    content: str = ""
    users: _Users = _Users()


class _Comment(_Exported):
    author: _Author = _Author()
    author_association: str = ""
    body: str = ""
    is_minimized: bool = False
    minimized_reason: str = ""
    reaction_groups: list[_Reaction] = []


class _Issue(_Exported):
    number: int | None = None
    title: str = ""
    body: str = ""
    url: str | None = None
    state: str = ""
    state_reason: str = ""
    closed: bool = False
    author: _Author = _Author()
    labels: list[_Label] = []
    comments: list[_Comment] = []


def is_export(text: str) -> bool:
    """Tells by its start whether a text is meant as an export, even if it is damaged or lacks fields."""
    start = text[:100_000]
    if '"comments"' in start and '"body"' in start:
        start = _ABOVE.sub("", start)
    is_notebook = re.search(r'"(?:cells|nbformat)"\s*:', start) is not None
    is_one_line_of_many = re.match(r"\s*\{.*\}[ \t\r]*\n\s*\{", start) and '"comments"' not in start
    is_json = _START.match(start) is not None and not is_notebook and not is_one_line_of_many
    return is_json and ("{" not in start or _ISSUE_KEY.search(start) is not None)


def threads_in_export(text: str) -> list[Thread]:
    records = _records(_ABOVE.sub("\n", text).rstrip().removesuffix("```"))
    missing = [key for key in ("body", "comments") if not all(key in record for record in records)]
    if missing or any(isinstance(record["comments"], int) for record in records):
        raise InvalidInputError(f"The export has no `{'` or `'.join(missing or ['comments'])}`. {_HOW_TO_EXPORT}")
    try:
        return [_thread(issue) for issue in TypeAdapter(list[_Issue]).validate_python(records)]
    except ValidationError as error:
        place, *keys = error.errors()[0]["loc"]
        where = f"`{'.'.join(map(str, keys))}` of entry {int(place) + 1}"
        raise InvalidInputError(f"{where} is not as gh writes it. {_HOW_TO_EXPORT}") from None


def _records(text: str) -> list[dict[str, object]]:
    """Returns the issues of one JSON value or of several in a row, as `>>` and `--jq '.[]'` leave them."""
    records: list[object] = []
    decoder, filled, position = json.JSONDecoder(strict=False), re.compile(r"[^\s\ufeff]"), 0
    try:
        while start := filled.search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            records += value if isinstance(value, list) else [value]
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InvalidInputError(f"Its JSON is broken or cut short at {place}. {_HOW_TO_EXPORT}") from None
    except (RecursionError, ValueError):
        raise InvalidInputError(f"Its JSON is nested too deeply, or has too long a number. {_HOW_TO_EXPORT}") from None
    return [record if isinstance(record, dict) else {} for record in records]


def _thread(issue: _Issue) -> Thread:
    shown = [each for each in issue.comments if not each.is_minimized or each.minimized_reason.lower() == "resolved"]
    # Deleted accounts have no login, and must not be taken for one person.
    replies = [_post(comment, comment.author.login or f"ghost {at}") for at, comment in enumerate(shown)]
    labels = tuple(label.name for label in issue.labels)
    about = Issue(cleaned(issue.title), issue.number, issue.url, _state(issue), labels)
    return Thread((Post(issue.author.login, cleaned(issue.body)), *replies), about)


def _post(comment: _Comment, speaker: str) -> Post:
    return Post(
        speaker,
        cleaned(comment.body),
        is_by_maintainer=comment.author_association.lower() in MAINTAINERS,
        is_by_bot=is_bot(speaker),
        votes=sum(_VOTES.get(each.content, 0) * each.users.total_count for each in comment.reaction_groups),
    )


def _state(issue: _Issue) -> IssueState:
    reason = issue.state_reason.lower()
    if reason in ("not_planned", "duplicate"):
        return "dropped"
    return "completed" if reason == "completed" or issue.closed or issue.state.lower() == "closed" else "open"
