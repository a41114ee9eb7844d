"""A request only leaves a note. Redacting and storing come later, so they can neither slow it nor fail it."""

import datetime
import threading
from collections import Counter, deque
from typing import NamedTuple

from faultbook._feedback.sightings import sighting_of, sighting_of_search
from faultbook._results.base import Environment
from faultbook._results.match import Cause, MatchResult, Verdict
from faultbook._store.groups import Groups
from faultbook._store.tallies import Tallies

_MOST_WAITING = 2000


class _Paste(NamedTuple):
    verdict: Verdict
    cause: Cause | None
    environment: Environment


class Recorder:
    def __init__(self, groups: Groups, tallies: Tallies, *, is_on: bool) -> None:
        self._groups = groups
        self._tallies = tallies
        self._waiting: deque[_Paste | str] = deque(maxlen=_MOST_WAITING if is_on else 0)
        self._storing = threading.Lock()

    def note_match(self, result: MatchResult) -> None:
        self._waiting.append(_Paste(result.verdict, result.cause, result.environment))

    def note_fruitless_search(self, typed: str) -> None:
        self._waiting.append(typed)

    def flush(self) -> int:
        """Returns how many notes there were. Those that the database does not take are lost."""
        with self._storing:
            notes = [self._waiting.popleft() for _ in range(len(self._waiting))]
            now = datetime.datetime.now(datetime.UTC)
            pastes = [note for note in notes if isinstance(note, _Paste)]
            sightings = [sighting_of_search(note) for note in notes if isinstance(note, str)]
            sightings += [
                sighting_of(cause, verdict, environment)
                for verdict, cause, environment in pastes
                if cause and verdict != "match"
            ]
            if sightings:
                self._groups.add(sightings, int(now.timestamp()))
            if pastes:
                self._tallies.add(now.date(), Counter(paste.verdict for paste in pastes))
            return len(notes)
