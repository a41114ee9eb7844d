"""Finds the prose of a page whose markup does not say where the article is."""

import re
from collections import defaultdict
from collections.abc import Iterator

from bs4.element import NavigableString, Tag

_BLOCKS = {"body", "main", "article", "section", "div", "td", "p", "pre", "ul", "ol", "dl", "blockquote"}
_NAMES_OF_CLUTTER = re.compile(r"comment|sidebar|footer|menu|related|recommend|sponsor|popup|cookie", re.IGNORECASE)
_SHORTEST_SENTENCE = 20
_CLUTTER_WEIGHT = 0.1
_SHARE_OF_A_RIVAL = 0.2


def densest_prose(body: Tag) -> list[Tag]:
    """Returns the element whose paragraphs hold the most text outside links, with siblings that hold much too."""
    # Tags compare by their content, so they are counted by identity.
    scores: dict[int, float] = defaultdict(float)
    for block, weight in _weighed_texts(body):
        for holder, share in zip((block, *block.find_parents(limit=2)), (1, 1, 0.5), strict=False):
            scores[id(holder)] += weight * share
    holders = [tag for tag in (body, *body.select("*")) if scores[id(tag)] and tag.name not in ("p", "pre")]
    if not holders:
        return []
    best = max(holders, key=lambda tag: scores[id(tag)])
    enough = _SHARE_OF_A_RIVAL * scores[id(best)]
    return [tag for tag in holders if tag.parent is best.parent and scores[id(tag)] >= enough]


def _weighed_texts(body: Tag) -> Iterator[tuple[Tag, float]]:
    """Yields the block around each piece of text outside links, and how much that piece counts."""
    pending = [(body, body, 1.0)]
    while pending:
        element, block, weight = pending.pop()
        for child in element.children:
            if isinstance(child, Tag) and not child.has_attr("href"):
                is_clutter = _NAMES_OF_CLUTTER.search(f"{child.get('id')} {child.get('class')}")
                pending.append(
                    (child, child if child.name in _BLOCKS else block, _CLUTTER_WEIGHT if is_clutter else weight)
                )
            elif type(child) is NavigableString and (size := len(child.strip().encode())) >= _SHORTEST_SENTENCE:
                yield block, size * weight
