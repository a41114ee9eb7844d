import json
from base64 import b64encode

from faultbook._articles.parser import parse_page
from faultbook._sources.converters import convert

PICTURE = b"\x89PNG picture"
ENCODED = b64encode(PICTURE).decode()
ERROR = {"ename": "KeyError", "evalue": "'label'", "traceback": ["\x1b[0;31mKeyError\x1b[0m: 'label'"]}


def converted(*cells):
    return convert(json.dumps({"nbformat": 4, "nbformat_minor": 2, "metadata": {}, "cells": cells}).encode(), "a.ipynb")


def text(source, **more):
    return {"cell_type": "markdown", "source": source, **more}


def code(*outputs):
    return {"cell_type": "code", "source": ["row = {}\n", "row['label']"], "outputs": outputs}


def test_the_error_that_a_cell_raised_is_the_articles_error(knowledge):
    notebook = converted(text("# No label"), code({"output_type": "error", **ERROR}), text("## Fix\n\nName it."))
    assert "```python\nrow = {}\nrow['label']\n```\n\n```text\nKeyError: 'label'\n```" in notebook.markdown
    page = parse_page(notebook.markdown, "a.md", knowledge)
    assert (page.main_errors[0].type, page.section("fix")) == ("KeyError", "Name it.")


def test_an_error_without_a_traceback_is_stated():
    assert "KeyError: 'label'" in converted(code({"output_type": "error", **ERROR, "traceback": []})).markdown


def test_a_long_stream_keeps_its_start_and_end():
    streams = [{"output_type": "stream", "name": "stdout", "text": f"1%\rstep {step}\n"} for step in range(500)]
    notebook = converted(code(*streams))
    assert "```text\nstep 0\n" in notebook.markdown
    assert "step 19\n...\nstep 420\n" in notebook.markdown
    assert notebook.markdown.endswith("step 499\n```\n")
    assert [removal.what for removal in notebook.removed] == ["the middle of a long output"]


def test_images_leave_the_text():
    notebook = converted(
        text(
            f"![](attachment:a.png) ![](data:image/png;base64,{ENCODED})", attachments={"a.png": {"image/png": ENCODED}}
        ),
        code({"output_type": "display_data", "data": {"image/png": ENCODED, "text/plain": "<Figure>"}}),
    )
    [(name, data)] = notebook.images.items()
    assert (data, notebook.markdown.count(f"![]({name})")) == (PICTURE, 3)


def test_the_format_of_ipython_2_is_read():
    cells = [
        {"cell_type": "heading", "level": 1, "source": "No label", "metadata": {}},
        {"cell_type": "code", "input": "f()", "language": "python", "outputs": [{"output_type": "pyerr", **ERROR}]},
    ]
    old = {"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": [{"cells": cells}]}
    markdown = convert(json.dumps(old).encode(), "a.ipynb").markdown
    assert markdown == "# No label\n\n```python\nf()\n```\n\n```text\nKeyError: 'label'\n```\n"
