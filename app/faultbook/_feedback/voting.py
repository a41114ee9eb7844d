"""Takes readers' votes on articles and reports them to maintainers. Votes never affect the ranking."""

import hashlib
import time
from typing import NamedTuple

from faultbook._base.errors import NotFoundError
from faultbook._base.languages import Language
from faultbook._base.results.feedback import Rejection
from faultbook._base.results.match import with_type
from faultbook._feedback.reports import report_of
from faultbook._matching.matcher import Matcher
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.votes import Vote, Votes

_MOST_REJECTIONS = 20


class Voter(NamedTuple):
    id: str
    """This is a browser's or a chat user's id. Without one, the address stands for the voter."""
    address: str

    def hash_for(self, slug: str) -> str:
        """Returns the hash that a vote keeps of its voter.

        It differs for each article, and is too short to single out an address.
        """
        digest = hashlib.sha256(f"{slug}\n{self.id or self.address}".encode(errors="replace")).hexdigest()
        return digest[: 12 if self.id else 4]


class Voting:
    def __init__(self, votes: Votes, articles: Articles, matcher: Matcher, *, keeps_errors: bool) -> None:
        self._votes = votes
        self._articles = articles
        self._matcher = matcher
        self._keeps_errors = keeps_errors

    def cast(self, slug: str, voter: Voter, *, helpful: bool, error: str = "", error_id: str = "") -> None:
        """Stores a reader's vote on an article.

        `error` is what was asked about, as a line or a whole log. Where that is not at hand, `error_id` names it.
        """
        if (article := self._articles.get_or_follow(slug)) is None:
            raise NotFoundError("There is no article with that slug.")
        kept = None
        if not self._keeps_errors:
            error_id = ""
        elif cause := self._matcher.cause_in(error):
            report = report_of(cause)
            error_id, kept = error_id or report.id, with_type(report.type, report.message)
        salt = self._votes.former_salt(article.slug)
        reader = voter.hash_for(salt or article.slug)
        self._votes.cast(Vote(article.slug, error_id, reader, helpful, kept, int(time.time()), salt))

    def rejections(self, language: Language) -> list[Rejection]:
        return [
            Rejection(
                **standing._asdict(),
                title=self._title(standing.slug, language),
                errors=self._votes.errors_rejected_for(standing.slug),
            )
            for standing in self._votes.most_rejected(_MOST_REJECTIONS)
        ]

    def _title(self, slug: str, language: Language) -> str | None:
        article = self._articles.get(slug)
        return article.closest_to(language).page.title if article else None
