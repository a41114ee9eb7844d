"""Decides which file gets a slug when several want the same one."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from faultbook._base.packs import pack_of
from faultbook._storage.database.types import FileState


@dataclass(frozen=True, slots=True)
class Claim:
    staged_id: int
    file: FileState
    replaces: int | None
    is_slug_stated: bool


def overridden_by_the_team(
    claims: list[Claim], live: Mapping[int, FileState], removed: Collection[int]
) -> tuple[set[Claim], list[int]]:
    """Returns the new and the live pages of packs that give up their slugs to a team's own articles."""
    leaving = set(removed)
    staying = {page_id: file for page_id, file in live.items() if page_id not in leaving}
    files = [*staying.values(), *(claim.file for claim in claims)]
    own = {file.slug for file in files if not pack_of(file.source, file.path)}

    def gives_way(file: FileState) -> bool:
        return file.slug in own and pack_of(file.source, file.path) is not None

    return {claim for claim in claims if gives_way(claim.file)}, [i for i, file in staying.items() if gives_way(file)]


def find_clashes(
    claims: list[Claim], live: Mapping[int, FileState], removed: Collection[int]
) -> dict[Claim, FileState]:
    """Returns each losing claim, with the file that keeps the slug. A file that already has a slug keeps it."""
    lost: dict[Claim, FileState] = {}
    ordered = sorted(claims, key=lambda claim: claim.replaces is None or live[claim.replaces].slug != claim.file.slug)
    while True:
        # A loser's last good version stays, and may in turn stand in another claim's way.
        standing = [claim for claim in ordered if claim not in lost]
        leaving = {*removed, *(claim.replaces for claim in standing)}
        losers = _losers(standing, [file for page_id, file in live.items() if page_id not in leaving])
        if not losers:
            return lost
        lost |= losers


def _losers(claims: list[Claim], staying: list[FileState]) -> dict[Claim, FileState]:
    holders: dict[str, list[FileState]] = defaultdict(list)
    for file in staying:
        holders[file.slug].append(file)
    losers: dict[Claim, FileState] = {}
    for claim in claims:
        file = claim.file
        rivals = (
            other for other in holders[file.slug] if other.language == file.language or other.source != file.source
        )
        if rival := next(rivals, None):
            losers[claim] = rival
        else:
            holders[file.slug].append(file)
    return losers
