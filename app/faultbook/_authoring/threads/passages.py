"""Cuts a post into prose and code, and writes it as Markdown that cannot change the structure of the draft."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from textwrap import dedent
from typing import NamedTuple

from faultbook._articles.blocks import without_comments
from faultbook._articles.drafts import fenced
from faultbook._articles.posts.fences import split_at_fences
from faultbook._articles.posts.types import PostLine
from faultbook._articles.posts.unfenced_code import split_at_listings
from faultbook._articles.section_names import kind_of
from faultbook._authoring.threads import wordings
from faultbook._logs.framework_files import Knowledge

_LANGUAGES = {"python": "python", "shell": "sh", "output": "text"}
_LANGUAGE = re.compile(r"(?:```|~~~)[`~]* ?(?!repro|fix)([A-Za-z][\w+-]{0,20})?")
# Chat programs let a fence begin or end in the middle of a line.
_CHAT_FENCE = re.compile(r"(?<!`)```(?!`)(?:([\w+-]{1,20}(?: repro| fix)?)\n)?(.*?)(?<!`)```(?!`)", re.DOTALL)
_MARKER = r"(?:[-*+]|\d{1,9}[.)])[ \t]+"
_LEFT_OUT = re.compile(rf">.*|[-=*_ ]+|(?:{_MARKER})\[[ xX]\] .*|_No response_|\[[^\]]{{1,200}}\]:.*")
_TALK = re.compile(r"(?!for |if |while |import |from )[a-z']+,? [a-z']+,? [a-z]")
_FOLDS = re.compile(r"(?i)</?(?:details|summary)\b[^<>]{0,100}>")
_HEADING = re.compile(r"#{1,6}[ \t]+(.*)|\*\*([^*]+)\*\*|__([^_]+)__")
_LABEL = re.compile(r"([^:：`]{1,40})[:：](?:\*\*)? ?(?!//)")
_OPENS_A_BLOCK = re.compile(rf"^((?:{_MARKER}|>[ \t]*)*+)(?=#|```|~~~|!!!|\?\?\?|:::|[-=]+$)")
_TAG = re.compile(r"(`[^`]{1,1000}`)|<(?!(?:user|secret|host|ip|email)>|https?:|img )(?=[A-Za-z/!?])")


class Passage(NamedTuple):
    text: str
    """One line of prose, or a whole listing."""
    language: str | None = None
    """It is None for prose."""


def passages_of(text: str, knowledge: Knowledge) -> Iterator[Passage]:
    """Yields a post's own words and listings, without quotations, checklists and a template's headings."""
    text = _CHAT_FENCE.sub(_on_lines_of_its_own, _FOLDS.sub("", without_comments(text)))
    for piece in split_at_fences([PostLine(*numbered) for numbered in enumerate(text.split("\n"))]):
        if piece.sort == "fence":
            opening, *code, _ = (line.text for line in piece.lines)
            language = _LANGUAGE.search(opening)
            if "".join(code).strip() and not opening.lstrip().startswith(">"):
                yield Passage(dedent("\n".join(code)).strip("\n"), (language and language[1]) or "text")
            continue
        for part in split_at_listings(piece.lines, knowledge):
            lines = [line.text for line in part.lines]
            end = 0 if part.sort == "prose" else _end_of_listing(lines, part.sort)
            if end:
                yield Passage("\n".join(lines[:end]).rstrip(), _LANGUAGES[part.sort])
            yield from _prose(lines[end:])


def as_markdown(passages: Iterable[Passage]) -> str:
    return "\n\n".join(fenced(text, language) if language else _escaped(text) for text, language in passages)


def _on_lines_of_its_own(fence: re.Match[str]) -> str:
    before = fence.string[max(0, fence.start() - 8) : fence.start()].rpartition("\n")[2]
    is_within_a_sentence = before.strip() and fence.string[fence.end() : fence.end() + 1] not in ("", "\n")
    if is_within_a_sentence and not re.search("[`\n]", fence[0][3:-3]):
        return f"`{fence[2]}`"
    return fence[0] if before.lstrip().startswith(">") else f"\n```{fence[1] or ''}\n{fence[2].rstrip()}\n```\n"


def _end_of_listing(lines: list[str], sort: str) -> int:
    """Returns where talk resumes. In a chat it has no capital letter, and so looks like more of the listing."""
    signs = [wordings.CONVERSATION, wordings.COMMON_WORD] if sort == "shell" else [wordings.CONVERSATION]
    for at, line in enumerate(lines[1:], 1):
        if _TALK.match(line) and any(sign.search(line[:200]) for sign in signs):
            return at
    return len(lines)


def _prose(lines: list[str]) -> Iterator[Passage]:
    for is_indented, group in groupby(lines, lambda line: line.startswith(("    ", "\t"))):
        if not is_indented:
            yield from (Passage(words) for line in group if (words := _without_headings(line.strip())))
        elif code := dedent("\n".join(group)).strip("\n"):
            yield Passage(code, "text")


def _without_headings(line: str) -> str:
    """Returns a line without what would make it a heading, or nothing if it only names a section."""
    if heading := _HEADING.fullmatch(line):
        line = heading[heading.lastindex or 0].strip("*_ ")
    if (label := _LABEL.match(line)) and kind_of(label[1]):
        line = line[label.end() :].strip()
    return "" if kind_of(line) or _LEFT_OUT.fullmatch(line) else line


def _escaped(line: str) -> str:
    line = _OPENS_A_BLOCK.sub(r"\1\\", _without_headings(line.strip()))
    return _TAG.sub(lambda found: found[1] or "&lt;", line)
