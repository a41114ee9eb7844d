"""The maintainers' list of what to write next."""

from faultbook._audience import Audience
from faultbook._content.drafts import as_yaml, draft
from faultbook._errors import NotFoundError
from faultbook._index.protocol import Index
from faultbook._limits import QUERY_CHARACTERS
from faultbook._matching.matcher import Matcher
from faultbook._results.base import Environment
from faultbook._results.feedback import Group, GroupKind, GroupList, GroupState
from faultbook._results.match import Match, with_type
from faultbook._search.searching import Search
from faultbook._store.groups import Groups

_NEAREST = 3


class Gaps:
    def __init__(self, groups: Groups, index: Index, matcher: Matcher, search: Search) -> None:
        self._groups = groups
        self._index = index
        self._matcher = matcher
        self._search = search

    def listing(self, kind: GroupKind, state: GroupState, limit: int, offset: int) -> GroupList:
        return self._groups.listing(kind, state, limit, offset)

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

    def close_answered(self, most: int) -> None:
        """Asks again about the commonest open groups that have not been tried on these articles."""
        if stamp := self._index.stamp():
            for group in self._groups.last_asked_before(stamp.generation, most):
                self._groups.note_asked(group.id, stamp.generation, self._answer(group))

    def _answer(self, group: Group) -> str | None:
        if group.kind == "search":
            hits = self._search.search(group.message[:QUERY_CHARACTERS], Audience(), {}, 1, 0).hits
            return hits[0].slug if hits else None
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
    """For the front matter of an article that is about this failure in other words."""
    return as_yaml({"wordings": [with_type(group.type, group.message)]})


def _as_log(group: Group) -> str:
    """The prefix that marked a message without a type as an error was not kept."""
    return with_type(group.type, group.message) if group.type else f"[ERROR] {group.message}"
