"""Defines people, their roles, and what a name may be."""

import unicodedata
from typing import Literal, NamedTuple, get_args

from faultbook._base.errors import InvalidInputError

Role = Literal["reader", "writer", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)
"""Each role may do all that the ones before it may."""

NAME_CHARACTERS = 100


class Person(NamedTuple):
    name: str
    role: Role
    is_shared: bool = False
    """True for whoever holds the admin token or the read token. Their name is their role."""

    def has_role(self, role: Role) -> bool:
        return self.role in roles_from(role)


def roles_from(lowest: Role) -> tuple[Role, ...]:
    return ROLES[ROLES.index(lowest) :]


def checked_name(typed: str) -> str:
    """Returns a name with its spaces tidied, or refuses it."""
    name = " ".join(typed.split())
    if not 0 < len(name) <= NAME_CHARACTERS or not name.isprintable():
        raise InvalidInputError("A name has 1 to {most} characters, all of them visible.", most=NAME_CHARACTERS)
    return name


def name_key(name: str) -> str:
    """Returns the same key for names that differ only in letter case, character width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
