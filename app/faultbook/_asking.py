"""A chat message as it comes: a question, a log, or prose around a fenced log."""

import re

from faultbook._audience import Audience
from faultbook._content.chat import fitted, link
from faultbook._i18n import Language
from faultbook._library import Library
from faultbook._limits import QUERY_CHARACTERS
from faultbook._matching.matcher import check_paste_size
from faultbook._results.answer import Answer
from faultbook._results.match import MatchResult
from faultbook._text.language import has_chinese

_MOST_HITS = 3
_LINES_OF_A_QUESTION = 4

# In a chat a fence need not start a line, and may never be closed.
_FENCE = re.compile(r"```+(?:[a-z]{1,12}\r?\n)?")


def language_of_asker(message: str, otherwise: Language) -> Language:
    prose, _ = _split(message)
    return "zh" if has_chinese(prose) else otherwise


def ask(library: Library, message: str, audience: Audience, *, record: bool) -> Answer:
    check_paste_size(message)
    prose, fenced = _split(message)
    if log := next(filter(library.is_log, (fenced, prose)), None):
        return _matched(library.match(log, audience, record=record))
    # Words that do not look like an error may still be one that an article quotes.
    result = library.match(fenced or prose, audience, record=False)
    is_question = 0 < len(prose) <= QUERY_CHARACTERS and prose.count("\n") < _LINES_OF_A_QUESTION
    if result.verdict == "match" or not is_question:
        return _matched(result)
    return _searched(library, prose, audience, record=record)


def _split(message: str) -> tuple[str, str]:
    parts = _FENCE.split(message)
    return "\n".join(parts[::2]).strip(), "\n".join(parts[1::2]).strip()


def _matched(result: MatchResult) -> Answer:
    return Answer(kind="match", verdict=result.verdict, reply=result.reply, match=result)


def _searched(library: Library, words: str, audience: Audience, *, record: bool) -> Answer:
    _ = audience.gettext
    result = library.search(words, audience, limit=_MOST_HITS, record=record)
    headline = (
        _("**These articles may help:**") if result.hits else _("**No article was found.** Try pasting the error.")
    )
    reply = fitted([headline], [f"- {link(hit.title, hit.url)}" for hit in result.hits], audience.reply_limit)
    return Answer(kind="search", verdict="possible" if result.hits else "none", reply=reply, search=result)
