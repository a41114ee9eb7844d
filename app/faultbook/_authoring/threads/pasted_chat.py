"""Reads a chat that was copied from Slack, Teams, Discord, Feishu, DingTalk or WeChat."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from faultbook._articles.section_names import kind_of
from faultbook._authoring.threads import wordings
from faultbook._authoring.threads.thread import Thread, chat_of

_CLOCK = r"(?:[上下中]午|[晚早]上|凌晨)?\ ?\d{1,2}:\d\d(?::\d\d)?(?:\ ?[AP]M)?"
_DAY = r"""(?:\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}日? | \d{1,2}[-/.月]\d{1,2}日?(?:[/.]\d{2,4})?
            | [今昨前]天 | (?:星期|周).
            | today | yesterday | (?:mon|tues|wednes|thurs|fri|satur|sun)day(?:,\ [a-z]{3,9}\ \d{1,2}\w{0,2})?
            | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\ \d{1,2}(?:st|nd|rd|th)?(?:,\ \d{4})?)"""
_TIME = rf"(?:(?:{_DAY},?\ (?:at\ )?)?{_CLOCK}|\d{{1,2}}\ (?:minute|hour|day|month)s?\ ago)"
_NAME = r"(?P<name>[^\W\d][\w.'’\#-]{0,29}(?:,?\ [^\W\d][\w.'’-]{0,19}){0,3}?(?:\ ?[(（][^()（）]{1,40}[)）])?)"
_STATUS = r"(?:\ {0,3}(?::[\w+-]{1,40}:|[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?))?"
_FLAGS = re.VERBOSE | re.IGNORECASE

_NAME_THEN_TIME = re.compile(
    rf"{_NAME}{_STATUS}[\ \t,:：—–-]{{1,8}}(?:{_TIME}|[\[(]{_TIME}[\])][:：]?(?:\ (?P<text>.*))?)[:：]?", _FLAGS
)
_TIME_THEN_NAME = re.compile(
    rf"(?:\[{_TIME}\]|{_TIME})\ (?:-\ )?<?{_NAME}(?:(?:>|:(?=\ |$)|：)\ ?(?P<text>.*))?", _FLAGS
)
_NAME_ONLY = re.compile(rf"{_NAME}\ ?(?::(?=\ |$|[^\ -~])|：)\ ?(?P<text>.*)", _FLAGS)
_A_NAME = re.compile(rf"{_NAME}{_STATUS}", _FLAGS)
_A_TIME = re.compile(rf"(?:APP\ +|—\ )?\[?{_TIME}\]?", _FLAGS)
_DATE = re.compile(rf"{_DAY}|\ ago", _FLAGS)
_DIVIDER = re.compile(rf"[-—\ ]{{0,20}}{_DAY}[-—\ ]{{0,20}}", _FLAGS)
_REACTIONS = re.compile(r"(?:(?::[\w+-]{1,40}:|[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?) ?\d{0,3} ?)++|\d{1,2}")
_LONGEST_HEADER = 120


class _Header(NamedTuple):
    start: int
    end: int
    """Lines, from 0; the end is excluded."""
    name: str
    text: str


def chat_in(text: str) -> Thread | None:
    """Returns the chat that a text is. One that does not begin with a speaker is an article, whatever it quotes."""
    lines = [line.rstrip() for line in text.split("\n")]
    first = next((at for at, line in enumerate(lines) if line and not _is_clutter(line)), len(lines))
    for layout in (_NAME_THEN_TIME, _TIME_THEN_NAME, _NAME_ONLY):
        if _header_at(lines, first, layout, set()):
            headers = list(_headers(lines, first, layout))
            messages = _messages(lines, _without_labels(headers, lines) if layout is _NAME_ONLY else headers)
            # One message alone is a post if it has a date, as a byline does.
            is_a_post = len(messages) == 1 and _DATE.search(" ".join(lines[first : headers[0].end]))
            if not is_a_post and _is_conversation(messages, layout):
                return chat_of(messages)
    return None


def _headers(lines: list[str], first: int, layout: re.Pattern[str]) -> Iterator[_Header]:
    are_fences_closed = sum(line.count("```") for line in lines) % 2 == 0
    is_in_code = False
    known: set[str] = set()
    for at in range(first, len(lines)):
        if not is_in_code and (header := _header_at(lines, at, layout, known)):
            known.add(header.name)
            yield header
        is_in_code ^= are_fences_closed and lines[at].count("```") % 2 == 1


def _header_at(lines: list[str], at: int, layout: re.Pattern[str], known: set[str]) -> _Header | None:
    line, below = [*lines[at : at + 2], "", ""][:2]
    if (found := layout.fullmatch(line)) and _is_name(found["name"]):
        return _Header(at, at + 1, found["name"], found["text"] or "")
    is_above_a_time = layout is _NAME_THEN_TIME and _A_TIME.fullmatch(below.strip())
    if is_above_a_time and (found := _A_NAME.fullmatch(line)) and _is_name(name := found["name"]):
        # Slack also puts a bare time above a speaker's next message, and so below the end of the last one.
        is_bare = re.fullmatch(r"\d\d?:\d\d", below) is not None
        if not (is_bare and known and lines[at - 1]) or name in known or name.istitle():
            return _Header(at, at + 2, f"{name} APP" if "APP" in below else name, "")
    return None


def _is_name(name: str) -> bool:
    name = re.split("[(（]", name)[0].strip()
    is_sentence = (name.count(" ") > 1 and name.islower()) or (not name.isascii() and len(name.split()[0]) > 12)
    return not (is_sentence or kind_of(name) or wordings.LABEL.search(name) or wordings.CONVERSATION.search(name))


def _without_labels(headers: list[_Header], lines: list[str]) -> list[_Header]:
    """Drops the likes of `numpy: 1.26` from a chat without times. Whoever speaks only once must say something."""
    turns = Counter(header.name for header in headers)

    def speaks(header: _Header) -> bool:
        said = (header.text or "".join(lines[header.end : header.end + 1]))[:500]
        is_talk = any(each.search(said) for each in (wordings.CONVERSATION, wordings.ADVICE, wordings.ME_TOO))
        return turns[header.name] > 1 or is_talk or len(said.split()) > 3 or _is_chinese_name(header.name)

    return [headers[0], *filter(speaks, headers[1:])]


def _messages(lines: list[str], headers: list[_Header]) -> list[tuple[str, str]]:
    messages = []
    for header, following in zip_longest(headers, headers[1:]):
        below = lines[header.end : following.start if following else None]
        said = [header.text, *(line for line in below if not _is_clutter(line))]
        messages.append((header.name, "\n".join(line.removesuffix(" (edited)") for line in said)))
    return messages


def _is_clutter(line: str) -> bool:
    shapes = (wordings.CHAT_CLUTTER, _A_TIME, _DIVIDER, _REACTIONS)
    return len(line) < _LONGEST_HEADER and any(shape.fullmatch(line.strip()) for shape in shapes)


def _is_conversation(messages: list[tuple[str, str]], layout: re.Pattern[str]) -> bool:
    """Tells people's talk from a post with a byline, a log with times, and a list of labelled values."""
    speakers = [speaker for speaker, _ in messages]
    has_sections = sum(line.startswith("## ") or bool(kind_of(line)) for line in messages[0][1].split("\n")) > 1
    signs = (wordings.CONVERSATION, wordings.WORKED, wordings.ME_TOO)
    talkers = [speaker for speaker, text in messages if any(sign.search(text[:2000]) for sign in signs)]
    if has_sections or 4 * len(talkers) < len(messages):
        return False
    if layout is _NAME_THEN_TIME:
        return True
    is_dialogue = layout is _TIME_THEN_NAME or speakers[0] in speakers[1:] or _is_chinese_name(speakers[0])
    return is_dialogue and len(set(speakers)) > 1 and (speakers[0] in talkers or 2 * len(talkers) >= len(messages))


def _is_chinese_name(name: str) -> bool:
    return len(name) in (2, 3) and wordings.SURNAME.search(name[:2]) is not None
