"""Each pattern of the shipped framework files has an example beside it, and matches that example."""

import re

import pytest
import yaml

from faultbook._logs.framework_files import SHIPPED_KNOWLEDGE, FrameworkFile
from faultbook._logs.pattern_sets import value_of
from faultbook._text.folding import narrow

MATCHED_IN_LOWER_CASE = {"signs", "versions", "hardware", "modes", "systems"}
MATCHED_AT_THE_START = {"prefixes", "detail_sections", "other_sections", "banners", "boilerplate", "generic_codes"}
MATCHED_AT_THE_START |= {"new_runs", "new_tests", "test_outputs", "lead_ins"}


def pattern_items(parsed, written):
    """Yields the item that was written for each pattern in a parsed value."""
    if isinstance(parsed, re.Pattern):
        yield written
    elif isinstance(parsed, list):
        for pair in zip(parsed, written, strict=True):
            yield from pattern_items(*pair)
    elif isinstance(parsed, dict):
        for key in written:
            yield from pattern_items(parsed[key], written[key])


def fault_of(key, item):
    if not isinstance(item, dict) or not item.get("example"):
        return "has no example"
    example = narrow(item["example"].lower() if key in MATCHED_IN_LOWER_CASE else item["example"])
    find = re.fullmatch if key == "leading_codes" else re.match if key in MATCHED_AT_THE_START else re.search
    found = find(item["match"], example)
    if not (found and found[0]):
        return "does not match its example"
    if key in ("subjects", "versions") and not (found.re.groups and (key == "versions" or value_of(found))):
        return "takes no value from its example"
    return None


def faults_in(path):
    text = path.read_text(encoding="utf-8")
    parsed = FrameworkFile.parse(path, text).model_dump()
    items = [(key, item) for key, value in yaml.safe_load(text).items() for item in pattern_items(parsed[key], value)]
    return [f"{key}: {item} {fault}" for key, item in items if (fault := fault_of(key, item))]


@pytest.mark.parametrize("path", sorted(SHIPPED_KNOWLEDGE.iterdir()), ids=lambda path: path.name)
def test_every_shipped_pattern_matches_its_example(path):
    assert faults_in(path) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("errors: [jam]", "has no example"),
        ("wrappers: [{patterns: [{match: jam}], advice: {en: Look up.}}]", "has no example"),
        ("banners: [{match: jam, example: a jam}]", "does not match its example"),
        ("signs: [{match: Belt, example: Belt}]", "does not match its example"),
        ("subjects: {gate: [{match: gate, example: gate 4}]}", "takes no value from its example"),
    ],
)
def test_a_missing_or_wrong_example_is_found(tmp_path, text, fault):
    path = tmp_path / "team.yaml"
    path.write_text(text, encoding="utf-8")
    (found,) = faults_in(path)
    assert found.endswith(fault)
