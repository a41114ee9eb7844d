"""Finds what a chat message asks about: its own error, one that it forwards or quotes, or one earlier in its thread."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from faultbook._base.audience import Audience
from faultbook._base.errors import FaultbookError
from faultbook._base.results.match import Verdict
from faultbook._chat.ask import ask, error_in
from faultbook._chat.posts import Post
from faultbook._library import Library
from faultbook._matching.matcher import check_paste_size

_MOST_FILES_OF_A_POST, _MOST_FILES = 3, 6
_POINTING = re.compile(
    r"\A\W*\Z|\b(?:this|these|above|any ?(?:ideas?|one|body)|thoughts|help)\b|\b(?:fix|solve|mean)(?: it| that)?\W*\Z"
    r"|这|上面|看[看下一]|帮忙|\A\W*[怎咋]么?(?:办|回事|解决)",
    re.IGNORECASE,
)


class Subject(NamedTuple):
    text: str
    is_earlier: bool = False


class SubjectReader:
    """Reads the posts around one message. What cannot be read is told in `faults`, since the rest may be enough."""

    def __init__(self, library: Library, audience: Audience) -> None:
        self._library = library
        self._audience = audience
        self._files_left = _MOST_FILES
        self.faults: list[str] = []

    def subject_of(self, post: Post, earlier: Callable[[], Iterable[Post]] | None) -> Subject:
        own = self._text_of(post)
        quotes = self.quotes_of(post)
        if not (quotes or earlier) or self._holds_an_error(own):
            return Subject(own)
        verdict = self._verdict_on(own)
        if verdict == "match":
            return Subject(own)
        others = [Subject(self._text_of(quote)) for quote in quotes]
        if error := next((each for each in others if self._holds_an_error(each.text)), None):
            return error
        # A question that stands alone and finds articles is not about its thread.
        if earlier and (verdict == "none" or _POINTING.search(own)):
            for text in self._texts_of(earlier):
                others.append(Subject(text, is_earlier=True))
                if self._holds_an_error(text):
                    return others[-1]
        return self._without_an_error(own, [each for each in others if each.text])

    def quotes_of(self, post: Post) -> list[Post]:
        try:
            return [quote for quote in post.quotes() if quote.author != "this bot"]
        except FaultbookError as fault:
            self.note(fault)
            return []

    def logs_of(self, post: Post) -> Iterator[str]:
        """Yields the texts of a post's files, fenced."""
        for download in post.files[: min(_MOST_FILES_OF_A_POST, self._files_left)]:
            self._files_left -= 1
            try:
                yield f"```\n{self._library.screenshots.text_of(download())}\n```"
            except FaultbookError as fault:
                self.note(fault)

    def note(self, fault: FaultbookError) -> None:
        if (told := fault.written_in(self._audience.language)) not in self.faults:
            self.faults.append(told)

    def _without_an_error(self, own: str, others: list[Subject]) -> Subject:
        """Words that do not look like an error may be a question, or an error that an article quotes."""
        # Of a thread, only its first message says what it is about.
        meant = [each for each in others if not each.is_earlier][:1] or others[-1:]
        if meant and (not own or self._verdict_on(meant[0].text) == "match"):
            return meant[0]
        return Subject(own)

    def _texts_of(self, earlier: Callable[[], Iterable[Post]]) -> Iterator[str]:
        try:
            for post in earlier():
                if post.author != "this bot":
                    yield self._text_of(post)
                    yield from map(self._text_of, self.quotes_of(post))
        except FaultbookError as fault:
            self.note(fault)

    def _text_of(self, post: Post) -> str:
        return "\n".join([*self.logs_of(post), post.words]).strip()

    def _holds_an_error(self, text: str) -> bool:
        check_paste_size(text)
        return error_in(text, self._library.knowledge) is not None

    def _verdict_on(self, text: str) -> Verdict:
        return ask(self._library, text, self._audience, record=False).verdict if text else "none"
