"""The `faultbook sources` command."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from faultbook._cli.options import AsJson
from faultbook._cli.output import print_json, say

if TYPE_CHECKING:
    from faultbook._base.results.ingest import SourceState


def sources(as_json: AsJson = False) -> None:
    """List the library's folders, repositories and packs, and the editor, and how each one's last sync went."""
    from faultbook._cli.local_library import open_library

    with open_library() as library:
        states = library.source_states()
    if as_json:
        print_json(states)
        return
    for state in states.items:
        say(f"{state.kind:<6}  {state.name}")
        for line in _details(state):
            say(f"        {line}")
    if not states.items:
        say("Nothing has been ingested.")


def _details(state: "SourceState") -> Iterator[str]:
    facts = (
        f"{state.articles} article{'' if state.articles == 1 else 's'}",
        state.commit and f"{state.branch} at {state.commit[:8]}",
        state.synced and f"synced {state.synced:%Y-%m-%d %H:%M} UTC",
        state.refused and f"{state.refused} refused",
        state.skipped and f"{state.skipped} skipped",
    )
    yield ", ".join(fact for fact in facts if fact)
    if state.problem:
        yield f"The last sync failed, and the articles stay as they were. {state.problem}"
    if state.rewritten:
        yield f"Its history was rewritten by a force-push, which was followed on {state.rewritten:%Y-%m-%d}."
