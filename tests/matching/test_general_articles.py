import pytest

from faultbook._base.audience import Audience

GENERAL = """---
any_subject: true
wordings:
  - "ModuleNotFoundError: No module named '<module>'"
  - "ImportError: <library>: cannot open shared object file: No such file or directory"
  - "AttributeError: module '<module>' has no attribute '<name>'"
---
# Something is missing

## Fix

Install it.

```sh fix
pip install quokka
```

| Subject | What to do |
| --- | --- |
| `cv2` | Run `pip install opencv-python`. |
| `google`, `libGL.so` | Wide. |
| `google.protobuf` | Narrow \\| one. |
| `numpy.float` | Write `float`. |
"""
SPECIFIC = "# No YAML\n\n## Error\n\n```\nModuleNotFoundError: No module named 'yaml'\n```\n\n## Fix\n\nUse our image."


@pytest.fixture
def match(stock):
    library = stock({"general.md": GENERAL, "yaml.md": SPECIFIC})
    return lambda text: library.match(text, Audience())


def test_the_answer_leads_with_the_row_for_the_readers_subject_or_the_general_steps(match):
    expected = {
        "ModuleNotFoundError: No module named 'cv2'": "`cv2`: Run `pip install opencv-python`.\n\n",
        "ModuleNotFoundError: No module named 'google.protobuf.pyext'": "`google.protobuf`: Narrow | one.\n\n",
        "ImportError: libGL.so.1: cannot open shared object file: No such file or directory": "`libGL.so`: Wide.\n\n",
        "AttributeError: module 'numpy' has no attribute 'float'": "`numpy.float`: Write `float`.\n\n",
        "AttributeError: module 'cv2' has no attribute 'aruco'": "",
        "ModuleNotFoundError: No module named 'cv2_evil'": "",
    }
    for error, row in expected.items():
        result = match(error)
        assert (result.verdict, result.matches[0].fix) == ("match", f"{row}Install it."), error
        assert "evil" not in result.reply


def test_an_article_on_a_whole_class_is_offered_but_is_never_sure(stock):
    article = "---\nany_subject: true\nwordings: [\"KeyError: '<key>'\"]\n---\n# KeyError\n\n## Fix\n\nList the keys."
    library = stock({"keys.md": article, "yaml.md": SPECIFIC})
    results = [library.match(error, Audience()) for error in ("KeyError: 'quokka'", "ValueError: 'quokka'")]

    assert [(each.verdict, [match.slug for match in each.matches]) for each in results] == [
        ("possible", ["keys"]),
        ("none", []),
    ]


def test_an_article_about_that_very_subject_comes_first(match):
    assert [each.slug for each in match("ModuleNotFoundError: No module named 'yaml'").matches] == ["yaml", "general"]


def test_a_commonplace_error_is_offered_the_article_whose_placeholder_it_fits(stock):
    wording = "OSError: [Errno 22] Invalid argument: '<path>'"
    library = stock({"escapes.md": f'---\nwordings: ["{wording}"]\n---\n# Backslashes\n\n## Fix\n\nDouble them.'})

    answer = library.match(wording.replace("<path>", "D:/data/a.txt"), Audience(), record=False)

    assert (answer.verdict, [each.slug for each in answer.matches]) == ("possible", ["escapes"])


def test_a_code_in_a_wording_is_one_of_the_articles_own(stock):
    front = "wordings: ['E40020: Failed to import Python module <name>.']"
    library = stock({"tbe.md": f"---\n{front}\n---\n# Imports\n\n## Error\n```\nEC0010: No TBE was found.\n```"})

    assert library.match("E40020: Failed to import Python module scipy.", Audience(), record=False).verdict == "match"


def test_an_example_in_a_general_article_makes_no_error_of_an_ordinary_line(stock):
    library = stock({"key.md": "---\nany_subject: true\n---\n# No such key\n\n## Error\n\n```\nKeyError: 'epoch'\n```"})
    assert library.match("epoch 1\nKilled", Audience()).cause.message == "Killed"
