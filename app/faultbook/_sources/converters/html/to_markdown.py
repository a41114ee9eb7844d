"""Converts a saved web page to Markdown, without fetching anything."""

import re
from pathlib import Path
from urllib.parse import quote, urljoin

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from faultbook._articles.drafts import fenced
from faultbook._articles.posts.types import Removal
from faultbook._base.errors import InvalidInputError
from faultbook._sources.converters.html.code_blocks import flatten_listings
from faultbook._sources.converters.html.main_content import remove_non_text, take_content
from faultbook._sources.converters.html.metadata import author_of, source_of, title_of
from faultbook._sources.converters.types import Converted, Original
from faultbook._sources.local_images import local_image

_MARKUP = re.compile(r"[\\`*]|(?<![^\W_])_|<(?=[a-zA-Z/!])|\](?=[(:])|&(?=#?\w{1,30};)|~(?=~)|^[#>]", re.MULTILINE)
_LIVE_TAG = re.compile(r"<(?=/|!--|(?:img|br|hr)\b)|`(?=``)", re.IGNORECASE)


def convert(original: Original) -> Converted:
    soup = BeautifulSoup(original.text(), "lxml")
    source, credit = source_of(soup) or original.source, author_of(soup)
    remove_non_text(soup)
    title = title_of(soup)
    flatten_listings(soup)
    removed: list[Removal] = []
    content = take_content(soup.body or soup, removed)
    if not content.get_text(strip=True):
        raise InvalidInputError("The page has no text. If a script draws it, save it from the browser as complete.")
    for heading in content.select("h1, h2, h3, h4, h5, h6"):
        for link in heading.select("a"):
            link.unwrap()
    _resolve_addresses(content, original.folder, source or "", removed)
    if title and not content.h1:
        content.insert(0, soup.new_tag("h1", string=title))
    markdown = _Converter(has_listings=content.pre is not None).convert_soup(content)
    return Converted(markdown.replace("\xa0", " ").strip() + "\n", source, credit, {}, removed, keeps_lines=False)


def _resolve_addresses(content: Tag, folder: Path | None, source: str, removed: list[Removal]) -> None:
    for link in content.select("a[href]:not([href^='#'])"):
        link["href"] = _absolute(str(link["href"]), source)
    for image in content.select("img"):
        address = str(image.get("src", ""))
        if folder and local_image(address, folder):
            image["src"] = _absolute(address, "")
            continue
        address = str(image.get("data-src") or address)
        if address.startswith("data:"):
            removed.append(Removal(0, "an image embedded in the page", str(image.extract().get("alt", ""))))
        else:
            image["src"] = _absolute(address, source)


def _absolute(address: str, source: str) -> str:
    try:
        return quote(urljoin(source, address.strip()), safe="%/:?#@!$&'*+,;=")
    except ValueError:
        return ""


class _Converter(MarkdownConverter):
    def __init__(self, *, has_listings: bool) -> None:
        super().__init__(heading_style="atx", bullets="-", table_infer_header=True, keep_inline_images_in=["td"])
        # Without a listing, code may stand in the prose. It is fenced later, and backslashes would spoil it.
        self._markup = _MARKUP if has_listings else _LIVE_TAG

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return self._markup.sub(r"\\\g<0>", text)

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{fenced(el.get_text(), str(el.get('data-language', 'text')))}\n\n" if text.strip() else ""

    def convert_summary(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n**{' '.join(text.split())}**\n\n" if text.strip() else ""

    convert_dt = convert_summary

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n"
