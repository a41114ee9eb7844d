"""Explains a missing optional dependency."""

from collections.abc import Iterator
from contextlib import contextmanager

from faultbook._base.errors import MissingExtraError


@contextmanager
def requires_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turns a failed import into advice on which extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            '{purpose} needs the `{extra}` extra. In a checkout of Faultbook, run: pip install -e ".[{extra}]"',
            purpose=purpose,
            extra=extra,
        ) from error
