"""Loads what Faultbook knows about frameworks, from one YAML file for each."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Self, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, field_validator

from faultbook._base.errors import InvalidInputError
from faultbook._base.languages import Language
from faultbook._logs.pattern_sets import AnyOf

SHIPPED_KNOWLEDGE = Path(__file__).with_name("frameworks")

_Item = TypeVar("_Item")


def _without_example(item: object) -> object:
    """Returns the pattern of an item that is written as `{match: PATTERN, example: TEXT}`, or a bare one as it is."""
    if not isinstance(item, dict):
        return item
    if item.keys() - {"example"} != {"match"}:
        raise ValueError("write a pattern, or {match: PATTERN, example: TEXT}")
    return item["match"]


_Patterns = list[Annotated[re.Pattern[str], BeforeValidator(_without_example)]]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Advice(_Strict):
    en: str
    zh: str | None = None

    def written_in(self, language: Language) -> str:
        return (self.zh if language == "zh" else None) or self.en


class _Wrappers(_Strict):
    patterns: _Patterns
    advice: Advice


class FrameworkFile(_Strict):
    """Holds the keys of one framework file, which docs/logs.md explains."""

    framework: str | None = None
    signs: _Patterns = []
    versions: _Patterns = []
    hardware: dict[str, _Patterns] = {}
    modes: dict[str, _Patterns] = {}
    systems: dict[str, _Patterns] = {}
    prefixes: _Patterns = []
    error_suffixes: _Patterns = []
    detail_sections: _Patterns = []
    other_sections: _Patterns = []
    lead_ins: _Patterns = []
    errors: _Patterns = []
    banners: _Patterns = []
    wrappers: list[_Wrappers] = []
    vague: _Patterns = []
    follow_ons: _Patterns = []
    warnings: _Patterns = []
    harmless: _Patterns = []
    boilerplate: _Patterns = []
    details: _Patterns = []
    internals: _Patterns = []
    symptoms: _Patterns = []
    new_runs: _Patterns = []
    new_tests: _Patterns = []
    test_outputs: _Patterns = []
    progress: _Patterns = []
    recoveries: _Patterns = []
    deaths: _Patterns = []
    commonplace: _Patterns = []
    codes: _Patterns = []
    leading_codes: _Patterns = []
    generic_codes: _Patterns = []
    subjects: dict[str, _Patterns] = {}
    frames: _Patterns = []
    innermost_first_frames: _Patterns = []
    library_paths: _Patterns = []

    # The rest are plain words, not patterns.
    framework_labels: list[str] = []
    toolkit_labels: list[str] = []
    hardware_names: dict[str, list[str]] = {}
    mode_names: dict[str, list[str]] = {}
    companions: list[str] = []
    launchers: list[str] = []
    distributions: list[str] = []
    device_tools: dict[str, str] = {}
    device_variables: list[str] = []

    @field_validator("leading_codes")
    @classmethod
    def _fit_inside_other_patterns(cls, patterns: _Patterns) -> _Patterns:
        if any(pattern.groups or pattern.flags != re.UNICODE for pattern in patterns):
            raise ValueError("these patterns may have no capturing group and no flag")
        return patterns

    @field_validator("frames", "innermost_first_frames")
    @classmethod
    def _name_a_place(cls, patterns: _Patterns) -> _Patterns:
        if not all({"file", "line"} <= pattern.groupindex.keys() for pattern in patterns):
            raise ValueError("these patterns need the groups `file` and `line`")
        return patterns

    @classmethod
    def parse(cls, path: Path, text: str) -> Self:
        try:
            return cls.model_validate(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)) or {})
        except yaml.YAMLError as error:
            raise InvalidInputError(f"{path}: {' '.join(str(error).split())}") from error
        except ValidationError as error:
            first = error.errors()[0]
            raise InvalidInputError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error


class Knowledge:
    """Joins all the framework files, since one log may hold the errors of several frameworks."""

    def __init__(self, files: list[FrameworkFile]) -> None:
        self.signs = _by_name({file.framework: file.signs} for file in files if file.framework)
        self.versions = _by_name({file.framework: file.versions} for file in files if file.framework)
        self.hardware = _by_name(file.hardware for file in files)
        self.modes = _by_name(file.modes for file in files)
        self.systems = _by_name(file.systems for file in files)
        self.subjects = _by_name(file.subjects for file in files)
        self.prefixes = AnyOf(file.prefixes for file in files)
        self.error_suffixes = AnyOf(file.error_suffixes for file in files)
        self.detail_sections = AnyOf(file.detail_sections for file in files)
        self.other_sections = AnyOf(file.other_sections for file in files)
        self.lead_ins = AnyOf(file.lead_ins for file in files)
        self.errors = AnyOf(file.errors for file in files)
        self.banners = AnyOf(file.banners for file in files)
        self.wrappers = [(AnyOf([group.patterns]), group.advice) for file in files for group in file.wrappers]
        self._any_wrapper = AnyOf(group.patterns for file in files for group in file.wrappers)
        self.vague = AnyOf(file.vague for file in files)
        self.follow_ons = AnyOf(file.follow_ons for file in files)
        self.warnings = AnyOf(file.warnings for file in files)
        self.harmless = AnyOf(file.harmless for file in files)
        self.boilerplate = AnyOf(file.boilerplate for file in files)
        self.details = AnyOf(file.details for file in files)
        self.internals = AnyOf(file.internals for file in files)
        self.symptoms = AnyOf(file.symptoms for file in files)
        self.new_runs = AnyOf(file.new_runs for file in files)
        self.new_tests = AnyOf(file.new_tests for file in files)
        self.test_outputs = AnyOf(file.test_outputs for file in files)
        self.progress = AnyOf(file.progress for file in files)
        self.recoveries = AnyOf(file.recoveries for file in files)
        self.deaths = AnyOf(file.deaths for file in files)
        self.commonplace = AnyOf(file.commonplace for file in files)
        self.codes = AnyOf(file.codes for file in files)
        self.generic_codes = AnyOf(file.generic_codes for file in files)
        self.frames = AnyOf(file.frames for file in files)
        self.innermost_first_frames = AnyOf(file.innermost_first_frames for file in files)
        self.library_paths = AnyOf(file.library_paths for file in files)
        # These three are the sources of patterns, which their users build into larger ones.
        self.leading_code = "|".join(pattern.pattern for file in files for pattern in file.leading_codes)
        self.framework_label = any_word(word for file in files for word in file.framework_labels)
        self.toolkit_label = any_word(word for file in files for word in file.toolkit_labels)
        self.hardware_names = _merged(file.hardware_names for file in files)
        self.mode_names = _merged(file.mode_names for file in files)
        self.companions = _merged({file.framework: file.companions} for file in files if file.framework)
        self.launchers = {launcher for file in files for launcher in file.launchers}
        self.distributions = _merged({file.framework: file.distributions} for file in files if file.framework)
        self.device_tools = {device: tool for file in reversed(files) for device, tool in file.device_tools.items()}
        self.device_variables = [variable for file in files for variable in file.device_variables]

    def advice_for(self, message: str) -> Advice | None:
        if not self._any_wrapper.search(message):
            return None
        return next((advice for patterns, advice in self.wrappers if patterns.search(message)), None)

    def is_generic(self, code: str) -> bool:
        return self.generic_codes.match(code) is not None


def any_word(words: Iterable[str]) -> str:
    """Returns the source of a pattern that matches any of the words."""
    return "|".join(map(re.escape, words))


def _by_name(tables: Iterable[Mapping[str, _Patterns]]) -> dict[str, AnyOf]:
    return {name: AnyOf([patterns]) for name, patterns in _merged(tables).items()}


def _merged(tables: Iterable[Mapping[str, list[_Item]]]) -> dict[str, list[_Item]]:
    merged: dict[str, list[_Item]] = {}
    for table in tables:
        for name, items in table.items():
            merged.setdefault(name, []).extend(items)
    return merged
