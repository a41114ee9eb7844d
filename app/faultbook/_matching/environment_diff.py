"""Where the paste's environment is not the article's. This reorders and warns, but hides nothing."""

from collections.abc import Iterator
from typing import get_args

from faultbook._articles.page import Page
from faultbook._base.audience import Audience
from faultbook._base.results.base import Environment
from faultbook._base.results.match import Difference, EnvironmentField
from faultbook._logs.framework_files import Knowledge


def differences(paste: Environment, article: Environment, knowledge: Knowledge) -> list[Difference]:
    found = []
    for field in get_args(EnvironmentField):
        ours, theirs = getattr(paste, field), getattr(article, field)
        is_comparable = field != "framework_version" or paste.framework == article.framework
        is_comparable &= field != "framework" or is_for_another_framework(paste, article, knowledge)
        if ours and theirs and is_comparable and not _agree(field, ours, theirs):
            found.append(Difference(field=field, paste=_spelled(ours), article=_spelled(theirs)))
    return found


def is_for_another_framework(paste: Environment, article: Environment, knowledge: Knowledge) -> bool:
    ours, theirs = paste.framework, article.framework
    if not ours or not theirs:
        return False
    return theirs.lower() not in map(str.lower, (ours, "Python", *knowledge.companions.get(ours, ())))


def warnings(paste: Environment, page: Page, audience: Audience) -> Iterator[str]:
    _ = audience.gettext
    if is_unaffected(paste, page):
        yield _(
            "The article says that this affects versions {affects}, and you have {version}.",
            affects=page.affects,
            version=paste.version_of(page.environment.framework),
        )


def is_unaffected(paste: Environment, page: Page) -> bool:
    return not page.is_affected(paste.version_of(page.environment.framework))


def _agree(field: str, ours: str | tuple[str, ...], theirs: str | tuple[str, ...]) -> bool:
    if isinstance(ours, tuple) or isinstance(theirs, tuple):
        return not set(ours).isdisjoint(theirs)
    if field == "os":
        return _family(ours) == _family(theirs)
    return ours.lower().split(".")[:2] == theirs.lower().split(".")[:2]


def _family(system: str) -> str:
    """Articles name distributions, and logs only give away the kind of system."""
    return next((family for family in ("win", "mac") if system.lower().startswith(family)), "linux")


def _spelled(value: str | tuple[str, ...]) -> str:
    return value if isinstance(value, str) else "/".join(value)
