"""Turns highlighted code, in the shapes that sites give it, back into plain `<pre>` elements."""

import re

from bs4 import BeautifulSoup, Tag

_GUTTERS = """.linenos, .lineno, .linenodiv, .gutter, .rouge-gutter, .hljs-ln-numbers, .pre-numbering,
    .line-numbers-rows, span.line-number, .lnt, span.ln, .blob-num, .react-syntax-highlighter-line-number"""
_BUTTONS = "button, clipboard-copy, .hljs-button, .copybtn, .copy-code-btn, .hide-preCode-box"
_LISTING_TABLES = """table.highlighttable, table.rouge-table, table.lntable, table.highlight, .highlight > table,
    div.syntaxhighlighter"""
_LANGUAGE = re.compile(r"(?:^| )(?:language-|lang-|highlight-(?:source-)?|brush: ?)([\w+#-]+)")
_NO_LANGUAGE = {"default", "none", "auto", "plaintext", "plain", "nohighlight"}


def flatten_listings(soup: BeautifulSoup) -> None:
    """Replaces each code listing with a plain `<pre>`, whose `data-language` names its language."""
    for table in soup.select(_LISTING_TABLES):
        table.name = "pre"
    for listing in [pre for pre in soup.select("pre") if not pre.find_parent("pre")]:
        language = _language_of(listing)
        for extra in listing.select(f"{_GUTTERS}, {_BUTTONS}"):
            extra.extract()
        listing.string = _text_of(listing)
        listing.attrs = {"data-language": language}


def _language_of(listing: Tag) -> str:
    for element in [*listing.select("code"), listing, *listing.find_parents(limit=2)]:
        stated = [*element.get_attribute_list("class"), str(element.get("data-syntaxhighlighter-params", ""))]
        if found := _LANGUAGE.search(" ".join(stated)):
            return "text" if found[1] in _NO_LANGUAGE else found[1]
    return "text"


def _text_of(listing: Tag) -> str:
    for line_break in listing.select("br"):
        line_break.replace_with("\n")
    if inner := listing.select("pre"):
        return "\n".join(map(_text_of, [pre for pre in inner if not pre.find("pre")]))
    # Some highlighters give each line an element, and no line end.
    marked = listing.select(".line, .hljs-ln-line") or listing.select("li") or listing.select("tr")
    lines = list(marked) or [div for div in listing.select("div") if not div.find("div") and div.get_text()]
    texts = [line.get_text().strip("\n") for line in lines]
    holds_everything = "".join("".join(texts).split()) == "".join(listing.get_text().split())
    return ("\n".join(texts) if holds_everything else listing.get_text()).strip("\n").rstrip()
