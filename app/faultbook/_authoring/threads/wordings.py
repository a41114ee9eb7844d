"""Loads the wordings that threads are read by."""

import re
from pathlib import Path

import yaml

_LISTS: dict[str, str] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
_STARTS_NO_WORD, _ENDS_NO_WORD = r"(?<![A-Za-z\d_])", r"(?![A-Za-z\d_])"


def source_of(name: str) -> str:
    """Returns the source of a pattern that matches any wording of a list."""
    lines = _LISTS[name].splitlines()
    english = "|".join(line for line in lines if line.isascii())
    others = [line for line in lines if not line.isascii()]
    return f"(?:{'|'.join([f'{_STARTS_NO_WORD}(?:{english}){_ENDS_NO_WORD}', *others] if english else others)})"


def _any_of(name: str) -> re.Pattern[str]:
    return re.compile(source_of(name), re.IGNORECASE)


WORKED = _any_of("worked")
FAILED = _any_of("failed")
SUPPOSING = _any_of("supposing")
BY_ITSELF = _any_of("by_itself")
ON_MY_OWN = _any_of("on_my_own")
ADVICE = _any_of("advice")
PROPOSING = _any_of("proposing")
ASKING = _any_of("asking")
ME_TOO = _any_of("me_too")
FILLER = _any_of("filler")
HEDGING = _any_of("hedging")
CAUSE = _any_of("cause")
ABANDONED = _any_of("abandoned")
WISH = _any_of("wish")
BOT = _any_of("bot")
WORD_NAME = _any_of("word_names")
SURNAME = _any_of("surnames")
LABEL = _any_of("label")
CONVERSATION = _any_of("conversation")
CHAT_CLUTTER = _any_of("chat_clutter")
CONDITION = _any_of("condition")
COMMON_WORD = _any_of("common_words")
NO_NAME = _any_of("no_names")
ACTION = _any_of("action")
CREDITING = _any_of("crediting")
COURTESY = _any_of("courtesy")
THANKING = _any_of("thanking")
