from collections.abc import Iterator
from contextlib import contextmanager

from faultbook._errors import MissingExtraError


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Around the imports of an optional part."""
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f'In a checkout of Faultbook, run: pip install ".[{extra}]"'
        raise MissingExtraError(f"{purpose} needs the `{extra}` extra. {remedy}") from error
