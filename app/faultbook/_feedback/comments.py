"""Takes readers' comments on articles, and lists them for maintainers."""

import hashlib
import time
from collections.abc import Sequence

from faultbook._base.errors import InvalidInputError, NotFoundError
from faultbook._base.languages import Language
from faultbook._base.results.feedback import Comment, CommentKind, CommentList
from faultbook._feedback.question_text import kept_comment, quoted
from faultbook._matching.matcher import Matcher
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.comments import StoredComment, StoredComments

MOST_LISTED = 30

_KINDS: dict[bool | None, CommentKind] = {True: "fixed", False: "not_my_problem", None: "mistake"}


class Comments:
    def __init__(self, stored: StoredComments, articles: Articles, matcher: Matcher, *, keeps_errors: bool) -> None:
        self._stored = stored
        self._articles = articles
        self._matcher = matcher
        self._keeps_errors = keeps_errors

    def leave(self, slug: str, text: str, *, helpful: bool | None, error: str = "") -> None:
        """Stores a comment on a vote or, without one, the report of a mistake. The same one is kept once."""
        if (article := self._articles.get_or_follow(slug)) is None:
            raise NotFoundError("There is no article with that slug.")
        if not (text := kept_comment(text, "The comment")):
            raise InvalidInputError("The comment is empty.")
        cause = self._matcher.cause_in(error) if self._keeps_errors else None
        content = (article.slug, _KINDS[helpful], text, quoted(cause) if cause else None)
        comment_id = hashlib.sha256(repr(content).encode()).hexdigest()[:16]
        self._stored.add(StoredComment(comment_id, *content, int(time.time())))

    def listing(self, language: Language) -> CommentList:
        total, newest = self._stored.newest(MOST_LISTED)
        articles = {slug: self._articles.get(slug) for slug in {comment.slug for comment in newest}}
        titles = {slug: article.closest_to(language).page.title for slug, article in articles.items() if article}
        return CommentList(
            total=total, items=[Comment(**each._asdict(), title=titles.get(each.slug)) for each in newest]
        )

    def clear(self, ids: Sequence[str]) -> None:
        self._stored.delete(ids)
