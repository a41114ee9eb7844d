"""A short Markdown answer for a chat. It holds none of the asker's text, so it cannot mention anyone."""

import re

from faultbook._audience import Audience
from faultbook._content.blocks import blocks_of, plain_text
from faultbook._results.match import Match, Verdict

_MOST_LINKS = 3
_SENTENCE_CHARACTERS = 300
_FIRST_SENTENCE = re.compile(r".*?(?:[.!?](?=\s+[A-Z]|$)|[。！？])")
_MARKUP = re.compile(r"[\\\[\]<>*_`]")


def reply_to(verdict: Verdict, matches: list[Match], advice: str | None, audience: Audience) -> str:
    _ = audience.gettext
    links = "\n".join(f"- {_link(match)}" for match in matches[:_MOST_LINKS])
    if verdict == "match":
        best = matches[0]
        cause, fix = _first_sentence(best.root_cause), _first_paragraph(best.fix)
        paragraphs = [
            _("**Known failure:** {link}", link=_link(best)),
            cause and _("**Cause:** {cause}", cause=cause),
            fix and _("**Fix:** {fix}", fix=fix),
        ]
    elif verdict == "possible":
        paragraphs = [_("**No sure match.** These are worth a look:"), links]
    elif verdict == "incomplete":
        paragraphs = [_("**The real cause is not in this text.**"), advice or ""]
    else:
        paragraphs = [_("**No known match.**")]
    return "\n\n".join(filter(None, paragraphs))


def _link(match: Match) -> str:
    title = _MARKUP.sub(r"\\\g<0>", match.title)
    return f"[{title}]({match.url})"


def _first_paragraph(markdown: str | None) -> str:
    return next((block.text for block in blocks_of(markdown or "") if block.kind == "paragraph"), "")


def _first_sentence(markdown: str | None) -> str:
    text = plain_text(_first_paragraph(markdown))[:_SENTENCE_CHARACTERS]
    sentence = _FIRST_SENTENCE.match(text)
    return sentence[0] if sentence else text
