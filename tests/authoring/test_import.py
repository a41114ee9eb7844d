import io
import json
from pathlib import Path

import pytest

from faultbook._articles.parser import parse_page
from faultbook._authoring.importing.articles import Inherited
from faultbook._authoring.importing.conversion import convert
from faultbook._authoring.importing.inputs import read_file, read_stream
from faultbook._base.errors import InvalidInputError
from faultbook._base.limits import MIB

PAGES = sorted((Path(__file__).parent / "pages").glob("*.html"))
FAQ = """# Loader FAQ

Questions about the loader.

## Q: Why does `KeyError: 'label' is not among the columns` appear?

A: Name the column.

## Q: How do I shuffle?

A: Pass a seed:

```python
# Q: not a question
load(seed=1)
```

## Q: How do I shuffle?

A: Or shuffle the files.
"""


@pytest.fixture
def imported(tmp_path, knowledge):
    def imported(name, data, split=False, **given):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        conversion = convert(
            read_file(tmp_path / name), Inherited(**{"source": None, "credit": None} | given), knowledge, split=split
        )
        return conversion, [parse_page(text, name, knowledge) for name, text in conversion.articles.items()]

    return imported


@pytest.mark.parametrize("saved", PAGES, ids=lambda path: path.stem)
def test_a_saved_page_keeps_its_content_and_origin_and_loses_the_site(imported, saved):
    _, [page] = imported(saved.name, saved.read_bytes())
    assert (page.title, page.source) == ("Loader loses its label", "https://example.org/t/loader")
    assert "rows-team" in page.credit
    assert page.main_errors[0].message == "'label' in <batch>"
    assert "for row in rows:\n    " in page.markdown
    assert page.section("fix")
    assert "CLUTTER" not in page.markdown


def test_a_page_is_split_at_its_questions_under_distinct_names(imported):
    conversion, pages = imported("faq.en.md", FAQ, split=True, source="https://example.org/faq", credit="Docs team")
    assert list(conversion.articles)[1:] == ["faq-how-do-i-shuffle.en.md", "faq-how-do-i-shuffle-2.en.md"]
    assert {(page.source, page.credit) for page in pages} == {("https://example.org/faq", "Docs team")}
    assert pages[0].main_errors[0].type == "KeyError"
    assert "# Q: not a question" in pages[1].section("fix")


def test_one_case_with_sections_is_not_split(imported):
    _, pages = imported("one.md", "# Slow\n\n## Problem\n\nSlow.\n\n## Cause\n\nDisk.\n\n## Fix\n\nSSD.\n", split=True)
    assert [page.section("fix") for page in pages] == ["SSD."]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_post_becomes_markdown_that_imports_to_itself(imported, encoding):
    post = "加载数据时找不到标签列\r\n\r\n1 系统环境\r\n"
    post += "硬件环境(Ascend/GPU/CPU): GPU\r\n"
    post += "2 原因分析\r\n数据集里的列名写错了。\r\n3 解决方法\r\n改用正确的列名。\r\n"
    conversion, [page] = imported("帖子.TXT", post.encode(encoding))
    assert (page.environment.hardware, page.section("fix")) == (("GPU",), "改用正确的列名。")
    assert imported("帖子.md", conversion.articles["帖子.md"])[0].articles == conversion.articles


def test_images_beside_the_file_are_taken_and_no_others(imported, tmp_path):
    (tmp_path / "shot.png").write_bytes(b"picture")
    conversion, _ = imported("a.md", "# Title\n\n![](shot.png) ![](../outside.png)\n")
    [(name, data)] = conversion.images["a.md"].items()
    assert (data, conversion.missing_images) == (b"picture", ["../outside.png"])
    assert f"]({name})" in conversion.articles["a.md"]


def test_an_unread_format_is_named(imported):
    with pytest.raises(InvalidInputError, match="Save it as HTML"):
        imported("notes.pdf", b"%PDF")


@pytest.mark.parametrize("encode", [lambda page: page.encode("gbk"), lambda page: page.encode() + b"\xff"])
def test_a_page_without_landmarks_keeps_its_prose_in_any_encoding(imported, encode):
    links = "".join(f'<p><a href="/{number}">CLUTTER 另一篇文章的标题，相当地长</a></p>' for number in range(20))
    remarks = "<p>CLUTTER 我也遇到了同样的问题，请问解决了吗？</p>" * 9
    post = "<h1>标签列丢失</h1><p>数据集里的列名写错了，所以加载时找不到标签。</p><p>改用正确的列名即可。</p>"
    saved = f'<body><div>{links}</div><div><div>{post}</div></div><div id="comments">{remarks}</div></body>'
    _, [page] = imported("post.html", encode(saved))
    assert page.title == "标签列丢失"
    assert "改用正确的列名即可" in page.markdown
    assert "CLUTTER" not in page.markdown


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_an_export_is_read_in_any_encoding_that_powershell_saves(imported, encoding):
    comments = [{"author": {"login": "ana"}, "body": "删掉锁文件之后就可以了，问题已经解决。"}]
    issue = {"title": "任务启动不了", "body": "训练任务一启动就退出", "author": {"login": "ana"}, "comments": comments}
    _, [page] = imported("issues.json", (json.dumps([issue], ensure_ascii=False) + "\r\n").encode(encoding))
    assert (page.title, page.section("fix")) == (issue["title"], comments[0]["body"])


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b'{\n "cells": [{"metadata": {"title": "a"}}], "nbformat": 4}', "article.ipynb"),
        (b"<!DOCTYPE html><p>a", "article.html"),
        (b"PK\3\4", "article.docx"),
        (b"Title\n=====\n\n.. code-block:: sh\n\n   ls\n", "article.rst"),
        (b"# Title\n\n```json\n{}\n```", "article.md"),
    ],
)
def test_standard_input_is_told_by_its_content(data, name):
    assert read_stream(io.BytesIO(data)) == (name, data, None, False)


def test_an_export_may_be_larger_than_an_article_but_has_a_limit():
    start = b'[{"body": "'
    assert read_stream(io.BytesIO(start + b"a" * 3 * MIB)).is_export
    with pytest.raises(InvalidInputError, match="The export is over the limit of 100 MiB"):
        read_stream(io.BytesIO(start + b"a" * 100 * MIB))


def test_the_rows_of_a_table_become_articles_with_their_errors(imported):
    errors = ["Host key verification failed.", "Permission denied (publickey)."]
    table = "# Login\n\n| Error | Fix |\n| --- | --- |\n" + "".join(f"| {error} | Ask us. |\n" for error in errors)
    _, pages = imported("login.md", table, split=True)
    assert [(page.title, page.main_errors[0].message) for page in pages] == [(error, error) for error in errors]
