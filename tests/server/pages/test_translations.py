import ast
import re

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po
from markupsafe import Markup

from faultbook._base import errors
from faultbook._base.paths import LOCALE, TEMPLATES

PACKAGE = LOCALE.parents[1]


def extracted(folder, pattern, method):
    found = extract_from_dir(folder, [(pattern, method)], {pattern: {"silent": "false"}}, directory_filter=bool)
    return {message if isinstance(message, str) else message[0] for _, _, message, _, _ in found}


def chinese():
    for path in sorted((LOCALE / "zh").glob("*.po")):
        with path.open("rb") as source:
            for message in read_po(source):
                original, translated = (
                    (message.id[0], message.string[0]) if message.pluralizable else (message.id, message.string)
                )
                if original and translated and not message.fuzzy:
                    yield original, translated


def test_every_message_has_a_chinese_translation():
    in_templates = extracted(TEMPLATES, "**.html", "jinja2.ext:babel_extract")
    in_code = extracted(PACKAGE, "**.py", "python")
    assert "No known match" in in_templates
    assert "{count} more lines" in in_code
    assert (in_templates | in_code) - dict(chinese()).keys() == set()


def test_a_translation_keeps_its_placeholders():
    placeholders = re.compile(r"%\(\w+\)s|\{\w+\}").findall
    assert [pair for pair in chinese() if set(placeholders(pair[0])) != set(placeholders(pair[1]))] == []


def test_every_error_that_a_page_can_show_can_be_translated():
    """Errors that name a setting are left out: they stop the start, before there is a page."""
    folders = (
        "_authoring/editing",
        "_feedback",
        "_logs/screenshots",
        "_matching",
        "_search",
        "_server",
        "_storage",
        "_text",
    )
    paths = [path for folder in folders for path in (PACKAGE / folder).rglob("*.py") if "api" not in path.parts]
    ours = {name for name, each in vars(errors).items() if isinstance(each, type)} - {"TooManyRequestsError"}
    calls = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    given = [call.args[0] for call in calls if getattr(call.func, "id", "") in ours and call.args]
    messages = {getattr(each, "value", None) or ast.unparse(each) for each in given if not isinstance(each, ast.Name)}

    assert "The paste is empty." in messages
    assert {each for each in messages - dict(chinese()).keys() if not re.search("FAULTBOOK_|newer", each)} == set()


@pytest.mark.parametrize(
    "path", ["/nowhere", "/articles/nothing", "/admin", "/articles?page=x", "/search?q=" + "x" * 1001]
)
def test_a_chinese_error_page_has_no_english_sentence(site, path):
    page = site.get(path, headers={"Accept-Language": "zh"})
    assert page.is_client_error
    assert (
        re.findall(r"[A-Za-z]+ [A-Za-z]+", Markup(page.text.partition("<main")[2].partition(">")[2]).striptags()) == []
    )
