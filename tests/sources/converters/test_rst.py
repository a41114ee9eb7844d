import pytest

from faultbook._base.errors import TooLargeError
from faultbook._sources.converters import convert


def markdown(text):
    return convert(text.encode(), "a.rst").markdown.rstrip("\n")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (
            "===\nFAQ\n===\n\n.. _full:\n\nDisk\n----\n\nSee :ref:`full`.",
            "# FAQ\n\n## Disk {#full}\n\nSee [Disk](#full).",
        ),
        ("One\n===\n\nTwo\n---\n\nSix\n~~~\n\nTen\n===\n\nOdd\n~~~", "# One\n\n## Two\n\n### Six\n\n# Ten\n\n### Odd"),
        (".. code-block:: sh\n   :linenos:\n   :new: 1\n\n   # On a\n   ping b", "```sh\n# On a\nping b\n```"),
        (".. code:: sh\n   ping b", "```sh\nping b\n```"),
        (".. highlight:: c\n\nRun::\n\n   f(*p);", "Run:\n\n```c\nf(*p);\n```"),
        (
            ".. |v| replace:: 2.1\n\n.. parsed-literal::\n\n   get **x** |v|\n\nUse |v|.",
            "```text\nget x 2.1\n```\n\nUse 2.1.",
        ),
        (".. warning:: Back up\n   first.", "!!! warning\n\n    Back up\n    first."),
        (".. admonition:: Why?\n   :class: tip\n\n   So.", '!!! tip "Why?"\n\n    So.'),
        (".. rubric:: 1. Root ``cause``\n   :class: h4", "**1. Root `cause`**"),
        (".. tabs::\n\n   .. tab:: pip\n\n      Install.", "**pip**\n\nInstall."),
        ("FAQ\n===\n\n.. dropdown:: It hangs\n\n   Wait.", "# FAQ\n\n## It hangs\n\nWait."),
        (".. only:: html\n\n   Shown.\n\n.. toctree::\n\n   other", "Shown."),
        (".. versionadded:: 2.1 The flag.", "*Added in version 2.1.* The flag."),
        (".. made-up:: Title\n   :key: value\n\n   Kept *text*.", "**Title**\n\nKept *text*."),
        (".. figure:: img/a b.png\n   :alt: Plot\n\n   Caption.", "![Plot](img/a%20b.png)\n\nCaption."),
        (":py:class:`~a.Loader`, :doc:`Setup <../setup>`, :new:`x`, `C:\\tmp`", "`Loader`, Setup, `x`, `C:\\tmp`"),
        (
            "`A <b.rst>`_, c_, `d`__ and fit_\n\n.. _c: http://c\n__ http://d",
            "[A](b.rst), [c](http://c), [d](http://d) and fit_",
        ),
        (":orphan:\n\n.. a comment\n\nAn *open mark and <pid>", "An \\*open mark and \\<pid>"),
        ("3. Run:\n\n   .. code:: sh\n\n      ls", "3. Run:\n\n   ```sh\n   ls\n   ```"),
        ("It hangs\n   Wait.\n\n:Fix: Restart.", "**It hangs**\n\nWait.\n\n**Fix:** Restart."),
        ("=== ===\nA   B\n=== ===\na|b c\n=== ===", "| A | B |\n| --- | --- |\n| a\\|b | c |"),
        ("+---+\n| crooked |\n+---+", "```text\n+---+\n| crooked |\n+---+\n```"),
        (".. list-table::\n\n   * - A\n     - B\n   * -\n     - d", "| A | B |\n| --- | --- |\n|  | d |"),
        ('.. csv-table::\n   :header: A, B\n\n   "c, d", ``e``', "| A | B |\n| --- | --- |\n| c, d | `e` |"),
        (
            ".. list-table::\n\n   * - Error\n     - Fix\n   * - ::\n\n          E1\n     - One.\n"
            "   * - E2\n     - Two.",
            "**Error**\n\n```text\nE1\n```\n\n**Fix**\n\nOne.\n\n---\n\n**Error**\n\nE2\n\n**Fix**\n\nTwo.",
        ),
        (".. |a| replace:: x |a|\n\n|a|", "x |a|"),
    ],
)
def test_markup_becomes_its_markdown(written, expected):
    assert markdown(written) == expected


def test_nothing_is_read_from_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.txt").write_text("PRIVATE")
    (tmp_path / "docutils.conf").write_text("[general]\ntab_width: not a number\n")
    written = """
.. include:: other.txt
.. literalinclude:: other.txt
.. raw:: html
   :file: other.txt
.. csv-table::
   :file: other.txt
.. raw:: html

   <script>run()</script>
"""
    assert markdown(written) == "[`other.txt`](other.txt)\n\n[`other.txt`](other.txt)"


def test_substitutions_that_multiply_are_refused():
    definitions = "".join(f".. |s{level + 1}| replace:: {f'|s{level}| ' * 10}\n" for level in range(12))
    with pytest.raises(TooLargeError):
        markdown(f"{definitions}\n|s12|")


def test_a_long_page_keeps_its_levels_and_links_throughout():
    cases = "".join(f"Case {number}\n--------\n\nSee docs_. {'word ' * 200}\n\n" for number in range(150))
    converted = markdown(f"FAQ\n===\n\n{cases}.. _docs: http://docs")
    assert (converted.count("\n## Case"), converted.count("[docs](http://docs)")) == (150, 150)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_encodings_and_line_ends_make_no_difference(encoding):
    written = (
        "加载数据时找不到标签列\n======================\n\n.. note::\n\n\t数据集里的列名写错了，改用正确的列名。\n"
    )
    assert convert(written.replace("\n", "\r\n").encode(encoding), "a.rst") == convert(written.encode(), "a.rst")
