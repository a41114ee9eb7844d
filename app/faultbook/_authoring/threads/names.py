"""Removes people's names from a chat."""

import re
from collections.abc import Iterator

from faultbook._articles.blocks import without_code
from faultbook._authoring.threads import wordings
from faultbook._authoring.threads.thread import Thread
from faultbook._text.language import HAN, has_chinese

_PLACEHOLDER = "<user>"
_CAPITALISED = r"[A-Z][a-z]{1,20}(?:\ [A-Z][a-z]{1,20})?(?![\w(])"
_BEFORE, _AFTER = (f"(?i:{wordings.source_of(name)})" for name in ("before_a_name", "after_a_name"))
_SURNAME = wordings.source_of("surnames")
_BRACKETED_MENTION = re.compile(r"<@[^<>\n]{1,60}>")
# What is called, or stands above a definition, is a decorator.
_MENTION = re.compile(
    rf"(?<![A-Za-z\d_/.`])@(?!(?:[a-z_.]{{1,60}})(?:\(|\n\s*(?:def|class|@)))"
    rf"(?P<name>{_CAPITALISED}(?![.-]\w)|[A-Za-z][A-Za-z\d_.-]{{0,38}}(?<![.-])|[{HAN}]{{2,4}}(?![{HAN}])|[{HAN}]{{2}})"
)
_ADDRESSED = re.compile(rf"{_BEFORE},? (?P<after>{_CAPITALISED})|(?<![\w.])(?P<before>{_CAPITALISED}) {_AFTER}")
_BY_SURNAME = f"{wordings.source_of('before_a_surname')}{_SURNAME}|{_SURNAME}{wordings.source_of('after_a_surname')}"
_CALL = re.compile(rf"^(?:{_BEFORE},? )?(?:{_PLACEHOLDER}[,，:：!！ ]*)+(?![@/'’])", re.MULTILINE)
_WORD = re.compile(rf"[^\W\d_{HAN}]+")
_TWO_HAN = re.compile(f"(?=[{HAN}]{{2}})")
_LONGEST = 8
_SIZES = range(_LONGEST, 1, -1)


class Names:
    """The names in one chat: its speakers, and whoever is mentioned or greeted."""

    def __init__(self, thread: Thread) -> None:
        prose = "\n".join(without_code(post.text) for post in thread.posts)
        addressed = (found["after"] or found["before"] for found in _ADDRESSED.finditer(prose))
        names = {
            *(post.speaker for post in thread.posts if not post.is_by_bot),
            *(found["name"] for found in _MENTION.finditer(_BRACKETED_MENTION.sub("", prose))),
            *(name for name in addressed if not wordings.NO_NAME.match(name)),
        }
        self._spellings = {spelling for name in names for spelling in _spellings(name)}

    def removed_from(self, text: str) -> str:
        """Returns the text with `<user>` for each name. A name that only opens a line, to call someone, is dropped."""
        text = self._without_chinese_names(_BRACKETED_MENTION.sub(_PLACEHOLDER, text))
        text = re.sub(_BY_SURNAME, _PLACEHOLDER, _MENTION.sub(_PLACEHOLDER, text))
        text = _WORD.sub(lambda word: _PLACEHOLDER if self._is_name(word) else word[0], text)
        return _CALL.sub("", re.sub(rf"@?{_PLACEHOLDER}(?:[ ._-]?{_PLACEHOLDER})*", _PLACEHOLDER, text))

    def _without_chinese_names(self, text: str) -> str:
        pieces, position = [], 0
        for start in (each.start() for each in _TWO_HAN.finditer(text)):
            name = next((each for size in _SIZES if (each := text[start : start + size]) in self._spellings), None)
            if name and start >= position:
                pieces += [text[position:start], _PLACEHOLDER]
                position = start + len(name)
        return "".join(pieces) + text[position:]

    def _is_name(self, word: re.Match[str]) -> bool:
        if word[0].lower() not in self._spellings:
            return False
        before = word.string[max(0, word.start() - 12) : word.start()]
        is_greeted = re.search(rf"{_BEFORE},? $", before) is not None
        return not wordings.WORD_NAME.fullmatch(word[0]) or word[0].istitle() or is_greeted


def _spellings(name: str) -> Iterator[str]:
    """Yields the words of a name in lower case, and the ways in which a user name joins them."""
    words = [word for word in _WORD.findall(name.lower()) if not wordings.NO_NAME.fullmatch(word)]
    yield from (word for word in words if len(word) > 1)
    if len(words) > 1:
        yield from (words[0] + words[1], words[1] + words[0], words[0][0] + words[1])
    if has_chinese(name):
        from pypinyin import lazy_pinyin

        for run in re.findall(f"[{HAN}]{{2,{_LONGEST}}}", name):
            yield from (run, "".join(lazy_pinyin(run)))
            if len(run) == 3:
                yield run[1:]
