"""The `faultbook unanswered` command."""

from typing import Annotated

import typer

from faultbook._base.limits import PAGE_SIZE
from faultbook._base.results.feedback import GroupKind, GroupState
from faultbook._base.results.match import with_type
from faultbook._cli.options import AsJson, Url
from faultbook._cli.output import print_json, say


def unanswered(
    kind: Annotated[GroupKind, typer.Option(help="Pasted errors, or searches with no hits.")] = "error",
    state: Annotated[GroupState, typer.Option(help="A group closes when an article answers it.")] = "open",
    limit: Annotated[int, typer.Option(min=1, max=PAGE_SIZE, help="The most groups to print.")] = 20,
    offset: Annotated[int, typer.Option(min=0, max=1_000_000, help="How many to skip.")] = 0,
    as_json: AsJson = False,
    url: Url = None,
) -> None:
    """List what got no answer: questions, then the commonest. With --url it needs a writer's token."""
    from faultbook._cli.local_library import open_library
    from faultbook._cli.remote_library import Remote

    if url is not None:
        groups = Remote(url).unanswered(kind=kind, state=state, limit=limit, offset=offset)
    else:
        with open_library() as library:
            groups = library.unanswered(kind, state, limit=limit, offset=offset)
    if as_json:
        print_json(groups)
        return
    for group in groups.items:
        error = with_type(group.type, group.message)
        say(f"{group.count:>5}  {group.last_seen:%Y-%m-%d}  {error}")
        for question in group.questions:
            words = [each for each in (question.text, question.note) if each and each != error]
            say(f"    ?  {question.asked_at:%Y-%m-%d}  A reader asks: {' | '.join(words) or '(no note)'}")
    say(f"Showing {len(groups.items)} of {groups.total}.")
