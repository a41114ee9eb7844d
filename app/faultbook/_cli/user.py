"""The `faultbook user` commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from faultbook._base.people import Role
from faultbook._cli.output import complain, say

if TYPE_CHECKING:
    from faultbook._storage.database.people import People

app = typer.Typer(help="Add, list and remove the people who may sign in.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="A name, or the e-mail address of someone who signs in through a provider.")]
RoleOption = Annotated[Role, typer.Option(help="A writer also writes articles; an admin also manages people.")]


@app.command()
def add(name: Name, role: RoleOption) -> None:
    """Add a person, and print their token."""
    with _people() as people:
        say(f"Added {name} with the role {role}. Their token is shown only now: {people.add(name, role)}")


@app.command("list")
def list_() -> None:
    """List everyone, with their roles."""
    with _people() as people:
        everyone = people.everyone()
    for person in everyone:
        say(f"{person.role:<6}  {person.name}")
    if not everyone:
        complain("Nobody has been added.")


@app.command()
def remove(name: Name) -> None:
    """Remove a person, and sign them out everywhere."""
    with _people() as people:
        people.remove(name)
    say(f"Removed {name}.")


@app.command()
def new_token(name: Name) -> None:
    """Replace a person's token, and sign them out everywhere."""
    with _people() as people:
        say(f"The new token of {name} is shown only now: {people.replace_token(name)}")


@app.command()
def set_role(name: Name, role: RoleOption) -> None:
    """Change a person's role, also where they are signed in."""
    with _people() as people:
        people.set_role(name, role)
    say(f"{name} now has the role {role}.")


@contextmanager
def _people() -> Iterator["People"]:
    from faultbook._cli.local_library import open_library

    with open_library() as library:
        yield library.people
