"""Converts a saved web page to Markdown, without fetching anything."""

import re
import warnings
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urljoin

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from markdownify import MarkdownConverter

from faultbook._articles.drafts import fenced
from faultbook._articles.posts.types import Removal
from faultbook._base.errors import InvalidInputError
from faultbook._sources.converters import markup
from faultbook._sources.converters.embedded_images import keep_image
from faultbook._sources.converters.html import confluence
from faultbook._sources.converters.html.boxes import label_tabs, mark_boxes
from faultbook._sources.converters.html.code_blocks import flatten_listings
from faultbook._sources.converters.html.main_content import remove_non_text, take_content
from faultbook._sources.converters.html.metadata import author_of, source_of, title_of
from faultbook._sources.converters.html.tables import unfold_tables
from faultbook._sources.converters.types import Converted, Original
from faultbook._sources.local_images import is_local_file, local_image

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_LIVE_TAG = re.compile(r"<(?=/|!--|(?:img|br|hr)\b)|`(?=``)", re.IGNORECASE)

# XHTML is read as HTML on purpose.
warnings.filterwarnings("ignore", category=UnusualUsageWarning)


def convert(original: Original, embedded: Callable[[str], bytes | None] = lambda _: None) -> Converted:
    """`embedded` gives the content of an image that came packed with the page, by its address."""
    soup = BeautifulSoup(original.text(), "lxml")
    source, credit = source_of(soup) or original.source, author_of(soup)
    remove_non_text(soup)
    flatten_listings(soup)
    removed: list[Removal] = []
    content = _titled_content(soup, removed)
    images: dict[str, bytes] = {}
    for image in content.find_all("img"):
        if name := keep_image(embedded(str(image.get("src"))) or b"", images):
            image["src"] = name
        else:
            _resolve_image(image, original.folder, source or "", removed)
    _resolve_links(content, original.folder, source or "")
    return Converted(content_markdown(content), source, credit, images, removed, keeps_lines=False)


def content_markdown(content: Tag) -> str:
    unfold_tables(content)
    mark_boxes(content)
    for heading in content.find_all(_HEADINGS):
        for part in heading.find_all(["a", "b", "strong"]):
            part.name = "span"
    markdown = _Converter(content).convert_soup(content)
    return markup.with_heading_ids(markdown.replace("\xa0", " ").strip()) + "\n"


def put_title_above(content: Tag, title: str, soup: BeautifulSoup) -> None:
    """Makes the title the only `<h1>`. Where sections have that rank, every heading goes down by one."""
    if content.h1:
        for heading in content.find_all(_HEADINGS[:-1]):
            heading.name = f"h{int(heading.name[1]) + 1}"
    content.insert(0, soup.new_tag("h1", string=title))


def _titled_content(soup: BeautifulSoup, removed: list[Removal]) -> Tag:
    title: str | None
    if page := confluence.take_page(soup, removed):
        title, content = page
    else:
        title = title_of(soup)
        label_tabs(soup)
        content = take_content(soup.body or soup, removed)
    if not content.get_text(strip=True):
        raise InvalidInputError("The page has no text. If a script draws it, save it from the browser as complete.")
    if title and (page or not content.h1):
        put_title_above(content, title, soup)
    return content


def _resolve_links(content: Tag, folder: Path | None, source: str) -> None:
    for link in content.select("a[href]:not([href^='#'])"):
        address = str(link["href"])
        link["href"] = _absolute(address, "" if folder and is_local_file(address, folder) else source)


def _resolve_image(image: Tag, folder: Path | None, source: str, removed: list[Removal]) -> None:
    address = str(image.get("src", ""))
    if folder and local_image(address, folder):
        image["src"] = _absolute(address, "")
    elif (address := str(image.get("data-src") or address)).startswith("data:"):
        removed.append(Removal(0, "an image embedded in the page", str(image.extract().get("alt", ""))))
    else:
        image["src"] = _absolute(address, source)


def _absolute(address: str, source: str) -> str:
    try:
        return markup.address(urljoin(source, address.strip()))
    except ValueError:
        return ""


class _Converter(MarkdownConverter):
    def __init__(self, content: Tag) -> None:
        super().__init__(heading_style="atx", bullets="-", table_infer_header=True, keep_inline_images_in=["td"])
        self._has_listings = content.pre is not None
        self._linked_ids = {unquote(str(link["href"]))[1:] for link in content.select("a[href^='#']")}

    def escape(self, text: str, parent_tags: set[str]) -> str:
        # Without a listing, code may stand in the prose. It is fenced later, and backslashes would spoil it.
        return markup.escaped(text) if self._has_listings else _LIVE_TAG.sub(r"\\\g<0>", text)

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: set[str]) -> str:  # noqa: N802
        if "_inline" in parent_tags:
            return text
        # Sphinx puts the ids on the section, and on empty elements before its heading.
        before = el.previous_sibling
        holders = [el, before, el.parent] if el.parent and el.parent.name == "section" else [el]
        ids = (str(each.get("id")) for each in holders if isinstance(each, Tag))
        anchor = next((markup.anchor(name) for name in ids if name in self._linked_ids), "")
        return f"\n\n{markup.joined([anchor, markup.heading(text, n)])}\n\n"

    def convert_admonition(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "_inline" in parent_tags:
            return text
        kind, title = str(el.get("kind", "note")), str(el.get("title", ""))
        return f"\n\n{markup.admonition(kind, title, text.strip())}\n\n"

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{fenced(el.get_text(), str(el.get('data-language', 'text')))}\n\n" if text.strip() else ""

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{markup.bold_line(text)}\n\n"

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n"
