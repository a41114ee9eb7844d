"""Manages the groups of unanswered errors and searches, which tell maintainers what to write next."""

import re

from faultbook._articles.drafts import as_yaml, draft
from faultbook._base.audience import Audience
from faultbook._base.errors import NotFoundError
from faultbook._base.limits import QUERY_CHARACTERS
from faultbook._base.results.base import Environment
from faultbook._base.results.feedback import Group, GroupKind, GroupList, GroupState
from faultbook._base.results.match import Match, with_type
from faultbook._matching.matcher import Matcher
from faultbook._search.search import Search
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.unanswered import Groups

_NEAREST = 3
_STAND_INS = {
    "<path>": "some/folder",
    "<ip>": "192.0.2.1",
    **dict.fromkeys(["<secret>", "<user>", "<host>", "<email>"], "zqxwithheld"),
}
_PLACEHOLDER = re.compile("|".join(_STAND_INS))


class UnansweredGroups:
    def __init__(self, groups: Groups, articles: Articles, matcher: Matcher, search: Search) -> None:
        self._groups = groups
        self._articles = articles
        self._matcher = matcher
        self._search = search

    def listing(self, kind: GroupKind, state: GroupState, limit: int, offset: int) -> GroupList:
        return self._groups.listing(kind, state, limit, offset)

    def find(self, group_id: str) -> Group | None:
        return self._groups.get(group_id)

    def get(self, group_id: str) -> Group:
        if group := self._groups.get(group_id):
            return group
        raise NotFoundError("There is no such group. It may have been deleted, or have expired.")

    def set_state(self, group_id: str, state: GroupState) -> None:
        self._groups.set_state(self.get(group_id).id, state)

    def delete(self, group_id: str) -> None:
        self._groups.delete(self.get(group_id).id)

    def nearest(self, group: Group, audience: Audience) -> list[Match]:
        result = self._matcher.match(_as_log(group), audience, _NEAREST)
        return [*result.matches, *result.near_misses][:_NEAREST]

    def offered_for(self, group: Group, audience: Audience) -> list[Match]:
        return self._matcher.match(_as_log(group), audience, _NEAREST).matches

    def ask_again(self, generation: int, most: int, only: str | None = None) -> None:
        """Closes or reopens the most urgent groups that have not been tried on this generation of the articles."""
        for group, asked_in in self._groups.last_asked_before(generation, most, only):
            slug = group.answered_by if self._is_unchanged(group.answered_by, asked_in) else self._answering_slug(group)
            self._groups.note_answers({group.id: slug}, generation)

    def _is_unchanged(self, slug: str | None, since: int) -> bool:
        article = self._articles.get(slug) if slug else None
        return article is not None and all(stored.added_in <= since for stored in article.pages)

    def _answering_slug(self, group: Group) -> str | None:
        if group.kind == "search":
            found = self._search.search(with_stand_ins(group.message)[:QUERY_CHARACTERS], Audience(), {}, 1, 0)
            # An article that only comes close is no answer to give a reader.
            return found.hits[0].slug if found.hits and not (found.loose and group.open_questions) else None
        result = self._matcher.match(_as_log(group), Audience(), 1)
        return result.matches[0].slug if result.verdict == "match" else None


def draft_for(group: Group, audience: Audience) -> str:
    is_error = group.kind == "error"
    return draft(
        title=None if is_error else group.message,
        error_type=None if not group.type or group.message.startswith(group.type) else group.type,
        message=group.message if is_error else None,
        environment=group.environments[0].environment if group.environments else Environment(),
        language=audience.language,
    )


def wording_lines(group: Group) -> str:
    """Returns front matter that makes an article match this failure, which it describes in other words."""
    return as_yaml({"wordings": [with_type(group.type, group.message)]})


def _as_log(group: Group) -> str:
    """Returns a log that is read as the group's reports were. Their prefixes and indentation were not kept."""
    message = with_stand_ins(group.message).replace("\n", "\n    ")
    return with_type(group.type, message) if group.type else f"[ERROR] {message}"


def with_stand_ins(redacted: str) -> str:
    """Puts a value of the same kind where one was redacted, since a placeholder would agree with any article."""
    return _PLACEHOLDER.sub(lambda found: _STAND_INS[found[0]], redacted)
