"""Reads a GitHub issue that was copied from the browser, or printed by `gh issue view --comments`."""

import re
from itertools import zip_longest
from textwrap import dedent

from faultbook._authoring.threads.github_export import FIELDS, MAINTAINERS
from faultbook._authoring.threads.thread import Issue, IssueState, Post, Thread, is_bot
from faultbook._base.errors import InvalidInputError

_LOGIN = r"[A-Za-z\d][\w-]{0,38}(?:\[bot\])?"
_WHEN = r"""(?:(?:on\ )?(?:[A-Z][a-z]{2}\ \d{1,2}|\d{1,2}\ [A-Z][a-z]{2})(?:,?\ \d{4})?
              |(?:about\ )?\w{1,6}\ \w{3,7}\ ago|yesterday|last\ (?:week|month|year)|(?:just\ )?now)"""
_HEADER = re.compile(
    rf"""^(?:(?:Open|Closed)\ •\ (?P<opener>{_LOGIN})(?:\ \(.{{1,60}}\))?\ opened\ .{{1,60}}
           | (?P<printed>{_LOGIN})(?:\ commented)?(?:\ \((?P<role>[\w -]{{1,30}})\))?
             \ •\ (?:\d{{1,3}}[mhd]|{_WHEN})(?:\ •\ .{{1,40}})?
           | (?:@\S{{1,45}}\ )?(?P<copied>{_LOGIN})(?P<bot>\ [Bb]ot)?(?:\ commented|[ \n]opened)[ \n]{_WHEN}
             (?:\ ?[•·].{{0,60}})?
         )[ ]*$""",
    re.VERBOSE | re.MULTILINE,
)
_ROLES = (*MAINTAINERS, "author", "contributor", "bot")
_BUTTON = re.compile(
    rf"""(?:Copy\ link|More\ actions|Issue\ body\ actions|Activity|Description|Loading|Edits|[•·]|edited(?:\ by\ \S+)?
           | Last\ edited\ by\ \S+ | Reactions\ are\ currently\ unavailable | All\ reactions | Sorry,\ something\ went.*
           | The\ text\ was\ updated\ successfully.* | (?:Labels|Assignees|Projects|Milestone):\ .* | @{_LOGIN}
           | {_WHEN}(?:\ ?[•·].*)? )?""",
    re.VERBOSE,
)
_REACTIONS = re.compile(r"\d* ?[👍👎😄🎉😕❤🚀👀][👍👎😄🎉😕❤🚀👀\ufe0f\d •]*+(?:.* reacted with .*)?|React with .*")
_APPROVALS = re.compile(r"(\d*) ?([👍👎🎉❤🚀])\ufe0f?[ \n]?(\d*)")
_AFTER_A_POST = re.compile(
    rf"""(?:@?{_LOGIN}\ ){{0,3}}
         (?:(?:closed|reopened|mentioned|self-assigned|locked|pinned|referenced|marked)\ this\b.{{0,200}}
           | (?:added|removed|assigned|changed\ the\ title|linked\ a\ pull)\b.{{0,200}}\ {_WHEN})
       | added | assigned | Sign\ up\ for\ free.* | Add\ a\ comment | Assignees | Metadata | View\ this\ issue\ on.*""",
    re.VERBOSE,
)
_TITLE = re.compile(r"^(\S.{0,300}?)[ \n]?(?:(?<= )[\w.-]{1,40}/[\w.-]{1,100})?#(\d{1,9}) *$", re.MULTILINE)
_CLOSING = re.compile(
    r"^(?:\S{1,45} ){0,3}(?:closed this(?: as (completed|not planned|a duplicate))?|(reopened) this)"
    r"|^Closed(?: as (not planned|duplicate).*| •.*| *)$",
    re.MULTILINE,
)
_URL = re.compile(r"^(?:View this issue on GitHub: )?(https://\S{1,200}/issues/\d+) *$", re.MULTILINE)
_PIPED_COMMENT = re.compile(r"^author:\t(.*)\nassociation:\t(.*)\n(?:\w{1,20}:\t.*\n){0,5}--$", re.MULTILINE)
_PIPED_ISSUE = re.compile(r"title:\t.*\nstate:\t.*\n(?:[\w-]{1,20}:.*\n){0,20}--$", re.MULTILINE)


