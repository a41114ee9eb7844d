"""Cuts an article's Markdown down for a chat, without breaking its markup or mentioning anyone."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from faultbook._articles.blocks import blocks_of, without_comments
from faultbook._articles.chat_markup import link_definitions, safe_paragraph
from faultbook._articles.drafts import fenced
from faultbook._articles.section_names import kind_of_heading
from faultbook._text.terminal import printable

_LONGEST_TITLE = 200
_LONGEST_SENTENCE = 300
_SHORTEST_CUT = 40
_MOST_STEPS = 7

_MARKUP = re.compile(r"[\\\[\]<>*_`]")
_LINK = r"\[[^\[\]`\\]{0,500}\]\([^()\s]{0,2000}\)"
_CODE = r"(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)"
_UNBREAKABLE = re.compile(rf"{_CODE}|{_LINK}|\*\*[^*`\\]{{1,500}}\*\*|\\.|[A-Za-z\d]+|.")
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.!?](?= [^a-z]|$)|[。！？]")
# Articles are written by users too. An invisible word joiner undoes each platform's mentions.
_MENTION = re.compile(r"<(?=[@#]\w|!(?:here|channel|everyone|subteam)|at\s)|@(?=_?all\b|everyone|here\b|channel\b)")


def link(title: str, url: str) -> str:
    return f"[{escaped(title[:_LONGEST_TITLE])}]({url})"


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def all_paragraphs(markdown: str, *, with_headings: bool = False) -> list[str]:
    """Returns every paragraph and block of code. A heading becomes a bold paragraph."""
    return list(filter(None, _paragraphs(markdown, with_headings=with_headings)))


def first_paragraphs(markdown: str | None) -> list[str]:
    """Returns the first paragraphs, up to and including the first block of code."""
    pieces: list[str] = []
    for position, piece in enumerate(islice(_paragraphs(markdown or ""), _MOST_STEPS + 1)):
        if is_code(piece):
            return [*pieces, piece]
        if position < _MOST_STEPS and piece:
            pieces.append(piece)
    return pieces


def _paragraphs(markdown: str, *, with_headings: bool = False) -> Iterator[str]:
    text = without_comments(printable(markdown))
    definitions = link_definitions(text) if "]:" in text else {}
    for block in blocks_of(text):
        if block.kind == "code" and block.text.strip():
            yield fenced(block.text.rstrip(), re.sub(r"\W.*", "", block.info))
        elif block.kind != "heading" and block.text.strip():
            yield safe_paragraph(block.text, definitions)
        elif with_headings and block.text.strip():
            yield f"**{safe_paragraph(block.text, definitions)}**"


def first_sentence(markdown: str | None) -> str:
    paragraph = _cut(next((piece for piece in first_paragraphs(markdown) if not is_code(piece)), ""), _LONGEST_SENTENCE)
    ends = (_SENTENCE_END.match(paragraph, each.start()) for each in _UNBREAKABLE.finditer(paragraph))
    return next((paragraph[: end.end()] for end in ends if end), paragraph)


def one_line_each(markdown: str | None) -> list[str]:
    """Returns a list's item for each of several causes or fixes: its heading and its first sentence."""
    lines = without_comments(printable(markdown or "")).split("\n")
    headings = [
        block for block in blocks_of("\n".join(lines)) if block.kind == "heading" and kind_of_heading(block.text)
    ]
    if len(headings) < 2 or headings[0].start:
        return []
    ends = [*(heading.start for heading in headings[1:]), len(lines)]
    texts = ("\n".join(lines[heading.end : end]) for heading, end in zip(headings, ends, strict=True))
    return [
        " — ".join(filter(None, [f"- {safe_paragraph(heading.text, {})}", first_sentence(text)]))
        for heading, text in zip(headings, texts, strict=True)
    ]


def is_code(piece: str) -> bool:
    return piece.startswith("```") and "\n" in piece


def join_within_limit(headlines: Sequence[str], pieces: Sequence[str], limit: int) -> str:
    """Joins the first headline that fits the limit with as many pieces as fit after it.

    Prose may be cut, but code is whole or left out, since half a script would mislead.
    """
    text = next((line for line in map(_without_mentions, headlines) if len(line) <= limit), "")
    for piece in map(_without_mentions, filter(None, pieces)):
        separator = "\n" if piece.startswith("- ") and text.rpartition("\n")[2].startswith("- ") else "\n\n"
        room = limit - len(text) - len(separator)
        if len(piece) > room:
            shortened = "" if is_code(piece) else _cut(piece, room)
            return text + separator + shortened if len(shortened) >= _SHORTEST_CUT else text
        text += separator + piece
    return text


def _cut(paragraph: str, limit: int) -> str:
    if len(paragraph) <= limit:
        return paragraph
    ends = takewhile(lambda end: end < limit, (each.end() for each in _UNBREAKABLE.finditer(paragraph)))
    return paragraph[: max(ends, default=0)].rstrip() + "…"


def _without_mentions(text: str) -> str:
    return _MENTION.sub("\\g<0>\u2060", printable(text))
