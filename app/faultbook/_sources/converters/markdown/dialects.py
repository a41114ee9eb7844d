"""Tells ordinary Markdown, which is left as it is, from its dialects."""

import re

from faultbook._sources.converters import markup
from faultbook._sources.converters import text as plain_text
from faultbook._sources.converters.types import Converted, Original

_SIGNS_OF_MYST = re.compile(r"``` ?\{|~~~ ?\{|::: ?[a-zA-Z{]|\}`|\)= *+(?:\r|$)", re.MULTILINE)
_SIGNS_OF_MDX = re.compile(r"</(?:[A-Z][a-z]|hfoption)|@theme/|@site/")
_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(?=[^\n]*:|#).*?^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)


def convert(original: Original) -> Converted:
    converted = plain_text.convert(original)
    markdown = ordinary_markdown(converted.markdown, original.extension) if converted.keeps_lines else None
    if markdown is None or markdown == converted.markdown:
        return converted
    return converted._replace(markdown=markdown, keeps_lines=False)


def ordinary_markdown(text: str, extension: str = ".md") -> str:
    """Returns the text without the markup of a dialect, or as it is if it has none."""
    is_myst, is_mdx = extension == ".myst", extension == ".mdx"
    if not (is_myst or is_mdx or _SIGNS_OF_MYST.search(text) or _SIGNS_OF_MDX.search(text)):
        return text
    from faultbook._sources.converters.markdown.mdx import mdx_markdown
    from faultbook._sources.converters.markdown.myst import myst_markdown

    unix_text = re.sub(r"\r\n?", "\n", text)
    front_matter = found[0] if (found := _FRONT_MATTER.match(unix_text)) else ""
    body = unix_text[len(front_matter) :]
    rewritten = myst_markdown(mdx_markdown(body, is_mdx=is_mdx), is_myst=is_myst)
    if rewritten == body or not rewritten.strip():
        return text
    return markup.joined([front_matter, rewritten]) + "\n"