def issue_in(text: str) -> Thread | None:
    if _PIPED_ISSUE.match(text) or _PIPED_COMMENT.match(text):
        return _piped_issue(text)
    headers = list(_HEADER.finditer(text))
    if not headers:
        return None
    top = text[: headers[0].start()]
    title = _TITLE.search(top)
    is_in_an_article = re.search(r"^(?:#{1,6} |```|---$)", top, re.MULTILINE)
    if is_in_an_article or not (title or (len(headers) > 1 and top.count("\n") < 6)):
        return None
    speakers = {_speaker(header) for header in headers}
    posts, badges = [], _peel(top.split("\n"), speakers, from_end=True)[1]
    for header, following in zip_longest(headers, headers[1:]):
        lines = text[header.end() : following.start() if following else None].split("\n")
        posts.append(_post(header, lines, badges, speakers))
        # The older layout shows an author's role above the header.
        badges = _peel(lines, speakers, from_end=True)[1]
    url = _URL.search(top) or _URL.search(text[-300:] if "View this issue" in text[-300:] else "")
    name, number = (title[1].strip(), int(title[2])) if title else ("", None)
    return Thread(tuple(posts), Issue(name, number, url[1] if url else None, _state(text)))


def _speaker(header: re.Match[str]) -> str:
    return header["opener"] or header["printed"] or header["copied"]


def _post(header: re.Match[str], lines: list[str], badges: list[str], speakers: set[str]) -> Post:
    end = next((at for at, line in enumerate(lines) if _AFTER_A_POST.fullmatch(line.rstrip())), len(lines))
    lines, above = _peel(lines[:end], speakers, from_end=False)
    lines, below = _peel(lines, speakers, from_end=True)
    roles = {each.lower() for each in [*badges, *above, header["role"] or ""]}
    reactions = _APPROVALS.findall("\n".join([*above, *below]))
    return Post(
        _speaker(header),
        dedent("\n".join(line.rstrip() for line in lines)),
        is_by_maintainer=not roles.isdisjoint(MAINTAINERS),
        is_by_bot=bool(header["bot"]) or "bot" in roles or is_bot(_speaker(header)),
        votes=sum(int((before or after or "1")[:6]) * (-1 if sign == "👎" else 1) for before, sign, after in reactions),
    )


def _peel(lines: list[str], speakers: set[str], *, from_end: bool) -> tuple[list[str], list[str]]:
    """Takes names, roles, buttons and reactions from one end of a post. Returns what is left, and what was taken."""

    def is_furniture(line: str) -> bool:
        is_label = line in speakers or line.lower() in _ROLES or (line.isdigit() and len(line) < 4)
        return is_label or (len(line) < 500 and bool(_BUTTON.fullmatch(line) or _REACTIONS.fullmatch(line)))

    ordered = lines[::-1] if from_end else lines
    count = next((at for at, line in enumerate(ordered) if not is_furniture(line.strip())), len(lines))
    kept, taken = ordered[count:], [line.strip() for line in ordered[:count]]
    return (kept[::-1], taken[::-1]) if from_end else (kept, taken)


def _state(text: str) -> IssueState:
    events = _CLOSING.findall(text)
    if not events or events[-1][1]:
        return "open"
    return "completed" if (events[-1][0] or events[-1][2]) in ("", "completed") else "dropped"


def _piped_issue(text: str) -> Thread:
    """Reads what gh prints when its output is not a terminal."""
    top = _PIPED_ISSUE.match(text)
    if top is None:
        raise InvalidInputError(
            f"It has an issue's comments, but not the issue. Save it with: gh issue view NUMBER --json {FIELDS}"
        )
    fields = {key: value.strip() for key, _, value in (line.partition(":") for line in top[0].split("\n"))}
    body, *rest = _PIPED_COMMENT.split(text[top.end() :])
    replies = [
        Post(speaker, said.strip().removesuffix("--").rstrip(), role in MAINTAINERS, is_bot(speaker))
        for speaker, role, said in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    ]
    number = re.fullmatch(r"\d{1,9}", fields.get("number", ""))
    state: IssueState = "completed" if fields["state"].lower() == "closed" else "open"
    issue = Issue(fields["title"], number and int(number[0]), None, state, tuple(fields.get("labels", "").split(", ")))
    return Thread((Post(fields.get("author", ""), body.strip("\n")), *replies), issue)
