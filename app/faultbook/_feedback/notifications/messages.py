"""Words the notifications, in which nothing that a reader wrote can be a mention, markup or a link."""

import re
from collections.abc import Sequence

from faultbook._base.audience import Audience
from faultbook._base.results.match import with_type
from faultbook._storage.database.outbox import Message
from faultbook._storage.database.unanswered import Counted

_QUOTED_CHARACTERS, _LISTED_CHARACTERS = 400, 160

# Each service has a syntax of its own, and some have no escapes, so what any of them reads gives way to a look-alike.
_LOOK_ALIKES = str.maketrans(dict(zip("<>[]{}*`~|#&\\$^", "‹›⟦⟧❴❵∗ˋ∼¦♯＆⧵＄ˆ", strict=True)))
_AT = re.compile("[@＠﹫]")
_IN_CONTEXT = {".": "․", ":": "∶", "/": "∕", "_": "ˍ"}
_READ_IN_CONTEXT = re.compile(
    r"""
      \. (?=[^\W\d])                        # example.org
    | : (?=\S)                              # https://, mailto:, :emoji:
    | (?<!\w) /                             # /command
    | (?<![^\W_]) _ | _ (?![^\W_])          # _emphasis_, but not snake_case
    """,
    re.VERBOSE,
)


def inert(text: str, most: int = _QUOTED_CHARACTERS) -> str:
    """Returns the start of a text as one line, which no chat or mail program takes for anything but text."""
    line = " ".join(text.split())
    line = _AT.sub("(at)", line if len(line) <= most else f"{line[:most]}…").translate(_LOOK_ALIKES)
    return _READ_IN_CONTEXT.sub(lambda found: _IN_CONTEXT[found[0]], line)


def question_message(key: str, text: str, note: str, group_id: str, team: Audience) -> Message:
    lines = [
        team.gettext("Question: {text}", text=inert(text)),
        note and team.gettext("Note: {text}", text=inert(note)),
        f"{team.base_url}/admin/unanswered/{group_id}",
    ]
    return Message(key, team.gettext("Faultbook: a reader asks the team"), "\n".join(filter(None, lines)))


def digest_message(key: str, errors: Sequence[Counted], team: Audience) -> Message:
    lines = [f"{error.times}× {inert(with_type(error.type, error.message), _LISTED_CHARACTERS)}" for error in errors]
    title = team.gettext("Faultbook: the commonest unanswered errors")
    return Message(key, title, "\n".join([*lines, f"{team.base_url}/admin"]))
