"""A stretch of a page that may be a case, and the signs that it is one."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from faultbook._articles.blocks import Block, plain_text
from faultbook._articles.section_names import kind_of_heading
from faultbook._base.results.article import SectionKind
from faultbook._logs.trouble import states_a_failure

ErrorsIn = Callable[[Block], frozenset[tuple[str, ...]]]
"""Returns the identity of each error that a block quotes."""

NUMBERED_QUESTION = re.compile(
    r"(?i)(?:Q\s?[\d.]*\s*[:：.]|问\s*[:：]|(?:Q|FAQ|case|issue|problem|question|问题|案例)\s?#?[\d一二三四五六七八九十]+)"
)
_NAMES_A_COLLECTION = re.compile(
    r"(?i)\bFAQs?\b(?! ?#?\d)|troubleshoot(?:ing)?(?: guide)?$|Q ?& ?A|frequently asked"
    r"|常见.{0,6}(?:问题|错误|故障)|问题(?:汇总|集)"
    r"|\b(?:known|common) (?:[\w-]+ )?(?:issues|errors|problems)"
)
_NAMES_AN_ERROR = re.compile(r"[A-Z]{1,5}-?\d{3,}|[a-z](?:Error|Exception)|(?i:\b(?:error|problem|issue) ?:)|报错")


@dataclass(eq=False)
class Stretch:
    title: str | None
    """Markdown. None where nothing but its first words could name it."""
    start: int
    body_start: int
    end: int
    """Lines of the page, from 0. The title lies between `start` and `body_start`."""
    blocks: list[Block]
    errors_in: ErrorsIn
    around: tuple["Stretch", ...] = ()
    """The stretches that it was cut from."""
    is_contained: bool = False
    """It is a list's item or an admonition, and so is indented."""
    markdown: str | None = None
    """Set where its text is not the page's lines as they stand, as for a table's row."""

    @cached_property
    def labels(self) -> list[tuple[SectionKind, Block]]:
        headings = (block for block in self.blocks if block.kind == "heading" and not block.is_nested)
        kinds = ((kind_of_heading(block.text), block) for block in headings)
        return [(kind, block) for kind, block in kinds if kind and kind not in ("environment", "references")]

    def has(self, *kinds: SectionKind) -> bool:
        return any(kind in kinds for kind, _ in self.labels)

    @cached_property
    def words(self) -> str:
        return plain_text((self.title or "")[:500])

    @property
    def asks(self) -> bool:
        return NUMBERED_QUESTION.match(self.words) is not None or self.words.endswith(("?", "？"))

    @property
    def names_an_error(self) -> bool:
        return _NAMES_AN_ERROR.search(self.words) is not None or states_a_failure(self.words)

    @property
    def names_a_collection(self) -> bool:
        return _NAMES_A_COLLECTION.search(self.words) is not None

    @cached_property
    def errors(self) -> frozenset[tuple[str, ...]]:
        """The errors that it quotes in its title and above its labelled fix."""
        fix = next((block.start for kind, block in self.labels if kind == "fix"), self.end)
        title = [Block("heading", self.start, self.body_start, self.title)] if self.title else []
        blocks = [block for block in self.blocks if block.start < fix and block.kind != "heading"]
        return frozenset(error for block in (*title, *blocks) for error in self.errors_in(block))

    @property
    def states_a_problem(self) -> bool:
        return self.asks or self.names_an_error or self.has("problem", "error") or bool(self.errors)

    @property
    def is_whole(self) -> bool:
        """It has a problem and a labelled fix of its own."""
        return self.has("fix") and self.states_a_problem
