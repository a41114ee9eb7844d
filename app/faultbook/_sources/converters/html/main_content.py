"""Finds the article in a page, and removes the navigation and controls around it."""

from bs4 import BeautifulSoup, Tag

from faultbook._articles.posts.types import Removal
from faultbook._sources.converters.html.densest_prose import densest_prose
from faultbook._sources.converters.html.tables import unfold_tables

_WORDLESS = """script, style, noscript, template, svg, input, .headerlink, .hash-link, .header-anchor, a.anchor,
    .anchorjs-link"""
_NAVIGATION_AND_CONTROLS = """nav, footer, button, select, textarea, iframe, dialog, [role=navigation], [role=search],
    aside:not(.admonition, .quote, .footnote, .footnote-list, .onebox), .sidebar, .md-sidebar, .breadcrumb,
    .breadcrumbs, .crawler-post-meta, .topic-meta-data, .post-menu-area, #related-topics, .related-posts,
    .md-content__button, .md-source-file, .theme-doc-toc-mobile, .theme-doc-version-badge"""
_LANDMARKS = ("[itemprop=articleBody]", "article", "[role=main]", "main")


def remove_non_text(soup: BeautifulSoup) -> None:
    """Removes the elements that hold no readable text, such as scripts and heading anchors."""
    for element in soup.select(_WORDLESS):
        element.extract()


def take_content(body: Tag, removed: list[Removal]) -> Tag:
    """Returns the element that holds the article, and adds to `removed` what was left out."""
    for element in body.select(_NAVIGATION_AND_CONTROLS):
        if any(parent is body for parent in element.parents) and not element.select_one("main, article, pre"):
            _note_removal(element.extract(), "the site's navigation or controls", removed)
    unfold_tables(body)
    content = _landmark(body) or _densest(body)
    if content is not body:
        content.extract()
        _note_removal(body, "the page around the article", removed)
    return content


def _note_removal(element: Tag, what: str, removed: list[Removal]) -> None:
    if text := element.get_text(" ", strip=True):
        removed.append(Removal(0, what, text))


def _landmark(body: Tag) -> Tag | None:
    """Returns the element that the markup names as the article, or None.

    Several of one kind are the posts of a thread, and are taken together.
    """
    for selector in _LANDMARKS:
        found = body.select(selector)
        # A teaser for another page may be an <article> too.
        if 5 * sum(len(each.get_text(strip=True)) for each in found) > len(body.get_text(strip=True)):
            return _common_container(found, body)
    return None


def _densest(body: Tag) -> Tag:
    """Returns the part that holds the densest prose and every listing."""
    prose = densest_prose(body)
    content = _common_container([*prose, *body.select("pre")], body) if prose else body
    # One answer of a FAQ can outweigh the rest, so the headings of its rank are taken in too.
    heading = content.select_one("h2, h3, h4") or content.find_previous_sibling(["h2", "h3", "h4"])
    if heading is None:
        return content
    return _common_container(
        [content, *(peer for peer in body.select(heading.name) if _are_peers(peer, heading))], body
    )


def _are_peers(one: Tag, other: Tag) -> bool:
    first, second = ([(tag.name, tag.get("class")) for tag in (each, *each.parents)] for each in (one, other))
    return first == second


def _common_container(elements: list[Tag], body: Tag) -> Tag:
    lineages = [[*reversed(list(element.parents)), element] for element in elements]
    shared = [level[0] for level in zip(*lineages, strict=False) if all(tag is level[0] for tag in level)]
    return next((tag for tag in reversed(shared) if tag.name in ("article", "main", "section", "div", "body")), body)
