"""Runs the steps that turn a post into Markdown. A step is skipped if the text already has that kind of markup."""

import re
from dataclasses import dataclass, field

from faultbook._articles.posts.duplicate_copies import merged
from faultbook._articles.posts.fences import split_at_fences
from faultbook._articles.posts.line_repair import repair_lines
from faultbook._articles.posts.site_clutter import Declutterer
from faultbook._articles.posts.to_markdown import as_paragraphs, markdown_lines
from faultbook._articles.posts.types import Piece, PostLine, Removal
from faultbook._articles.posts.unfenced_code import split_at_listings
from faultbook._articles.posts.unmarked_headings import with_headings
from faultbook._articles.section_names import kind_of
from faultbook._base.languages import Language
from faultbook._logs.framework_files import Knowledge
from faultbook._text.language import language_of

_LONGEST_TITLE = 200
_HEADING = re.compile(r"#{1,6} \S|={3,}\s*$|-{3,19}\s*$")
_MARK_OF_A_CASE = re.compile(r"\*\*|<\w+|> |\?\?\?|!!!|Q(?=\d*[:：.])|问|[^:：]{1,20}[:：]")
_SUBHEADING = re.compile(r"#{2,6} \S|-{3,19}\s*$")


@dataclass
class Tidied:
    lines: list[PostLine] = field(default_factory=list)
    removed: list[Removal] = field(default_factory=list)
    source: str | None = None
    credit: str | None = None

    @property
    def markdown(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def file_line(self, markdown_line: int) -> int:
        """Returns the file's line number (from 1) for a line of `markdown` (from 0)."""
        return self.lines[min(markdown_line, len(self.lines) - 1)].number if self.lines else 1


def tidy(text: str, knowledge: Knowledge, *, has_title: bool = False) -> Tidied:
    tidied = Tidied()
    pieces = split_at_fences([PostLine(*numbered) for numbered in enumerate(text.split("\n"), 1)])
    if len(pieces) == 1 and pieces[0].sort == "prose":
        pieces = _with_listings(pieces[0].lines, tidied, knowledge)
    prose = [line.text for piece in pieces if piece.sort == "prose" for line in piece.lines]
    if any(map(_HEADING.match, prose)) and not _is_a_post_below_its_title(prose):
        tidied.lines = _as_markdown(pieces, language_of(text), spaced={"python", "shell", "output"})
        return tidied
    pieces = merged(as_paragraphs(list(with_headings(_decluttered(pieces, tidied)))), tidied.removed)
    pieces = _without_empty_headings(pieces if has_title else _with_title(pieces))
    tidied.lines = _as_markdown(pieces, language_of(text), spaced={piece.sort for piece in pieces})
    tidied.removed.sort()
    return tidied


def _with_listings(lines: list[PostLine], tidied: Tidied, knowledge: Knowledge) -> list[Piece]:
    """Finds the code and logs below the title, which would otherwise be taken for a comment."""
    start = next((at for at, line in enumerate(lines) if line.text.strip()), 0)
    start = start + 1 if lines[start].text.startswith("# ") else 0
    return [
        Piece("prose", lines[:start]),
        *split_at_listings(repair_lines(lines[start:], tidied.removed, knowledge), knowledge),
    ]


def _is_a_post_below_its_title(prose: list[str]) -> bool:
    numbered_sections = sum(text[:1].isdigit() and kind_of(text) is not None for text in prose)
    return numbered_sections > 1 and not any(map(_SUBHEADING.match, prose))


def _decluttered(pieces: list[Piece], tidied: Tidied) -> list[Piece]:
    contents = (line for piece in pieces for line in piece.lines if piece.sort != "prose" or kind_of(line.text))
    declutterer = Declutterer(tidied.removed, max((line.number for line in contents), default=0))
    kept = [
        piece._replace(lines=list(filter(declutterer.keeps, piece.lines))) if piece.sort == "prose" else piece
        for piece in pieces
    ]
    tidied.source, tidied.credit = declutterer.source, declutterer.credit
    return kept


def _with_title(pieces: list[Piece]) -> list[Piece]:
    """Makes the first line the title, if it stands alone and more text follows."""
    if len(pieces) < 2 or len(pieces[0].lines) > 1 or pieces[0].sort not in ("prose", "output"):
        return pieces
    text = pieces[0].text.strip()
    mark = _MARK_OF_A_CASE.match(text)
    if mark and any(piece.text.startswith(mark[0]) for piece in pieces[1:] if not kind_of(piece.text)):
        return pieces
    is_title = (
        len(text) <= _LONGEST_TITLE and not text.startswith(("#", "- ", "* ")) and not text.endswith((":", "：", "。"))
    )
    return [Piece("heading", pieces[0].lines, 1), *pieces[1:]] if is_title else pieces


def _without_empty_headings(pieces: list[Piece]) -> list[Piece]:
    """Turns a numbered heading with nothing below it, such as `4.1 The API's page`, back into prose."""
    levels_after = [piece.level if piece.sort == "heading" else 7 for piece in pieces[1:]] + [1]
    return [
        piece._replace(sort="prose") if after <= piece.level > 2 and not kind_of(piece.text) else piece
        for piece, after in zip(pieces, levels_after, strict=False)
    ]


def _as_markdown(pieces: list[Piece], language: Language, spaced: set[str]) -> list[PostLine]:
    lines: list[PostLine] = []
    for piece in pieces:
        if piece.lines:
            lines += markdown_lines(piece, language)
            lines += [PostLine(piece.lines[-1].number, "")] if piece.sort in spaced else []
    return lines
