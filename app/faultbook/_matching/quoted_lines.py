"""Finds a line that an article quotes as its error, in a paste where the reader saw no error."""

from dataclasses import replace

from faultbook._articles.page import Standing
from faultbook._base.limits import CAUSE_CHARACTERS
from faultbook._logs.message_tokens import MessageTokens, tokenise_message
from faultbook._logs.reading import Finding, FindingRole, Reading
from faultbook._matching.alignment import compare
from faultbook._matching.article_features import Quote
from faultbook._matching.candidates import Candidates

_LAST_LINES = 60


def with_quoted_line(reading: Reading, candidates: Candidates) -> Reading | None:
    """Returns the reading with the last such line as its cause."""
    known = {number for found in reading.findings if found.role is not FindingRole.HINT for number in _lines_of(found)}
    texts = {text[:CAUSE_CHARACTERS].strip(): number for number, text in reading.lines if number not in known}
    lines = [(number, tokenise_message(text)) for text, number in list(texts.items())[-_LAST_LINES:]]
    quotes = [
        quote
        for article in candidates.quoting(key for _, line in lines for key in line.keys)
        for quote in article.quotes
        # Without its class, a general article's exception is only an example, as the key of a KeyError is.
        if quote.standing is Standing.MAIN and not (article.page.any_subject and quote.type)
    ]
    for number, line in reversed(lines):
        if any(_holds(line, quote) for quote in quotes):
            cause = Finding(FindingRole.ERROR, None, line.text, number, number, (), None)
            return replace(reading, cause=cause, findings=(cause, *reading.findings))
    return None


def _lines_of(finding: Finding) -> range:
    return range(finding.line, finding.last_line + 1)


def _holds(line: MessageTokens, quote: Quote) -> bool:
    theirs = quote.wording.key_set
    return 2 * len(theirs & line.key_set) > len(theirs) and compare(line, quote.wording).is_same_wording
