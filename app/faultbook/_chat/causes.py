"""Says why a connection failed, in words that may be logged and shown."""

import re

# An address may hold a WebSocket's ticket or a proxy's password.
_ADDRESS = re.compile(r"\S*(?:://|[@?]\S)\S*")
_MOST_CHARACTERS = 300


def cause_of(error: BaseException) -> str:
    """Returns the message of the error that began the chain, without any address."""
    while earlier := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
        error = earlier
    return _ADDRESS.sub("…", str(error))[:_MOST_CHARACTERS] or type(error).__name__
