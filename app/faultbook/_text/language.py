"""Tells Chinese from English."""

import re

from faultbook._base.languages import Language

HAN = "\u3400-\u9fff"

_HAN_CHARACTER = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")


def has_chinese(text: str) -> bool:
    return not text.isascii() and _HAN_CHARACTER.search(text) is not None


def language_of(text: str, expected: Language | None = None) -> Language:
    """Returns a text's language.

    Chinese prose is full of English names, so a small share of Chinese decides. Where English is expected it takes
    more, since English prose may quote a Chinese menu.
    """
    sample, weight = text[:20_000], 1 if expected == "en" else 4
    return "zh" if weight * len(_HAN_CHARACTER.findall(sample)) > len(_LATIN_WORD.findall(sample)) else "en"
