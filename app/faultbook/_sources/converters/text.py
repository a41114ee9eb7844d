"""Reads Markdown and plain text."""

import re
from contextlib import suppress

from faultbook._base.errors import InvalidInputError
from faultbook._sources.converters.types import Converted, Original

_HTML_START = re.compile(r"\s*<(?:!doctype html|html\b|!-- saved from url)", re.IGNORECASE)
_VIEW_SOURCE = re.compile(
    r"(?i)\[!\[(?:view source|查看源文件)[^\]\n]{0,40}\]\([^()\s]{1,500}\)\]\((https?://[^()\s]+)\)"
)


def convert(original: Original) -> Converted:
    text = original.text()
    if _HTML_START.match(text):
        from faultbook._sources.converters.html import to_markdown

        with suppress(InvalidInputError, RecursionError):
            return to_markdown.convert(original)
    badge = _VIEW_SOURCE.search(text)
    return Converted(text, badge[1] if badge else original.source, None, {}, [], keeps_lines=True)
