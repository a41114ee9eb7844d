"""Links and images that point to a file beside the article."""

import os
from collections.abc import Iterator
from urllib.parse import unquote

from faultbook._checking.manuscript import Manuscript
from faultbook._checking.problems import Problem, Rule
from faultbook._content.render import Renderer


def broken_links(article: Manuscript) -> Iterator[Problem]:
    for what, address in _relative_addresses(article.document.body.markdown):
        target = unquote(address.partition("#")[0].partition("?")[0])
        # Unlike Path.exists, this is simply false for a name that no file could have.
        if target and not target.startswith("/") and not os.path.exists(article.path.parent / target):  # noqa: PTH110
            line = article.line_of(target if target in article.text else address)
            yield article.problem(line, Rule.BROKEN_LINK, f"The {what} {target} leads to no file.")


def _relative_addresses(markdown: str) -> set[tuple[str, str]]:
    """Asked of the page's own renderer, so that exactly what would be a link counts."""
    found: set[tuple[str, str]] = set()
    Renderer(
        [markdown],
        link=lambda address: found.add(("link", address)),
        image=lambda address: found.add(("image", address)),
        fold_label=str,
    ).block(markdown)
    return found
