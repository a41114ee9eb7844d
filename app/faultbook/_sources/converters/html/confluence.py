"""Finds the page in what Confluence exports."""

from bs4 import BeautifulSoup, Tag

from faultbook._articles.posts.types import Removal

_CONTROLS = ".toc-macro, .aui-icon, .expand-control-icon, .expand-control-image, img.emoticon, .collapse-source"


def take_page(soup: BeautifulSoup, removed: list[Removal]) -> tuple[str, Tag] | None:
    """Returns the title and the content of a Confluence page, or None if this is not one."""
    if content := soup.select_one("#main-content.wiki-content"):
        title = _text(soup.select_one("#title-text") or soup.title)
        if space := _text(soup.select_one("#breadcrumbs li")):
            title = title.removeprefix(f"{space} : ")
        elif soup.select_one("#main-header"):
            title = title.partition(" : ")[2] or title
        content.extract()
        if around := _text(soup.body):
            removed.append(Removal(0, "the page around the article", around))
    elif content := soup.select_one("body > h1 + .Section1"):
        title = _text(soup.h1)
    else:
        return None
    for control in content.select(_CONTROLS):
        control.extract()
    return title, content


def _text(element: Tag | None) -> str:
    return " ".join(element.get_text(" ").split()) if element else ""
