"""Finds the framework, hardware and versions that a log shows, or that its sender has installed."""

import re
from collections.abc import Mapping

from packaging.utils import canonicalize_name
from pydantic import Field

from faultbook._base.results.base import Environment
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.pattern_sets import AnyOf

_PYTHON = "Python"
_SAMPLE = 20_000
_RELEASE = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,9}){0,2}")


class _StatedEnvironment(Environment):
    """Also knows the versions of frameworks beside the one that failed. They are neither shown nor kept."""

    versions: dict[str, str] = Field(exclude=True)

    def version_of(self, framework: str | None) -> str | None:
        return self.versions.get(canonicalize_name(framework or "")) or super().version_of(framework)


def environment_in(text: str, knowledge: Knowledge) -> Environment:
    # Start-up lines state versions, and the failure at the end shows paths; progress in between says neither.
    sample = text if len(text) <= 2 * _SAMPLE else f"{text[:_SAMPLE]}\n{text[-_SAMPLE:]}"
    sample = sample.lower()
    framework = next((name for name in _named_in(sample, knowledge.signs) if name != _PYTHON), None)
    return Environment(
        framework=framework,
        framework_version=_version(sample, knowledge, framework) if framework else None,
        hardware=tuple(_named_in(sample, knowledge.hardware)[:1]),
        python=_version(sample, knowledge, _PYTHON),
        os=next(iter(_named_in(sample, knowledge.systems)), None),
        mode=next(iter(_named_in(sample, knowledge.modes)), None),
    )


def packages_by_framework(knowledge: Knowledge) -> dict[str, list[str]]:
    """Returns the names of the Python packages that install each framework, and each of their companions."""
    names = [*knowledge.signs, *(name for companions in knowledge.companions.values() for name in companions)]
    return {
        name: [canonicalize_name(package) for package in knowledge.distributions.get(name) or [name]]
        for name in names
        if name != _PYTHON
    }


def with_packages(shown: Environment, packages: Mapping[str, str], knowledge: Knowledge) -> Environment:
    """Adds the versions of the packages that a program had in use. A framework that its log shows stays the one."""
    releases = ((name, _RELEASE.match(version)) for name, version in packages.items())
    versions: dict[str, str] = {canonicalize_name(name): release[0] for name, release in releases if release}
    for name, its_packages in packages_by_framework(knowledge).items():
        if version := next(filter(None, map(versions.get, its_packages)), None):
            versions[canonicalize_name(name)] = version
    in_use = [name for name in knowledge.signs if name != _PYTHON and canonicalize_name(name) in versions]
    framework = shown.framework or _built_on_the_others(in_use, knowledge)
    stated = {
        "framework": framework,
        "framework_version": versions.get(canonicalize_name(framework or ""), shown.framework_version),
        "python": versions.get("python", shown.python),
    }
    return _StatedEnvironment(**dict(shown) | stated, versions=versions)


def _built_on_the_others(frameworks: list[str], knowledge: Knowledge) -> str | None:
    """Returns None among rivals, since a wrong guess would count against the right article."""
    return next((name for name in frameworks if {name, *knowledge.companions[name]}.issuperset(frameworks)), None)


def _named_in(text: str, signs: dict[str, AnyOf]) -> list[str]:
    return [name for name, patterns in signs.items() if patterns.search(text)]


def _version(text: str, knowledge: Knowledge, name: str) -> str | None:
    found = knowledge.versions[name].search(text)
    return (".".join(filter(None, found.groups())) or found[0]) if found else None
