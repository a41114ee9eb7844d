"""Cuts an article into the short texts that are embedded."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from faultbook._articles.blocks import plain_text, without_code, without_comments
from faultbook._articles.page import Page, Standing
from faultbook._base.results.match import with_type
from faultbook._storage.database.types import StoredArticle

_PIECE_LENGTH = 250
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=[。！？；])")


class Pieces(NamedTuple):
    titles: list[str]
    errors: list[str]
    prose: list[str]


def pieces_of(article: StoredArticle) -> Pieces:
    """Returns the pieces of all the article's languages, each of them once."""
    pages = [stored.page for stored in article.pages]
    titles = (page.title for page in pages)
    errors = (error for page in pages if not page.contents for error in _errors(page))
    prose = (piece for page in pages for piece in _prose(page))
    return Pieces(*(list(dict.fromkeys(texts)) for texts in (titles, errors, prose)))


def _errors(page: Page) -> list[str]:
    telling = [error for error in page.errors if error.standing is not Standing.WRAPPER]
    return [with_type(error.type, error.message) for error in telling or page.errors]


def _prose(page: Page) -> Iterator[str]:
    """No piece spans two sections, so an edit leaves the other sections' vectors as they are."""
    sections = (part.markdown for part in page.parts if part.kind not in ("environment", "references"))
    for markdown in [page.introduction] if page.contents else sections:
        yield from _packed(plain_text(without_code(without_comments(markdown))))


def _packed(text: str) -> Iterator[str]:
    piece = ""
    for sentence in _sentences(text):
        if piece and _length(piece) + _length(sentence) > _PIECE_LENGTH:
            yield piece
            piece = ""
        piece = f"{piece} {sentence}".strip()
    if any(map(str.isalpha, piece)):
        yield piece


def _sentences(text: str) -> Iterator[str]:
    """Yields the sentences, the overlong ones in parts."""
    for sentence in filter(None, _SENTENCE_END.split(text)):
        width = math.ceil(len(sentence) / math.ceil(_length(sentence) / _PIECE_LENGTH))
        yield from (sentence[at : at + width] for at in range(0, len(sentence), width))


def _length(text: str) -> int:
    """A Chinese character counts as two, since a model spends more of its few tokens on it."""
    return (len(text) + len(text.encode(errors="replace"))) // 2
