"""Decides, from what the provider says of someone, who they are here and what role they have."""

from collections.abc import Mapping

from faultbook._base.errors import ForbiddenError
from faultbook._base.people import NAME_CHARACTERS, ROLES, Person, Role
from faultbook._base.settings import Settings
from faultbook._storage.database.people import Account, People

Claims = Mapping[str, object]


def account_for(claims: Claims, people: People, settings: Settings) -> Account:
    """The list of people comes first, then the role claim, then the default role."""
    # Some providers send the truth value as a string.
    email = _text(claims.get("email")) if claims.get("email_verified") in (True, "true") else ""
    subject = _text(claims["sub"])
    name = _as_name(email) or _as_name(_text(claims.get("preferred_username"))) or _as_name(subject) or "?"
    listed = people.named(name)
    # Bytes change case only within ASCII, so an address that merely looks like a listed one does not pass for it.
    if listed and listed.person.name.encode().lower() == email.encode(errors="replace").lower():
        return listed
    role = _claimed_role(claims, settings) or settings.oidc_default_role
    if role is None:
        raise ForbiddenError(
            "The provider knows you as “{name}”, who has no role here. Ask an admin for one.", name=name
        )
    # Nobody else writes under a listed person's name.
    return Account(Person(_as_name(f"({subject}) {name}") if listed else name, role))


def claim_named(claims: Claims, name: str) -> object:
    """Returns a claim, or None. A dot leads into an object, unless it is part of a name, as in a URL."""
    for key, value in claims.items():
        if key == name:
            return value
        rest = name.removeprefix(f"{key}.")
        if rest != name and isinstance(value, Mapping) and (found := claim_named(value, rest)):
            return found
    return None


def _claimed_role(claims: Claims, settings: Settings) -> Role | None:
    claim = claim_named(claims, settings.oidc_role_claim)
    values = {_text(value) for value in (claim if isinstance(claim, list | dict) else [claim])}
    return next((role for role in reversed(ROLES) if not values.isdisjoint(settings.oidc_values[role])), None)


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | int) else ""


def _as_name(text: str) -> str:
    return " ".join("".join(filter(str.isprintable, text)).split())[:NAME_CHARACTERS]
