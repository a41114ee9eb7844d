"""Describes every source, for `faultbook sources` and the maintainers' page."""

from collections import defaultdict

from faultbook._base.dates import moment
from faultbook._base.packs import is_shipped, pack_of
from faultbook._base.results.ingest import SourceKind, SourceList, SourceState
from faultbook._sources.locations import kind_of
from faultbook._storage.database.publishing import Generations
from faultbook._storage.database.sources import SourceRecord, SourceRecords


def source_states(records: SourceRecords, generations: Generations) -> SourceList:
    """The shipped folder is listed as its packs, after the team's own sources."""
    own: dict[str, set[str]] = {name: set() for name in records.names() if not is_shipped(name)}
    packs: dict[tuple[str, str], set[str]] = defaultdict(set)
    for file in generations.files().values():
        pack = pack_of(file.source, file.path)
        (packs[pack, file.source] if pack else own.setdefault(file.source, set())).add(file.slug)
    states = [
        *(_state(name, kind_of(name), own[name], records.get(name)) for name in own),
        *(_state(pack, "pack", packs[pack, source], records.get(source)) for pack, source in sorted(packs)),
    ]
    return SourceList(total=len(states), items=states)


def _state(name: str, kind: SourceKind, slugs: set[str], record: SourceRecord) -> SourceState:
    return SourceState(
        name=name,
        kind=kind,
        articles=len(slugs),
        branch=record.branch,
        commit=record.revision,
        web_url=record.web_url,
        synced=moment(record.synced_at),
        problem=record.problem,
        rewritten=moment(record.rewritten_at),
        refused=record.refused or 0,
        skipped=record.skipped or 0,
    )
