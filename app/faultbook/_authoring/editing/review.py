"""Reviews an unsaved article: `check`'s findings, and how the matcher would answer its error."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from faultbook._articles.document import read_document
from faultbook._articles.html.render import RenderedArticle, render_article
from faultbook._articles.page import Page
from faultbook._articles.parser import parse_page
from faultbook._authoring.check.article_file import ArticleFile
from faultbook._authoring.check.checker import TEXT_CHECKS, problems_in
from faultbook._authoring.check.link_rules import dead_links
from faultbook._authoring.check.problems import Problem
from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError
from faultbook._base.results.match import Match, MatchResult
from faultbook._logs.reader_config import ReaderConfig
from faultbook._matching.matcher import Matcher
from faultbook._sources.page_terms import terms_of
from faultbook._storage.database.types import StoredArticle, StoredPage

UNSAVED = "(unsaved)"
"""The slug of an article that has none yet."""
_MOST_COVERING = 3
_MOST_CASES = 200


class Checked(NamedTuple):
    page: Page
    rendered: RenderedArticle
    problems: list[Problem]


class Trial(NamedTuple):
    is_match: bool
    """The error would get `match` from this text."""
    rival: Match | None
    """The article that would get it instead."""
    is_incomplete: bool
    """The error does not say why something failed, so hardly any article could match it."""


class Covering(NamedTuple):
    """The published articles that an error gets today."""

    is_sure: bool
    matches: list[Match]


class Reviewer:
    def __init__(self, matcher: Matcher, reader_config: ReaderConfig) -> None:
        self._matcher = matcher
        self._knowledge, self._glossary = reader_config.knowledge, reader_config.glossary

    def read(self, markdown: str) -> Page | None:
        """Returns the page that a text would be, or None if it is unreadable."""
        with suppress(InvalidInputError):
            return parse_page(markdown, f"{UNSAVED}.md", self._knowledge)
        return None

    def match(self, log: str, audience: Audience) -> MatchResult:
        """Matches a log, which is neither recorded nor counted."""
        return self._matcher.match(log, audience, _MOST_COVERING)

    def check(self, markdown: str, slug: str, exists: Callable[[str], bool], audience: Audience) -> Checked:
        """Reads and checks a text. `exists` tells whether a relative path leads to an image or an article."""
        name = f"{slug or UNSAVED}.md"
        page = parse_page(markdown, name, self._knowledge).with_values(slug=slug or UNSAVED)
        document = read_document(markdown, self._knowledge)
        article = ArticleFile(Path(name), markdown, document, page, [], self._knowledge, audience)
        problems = problems_in(article, [*TEXT_CHECKS, partial(dead_links, exists=exists)])
        return Checked(page, render_article(tuple(page.parts), page.layout), problems)

    def trial(self, log: str, page: Page, audience: Audience) -> Trial:
        """Matches a log as if the page were published."""
        cases = [self._as_stored(each) for each in page.cases[:_MOST_CASES] or [page]]
        result = self._matcher.with_unsaved(cases).match(log, audience, 1)
        best = result.matches[0] if result.verdict == "match" else None
        is_match = best is not None and best.slug == page.slug
        return Trial(is_match, None if is_match else best, result.advice is not None)

    def covering(self, log: str, slug: str, audience: Audience) -> Covering:
        """Returns what a log gets today from articles other than the one with this slug."""
        result = self.match(log, audience)
        if result.verdict == "match":
            return Covering(True, [each for each in result.matches[:1] if each.slug != slug])
        others = [each for each in (*result.matches, *result.near_misses) if each.slug != slug]
        return Covering(False, others[:_MOST_COVERING])

    def _as_stored(self, page: Page) -> StoredArticle:
        return StoredArticle([StoredPage(page, "", "", terms_of(page, self._glossary), 0, None, None)])
