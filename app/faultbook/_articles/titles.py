"""Makes the title of an article or a case: from its heading, or else from its error or its first words."""

import re
from textwrap import shorten

from faultbook._articles.blocks import plain_text, without_comments
from faultbook._articles.outline import Section
from faultbook._articles.page import QuotedError, Standing

LONGEST_TITLE = 500
_LONGEST_MADE_TITLE = 130
ITALICS = re.compile(r"`[^`]*`|(?<![*\w\\])\*([^*\s][^*\n]{0,300}(?<=\S))\*(?![*\w])")
"""Its group is the text in italics, and is unset where inline code was passed over."""
_QUESTION_NUMBER = re.compile(r"^(?:Q[\d.]*\s*[:：.]|Q\d+ |问(?:题\s*\d+)?\s*[:：]|\d{1,3}\. )\s*")


def plain_title(markdown: str) -> str:
    return _QUESTION_NUMBER.sub(
        "", plain_text(ITALICS.sub(lambda found: found[1] or found[0], markdown[:LONGEST_TITLE]))
    )


def title_from_errors(errors: list[QuotedError]) -> str | None:
    if not errors or errors[0].standing is not Standing.MAIN:
        return None
    kind, said = errors[0].type, errors[0].message.partition("\n")[0]
    if said.startswith(("(", "{")):
        # An exception with several arguments: the longest is the one in words.
        said = max(said.split("'"), key=len)
    return _shortened(f"{kind}: {said}" if kind else said)


def title_from_text(sections: list[Section]) -> str | None:
    texts = (without_comments(block.text[:LONGEST_TITLE]) for section in sections for block in section.blocks)
    return next(filter(None, (_shortened(plain_text(text).rstrip(":：")) for text in texts)), None)


def _shortened(text: str) -> str:
    short = shorten(text, _LONGEST_MADE_TITLE, placeholder=" …")
    # Chinese has no spaces to shorten at.
    return f"{text[:_LONGEST_MADE_TITLE]}…" if short == "…" else short
