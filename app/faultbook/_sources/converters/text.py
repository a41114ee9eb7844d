"""Reads plain text, and notices a web page that was saved under another name."""

import re

from faultbook._sources.converters.types import Converted, Original

_HTML_START = re.compile(r"\s*<(?:!doctype html|html\b|!-- saved from url)", re.IGNORECASE)
_VIEW_SOURCE = re.compile(
    r"(?i)\[!\[(?:view source|查看源文件)[^\]\n]{0,40}\]\([^()\s]{1,500}\)\]\((https?://[^()\s]+)\)"
)


def convert(original: Original) -> Converted:
    converted = as_text(original)
    text = converted.markdown
    # Markdown may open with HTML too.
    if _HTML_START.match(text) and (original.extension != ".md" or text.rstrip().lower().endswith("</html>")):
        from faultbook._sources.converters.html import to_markdown

        return to_markdown.convert(original)
    return converted


def as_text(original: Original) -> Converted:
    text = original.text()
    badge = _VIEW_SOURCE.search(text)
    return Converted(text, badge[1] if badge else original.source, None, {}, [], keeps_lines=True)
