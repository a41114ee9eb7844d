import subprocess
import sys

import pytest

from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._sources.converters import convert, is_plain_text, is_readable, most_bytes


def test_a_format_is_known_by_its_extension_in_any_case():
    names = ["a.MD", "a.txt", "a.Rst", "a.mdx", "a.DOCX", "a.py", "rst"]
    assert [name for name in names if is_readable(name)] == names[:5]
    assert [name for name in names if is_plain_text(name)] == names[:2]


def test_reading_ordinary_markdown_loads_no_converter_library():
    script = "import sys, faultbook._sources.converters as table; table.convert(b'# A', 'a.md'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"bs4", "docutils", "mammoth", "markdown_it", "nbformat"} & set(loaded)


@pytest.mark.parametrize("name", ["a.md", "a.rst", "a.ipynb", "a.html", "a.docx"])
def test_a_file_over_the_limit_of_its_format_is_refused(name):
    with pytest.raises(TooLargeError, match="The file is over the limit"):
        convert(b" " * (most_bytes(name) + 1), name)


def test_a_file_whose_text_is_too_long_for_an_article_is_refused():
    with pytest.raises(TooLargeError, match="Its text is over the limit of 2 MiB"):
        convert(b"<pre>" + b"x" * most_bytes("a.md") + b"</pre>", "a.html")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", b"%PDF", "Save it as HTML"),
        ("a.rst", b"Some\0text\0\0 here", "NUL bytes"),
        ("a.html", b"<div id=app></div>", "no text"),
        ("a.html", b"<div>x" * 5000, "nested too deeply"),
        ("a.ipynb", b'{\n"cells": [', "JSON is broken at line 2"),
        ("a.html", '<ol start="²"><li>a'.encode(), "could not be converted"),
        ("a.ipynb", b"[]", "not a notebook"),
        ("a.ipynb", b'{"nbformat": 4, "cells": [1]}', "not a notebook"),
        ("a.docx", b"PK", "damaged"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "password"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "Save it as .docx"),
        ("a.mht", b"Subject: lunch\n\nAt noon?", "no web page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(name, data, cause):
    with pytest.raises(InvalidInputError, match=cause):
        convert(data, name)
