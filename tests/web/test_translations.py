import re

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from faultbook._resources import LOCALE, TEMPLATES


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
    in_code = extracted(LOCALE.parent, "**.py", "python")
    assert "No known match" in in_templates
    assert "{count} more lines" in in_code
    assert (in_templates | in_code) - dict(chinese()).keys() == set()


def test_a_translation_keeps_its_placeholders():
    placeholders = re.compile(r"%\(\w+\)s|\{\w+\}").findall
    assert [pair for pair in chinese() if set(placeholders(pair[0])) != set(placeholders(pair[1]))] == []
