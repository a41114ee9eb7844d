"""Reads a saved page's title, source address and author."""

import json
import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Comment

_SAVED_FROM = re.compile(r"(?:saved from url=\(\d+\)|\burl: )(https?://\S+)")
_SITE_NAME = re.compile(r" [|—–·] ")


def title_of(soup: BeautifulSoup) -> str | None:
    in_tab = (_SITE_NAME.split(title)[0] for title in _values(soup, "head > title"))
    return next(_values(soup, "meta[property='og:title']", "h1"), None) or next(in_tab, None)


def source_of(soup: BeautifulSoup) -> str | None:
    stated = _values(soup, "link[rel~=canonical]", "meta[property='og:url']")
    comments = (node for node in soup.descendants if isinstance(node, Comment))
    saved = (found[1] for comment in comments if (found := _SAVED_FROM.search(comment)))
    return next((address for address in (*stated, *saved) if address.startswith(("http://", "https://"))), None)


def author_of(soup: BeautifulSoup) -> str | None:
    tagged = _values(soup, "meta[name=author i]", "meta[property='article:author']")
    shown = _values(soup, "[itemprop=author] [itemprop=name]", "[itemprop=author]", "a[rel~=author]", ".author")
    return next((name for name in (*tagged, *_linked_data_authors(soup), *shown) if 0 < len(name) <= 100), None)


def _values(soup: BeautifulSoup, *selectors: str) -> Iterator[str]:
    for element in filter(None, map(soup.select_one, selectors)):
        value = element.get("href" if element.name == "link" else "content") or element.get_text()
        if words := str(value).split():
            yield " ".join(words)


def _linked_data_authors(soup: BeautifulSoup) -> Iterator[str]:
    for script in soup.select("script[type='application/ld+json']"):
        try:
            data = json.loads(script.get_text())
        except ValueError:
            continue
        for item in _as_list(data.get("@graph", data) if isinstance(data, dict) else data):
            for author in _as_list(item.get("author") if isinstance(item, dict) else None):
                name = author.get("name") if isinstance(author, dict) else author
                if isinstance(name, str):
                    yield name


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
