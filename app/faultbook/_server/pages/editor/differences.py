"""Compares two versions of a text, line by line."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Literal, NamedTuple

from faultbook._base.languages import LANGUAGES, Language

_CONTEXT = 3
# Comparing takes time in step with the product of the two lengths. Beyond this, all is shown as replaced.
_MOST_PAIRS = 250_000


class Run(NamedTuple):
    kind: Literal["same", "removed", "added", "hidden"]
    lines: list[str]


def differences(old: Mapping[Language, str], new: Mapping[Language, str]) -> dict[Language, list[Run]]:
    """Returns the changes in each language that has any."""
    pairs = {language: (old.get(language, ""), new.get(language, "")) for language in LANGUAGES}
    return {language: changes(*pair) for language, pair in pairs.items() if pair[0] != pair[1]}


def changes(old_text: str, new_text: str) -> list[Run]:
    old, new = old_text.splitlines(), new_text.splitlines()
    start = _common(old, new)
    end = _common(old[start:][::-1], new[start:][::-1])
    middle = _changed(old[start : len(old) - end], new[start : len(new) - end])
    before, after = old[:start], old[len(old) - end :]
    runs = [
        *(Run("hidden", before[:-_CONTEXT]), Run("same", before[-_CONTEXT:])),
        *middle,
        *(Run("same", after[:_CONTEXT]), Run("hidden", after[_CONTEXT:])),
    ]
    return [run for run in runs if run.lines]


def _changed(old: list[str], new: list[str]) -> list[Run]:
    if len(old) * len(new) > _MOST_PAIRS:
        return [Run("removed", old), Run("added", new)]
    runs = []
    for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        lines = old[old_start:old_end]
        if change != "equal":
            runs += [Run("removed", lines), Run("added", new[new_start:new_end])]
        elif len(lines) > 2 * _CONTEXT:
            hidden = Run("hidden", lines[_CONTEXT:-_CONTEXT])
            runs += [Run("same", lines[:_CONTEXT]), hidden, Run("same", lines[-_CONTEXT:])]
        else:
            runs.append(Run("same", lines))
    return runs


def _common(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))
