"""Turns stored times into dates."""

import datetime

_LATEST = 2**35


def moment(seconds: int | None) -> datetime.datetime | None:
    """Returns the time in UTC, or None where it is unknown or absurd, as a file's or a commit's may be."""
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC) if seconds and 1 < seconds < _LATEST else None


def stored_moment(seconds: int) -> datetime.datetime:
    """Returns, in UTC, a time that this program's own clock gave."""
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC)
