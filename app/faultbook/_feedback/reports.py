"""Reduces a paste or a search to a redacted report, which is all that is ever kept of it.

Every report of the same failure or search gets the same id.
"""

import hashlib
import re
from collections.abc import Iterable

from faultbook._base.limits import CAUSE_CHARACTERS
from faultbook._base.results.base import Environment
from faultbook._base.results.match import Cause, Verdict
from faultbook._feedback.fingerprints import fingerprint_of
from faultbook._storage.database.unanswered import Report
from faultbook._text.redaction.redact import redact

# Any folder may be named after a person, as in /data/bob, so of an absolute path only a file's name stays.
_FOLDERS = re.compile(
    r"""
    (?<![A-Za-z\d_.:/\\-]) (?: ~[\w.-]{1,40} | (?:~|[A-Za-z]:)? [/\\]{1,2} (?:<(?:user|path)>|[\w.@$+-]){1,100} )
    (?= [/\\] ) (?: [/\\]{1,2} (?:<user>|[\w.@$+-]){1,100} (?=[/\\]) )*+
    (?: (?P<file> [/\\] (?a:[\w+-]{1,100} (?:\.[\w+-]{1,40}){1,6}) ) | [/\\]{1,2} (?a:<user>|[\w.@$+-])* )
    """,
    re.VERBOSE,
)


def report_of(cause: Cause, verdict: Verdict | None = None, environment: Environment | None = None) -> Report:
    # A message that was cut short could end in half a secret, which nothing would recognise.
    is_cut = len(cause.message) >= CAUSE_CHARACTERS
    message = redacted(re.sub(r"(?<!\S)\S+$", "…", cause.message) if is_cut else cause.message)
    error_type = cause.type and redacted(cause.type)
    group_id = _group_id(["error", error_type or "", *sorted(cause.codes), *fingerprint_of(message)])
    return Report(group_id, "error", error_type, message, verdict, environment)


def report_of_search(typed: str) -> Report:
    words = " ".join(redacted(typed).split())
    return Report(_group_id(["search", words.casefold()]), "search", None, words)


def redacted(text: str) -> str:
    """Returns the text without its secrets, names, addresses and folders."""
    return _FOLDERS.sub(lambda path: f"/<path>{path['file'] or ''}", redact(text))


def _group_id(parts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]
