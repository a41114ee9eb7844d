"""Answers a chat message, which may be a question, a log, or prose around a fenced log."""

import re
from collections.abc import Iterator

from faultbook._articles.chat_excerpts import join_within_limit
from faultbook._base.audience import Audience
from faultbook._base.languages import Language
from faultbook._base.limits import QUERY_CHARACTERS
from faultbook._base.results.answer import Answer
from faultbook._base.results.match import MatchResult
from faultbook._base.results.search import Hit, SearchResult
from faultbook._library import Library
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.reader import read_log
from faultbook._logs.reading import Reading
from faultbook._matching.chat_reply import link_with_note
from faultbook._matching.matcher import check_paste_size
from faultbook._text.language import has_chinese
from faultbook._text.words import TOKEN

_MOST_HITS = 3
_LONGEST_SUGGESTION = 200
_LINES_OF_A_QUESTION = 8

# In a chat a fence need not start a line, and may never be closed.
_FENCE = re.compile(r"```+(?:[a-z]{1,12}\r?\n)?")
_QUOTATION = re.compile(r"(?:>(?!>).*\n?)++")
_INLINE_CODE = re.compile(r"`([^`]{1,2000})`")


def language_of_asker(message: str, otherwise: Language) -> Language:
    prose, _ = _split(message)
    return "zh" if has_chinese(prose) else otherwise


def ask(library: Library, message: str, audience: Audience, *, record: bool) -> Answer:
    answer = _answer(library, message, audience, record=record)
    form_url = None if answer.verdict == "match" else audience.question_form_url
    return answer.model_copy(update={"question_form_url": form_url})


def _answer(library: Library, message: str, audience: Audience, *, record: bool) -> Answer:
    check_paste_size(message)
    if error := error_in(message, library.knowledge):
        text, reading = error
        return _matched(library.match(text, audience, record=record, reading=reading))
    prose, fenced = _split(message)
    # Words that do not look like an error may still be one that an article quotes.
    result = library.match(fenced or prose, audience, record=False)
    is_question = 0 < len(prose) <= QUERY_CHARACTERS and sum(map(bool, prose.splitlines())) <= _LINES_OF_A_QUESTION
    if result.verdict == "match" or not is_question:
        return _matched(result)
    return _searched(library, prose, audience, record=record)


def error_in(message: str, knowledge: Knowledge) -> tuple[str, Reading] | None:
    """Returns the part of a message that holds an error, with its reading. The asker's own beats a quoted one."""
    prose, fenced = _split(message)
    for text in filter(None, (fenced, _quoted_error(prose), *_around_a_quotation(prose, knowledge), prose)):
        if (reading := read_log(text, knowledge)).is_log:
            return text, reading
    return None


def _around_a_quotation(prose: str, knowledge: Knowledge) -> tuple[str, ...]:
    """Returns what follows an error that is quoted at the start, then that error. Further down, `>` is a log's own."""
    if opening := _QUOTATION.match(prose):
        quotation = re.sub(r"(?m)^> ?", "", opening[0])
        if read_log(quotation, knowledge, with_environment=False).is_log:
            return prose[opening.end() :], quotation
    return ()


def _split(message: str) -> tuple[str, str]:
    parts = _FENCE.split(message)
    return "\n".join(parts[::2]).strip(), "\n".join(parts[1::2]).strip()


def _quoted_error(prose: str) -> str:
    """Returns the errors that a short message quotes in backticks. In a long one, backticks belong to the log."""
    spans = _INLINE_CODE.findall(prose) if len(prose) <= QUERY_CHARACTERS else []
    return "\n".join(span for span in spans if ": " in span)


def _matched(result: MatchResult) -> Answer:
    return Answer(kind="match", verdict=result.verdict, reply=result.reply, match=result)


def _searched(library: Library, words: str, audience: Audience, *, record: bool) -> Answer:
    _ = audience.gettext
    # Chat is full of everyday words, which some article always has. So a code must be there, or a title must fit.
    required = _with_codes_quoted(words, library.knowledge)
    result = library.search(required[:QUERY_CHARACTERS], audience, record=record)
    hits = [hit for hit in result.hits if required != words or _title_fits(hit)][:_MOST_HITS]
    result = result.model_copy(update={"hits": hits, "total": len(hits), "loose": result.loose and bool(hits)})
    headline = (
        _("**These articles may help:**") if result.hits else _("**No article was found.** Try pasting the error.")
    )
    links = [f"- {link_with_note(hit, audience)}" for hit in result.hits]
    reply = join_within_limit([headline], [*_caveats(result, audience), *links], audience.reply_limit)
    return Answer(kind="search", verdict="possible" if result.hits else "none", reply=reply, search=result)


def _with_codes_quoted(words: str, knowledge: Knowledge) -> str:
    """Puts quotes around each error code, so that a search requires it."""
    code = rf'(?<![\w"])(?:{knowledge.leading_code}|\d{{6}})(?![\w"])'
    return re.sub(code, r'"\g<0>"', words, flags=re.ASCII)


def _caveats(result: SearchResult, audience: Audience) -> Iterator[str]:
    """Yields a paragraph for each way in which the hits differ from what was asked."""
    _ = audience.gettext
    if result.suggestion:
        # Only the words are repeated, so that the asker's own markup and mentions are not.
        words = " ".join(TOKEN.findall(result.suggestion))[:_LONGEST_SUGGESTION]
        yield " ".join([_("Did you mean: {words}", words=f"`{words}`"), _("The search used this spelling.")])
    if result.loose:
        yield _("No article has all of these words. These come closest.")


def _title_fits(hit: Hit) -> bool:
    return any(not hit.title[start:end].isdigit() for start, end in hit.title_marks)
