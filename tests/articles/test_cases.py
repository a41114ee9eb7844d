"""However a page marks its cases, each has its own error and its own answer."""

import pytest

from faultbook._articles.parser import parse_page

ERRORS = ["OSError: The checkpoint volume has no free inodes left.", "KeyError: 'label' is not among the columns"]
FIXES = ["Delete the old snapshots.", "Rename the column in the manifest."]
TITLES = ["Saving stops", "Loading stops"]
LOG = "```text\n{error}\n```"
STYLES = {
    "headings": f"## {{title}}\n\n### Error\n\n{LOG}\n\n### Fix\n\n{{fix}}",
    "top headings": f"# {{title}}\n\n{LOG}\n\n{{fix}}",
    "deep headings in groups": f"## Group of {{title}}\n\n#### {{title}}\n\n{LOG}\n\n{{fix}}",
    "sections beside their case": f"## {{title}}\n\n{LOG}\n\n## Solution\n\n{{fix}}",
    "sections alone": f"## Problem\n\n{LOG}\n\n## Solution\n\n{{fix}}",
    "errors as headings": "### `{error}`\n\n{fix}",
    "bold questions": f"**{{title}}, why?**\n\n{LOG}\n\n{{fix}}",
    "questions in a font": "<font size=3>**Q: What does `{error}` mean?**</font>\n\nA: {fix}\n\n<br/>",
    "questions and answers": "Q: What does `{error}` mean?\nA: {fix}",
    "bold titles": f"**{{title}}**\n\n{LOG}\n\n{{fix}}",
    "rules": f"{{title}} with this:\n\n{LOG}\n\n{{fix}}\n\n---",
    "labels on lines": "## {title}\n\nSymptoms:\n\n- `{error}`\n\nActions:\n\n1. {fix}",
    "labels in lines": "问题现象：运行时报错 `{error}`\n\n解决方法：{fix}",
    "labels in a list": "## {title}\n\n- **Observation**: `{error}`\n- **Mitigations and Workarounds**: {fix}",
    "details": f"<details>\n<summary>{{title}}</summary>\n\n{LOG}\n\n{{fix}}\n</details>",
    "admonitions": '??? question "{title}"\n\n    ```text\n    {error}\n    ```\n\n    {fix}',
    "list items": "- `{error}`\n\n    {fix}",
    "list items in quotation marks": '- "{error}"\n\n  {fix}',
    "quotations": "> {error}\n\n{fix}",
}


def page_in(style, title="# Notes\n\n"):
    cases = zip(TITLES, ERRORS, FIXES, strict=True)
    return title + "\n\n".join(STYLES[style].format(title=title, error=error, fix=fix) for title, error, fix in cases)


def assert_each_has_its_own(page):
    assert len(page.cases) == 2
    for case, error, fix, other in zip(page.cases, ERRORS, FIXES, FIXES[::-1], strict=True):
        assert [f"{each.type}: {each.message}" for each in case.main_errors] == [error]
        assert fix in case.fix
        assert other not in case.fix
        assert "```" not in case.fix
        assert "details>" not in case.fix


@pytest.mark.parametrize("title", ["# Notes\n\n", "", "---\ntitle: Notes\n---\n\n"])
@pytest.mark.parametrize("style", STYLES)
def test_each_case_has_its_own_error_fix_and_anchor(style, title, knowledge):
    page = parse_page(page_in(style, title), "notes.md", knowledge)
    assert_each_has_its_own(page)
    anchors = [part.anchor for part in page.parts]
    second = anchors.index(page.cases[1].place.anchor)
    assert anchors.index(page.cases[0].place.anchor) < second
    assert [FIXES[1] in "".join(part.markdown for part in half) for half in (page.parts[:second], page.parts)] == [
        False,
        True,
    ]


def test_each_row_of_a_table_of_errors_is_a_case(knowledge):
    rows = "".join(f"| `{error}` | Bad luck. | {fix} |\n" for error, fix in zip(ERRORS, FIXES, strict=True))
    page = parse_page(f"# Notes\n\n| Error | Cause | Solution |\n| --- | --- | --- |\n{rows}", "notes.md", knowledge)
    assert_each_has_its_own(page)
    assert page.cases[0].section("root_cause") == "Bad luck."


def test_each_failing_cell_of_a_notebook_is_answered_by_what_follows_it(knowledge):
    cells = (f"```python\nrun()\n```\n\n{LOG.format(error=e)}\n\n{fix}" for e, fix in zip(ERRORS, FIXES, strict=True))
    page = parse_page("# Notes\n\n" + "\n\n".join(cells), "notes.md", knowledge)
    assert [[fix in case.fix for fix in FIXES] for case in page.cases] == [[True, False], [False, True]]


FIRST, SECOND = (LOG.format(error=error) for error in ERRORS)
ONE_CASE = {
    "numbered causes": f"## Symptoms\n\n{FIRST}\n\n## Cause 1: Snapshots\n\nMany.\n\n### Solution: Prune\n\n{FIXES[0]}"
    f"\n\n## Cause 2: Names\n\nWrong.\n\n### Solution: Rename\n\n{FIXES[1]}",
    "causes as headings": f"{FIRST}\n\n## Snapshots\n\n**Fix:** {FIXES[0]}\n\n## Names\n\n**Fix:** {FIXES[1]}",
    "causes between rules": f"{FIRST}\n\n原因一：快照太多\n\n解决方法：{FIXES[0]}\n\n---"
    f"\n\n原因二：列名\n\n解决方法：{FIXES[1]}",
    "a story": f"## At first\n\n{FIRST}\n\n## After a restart\n\n{SECOND}\n\n## Solution\n\n{FIXES[0]} {FIXES[1]}",
    "steps": f"{FIRST}\n\n1. On `mount failed with code 3`:\n\n   {FIXES[0]}"
    f"\n2. On `could not open the manifest`:\n\n   {FIXES[1]}",
    "two logs and one answer": f"You see one of these:\n\n- First\n\n{FIRST}"
    f"\n\n- Second\n\n{SECOND}\n\n{FIXES[0]} {FIXES[1]}",
}


@pytest.mark.parametrize("name", ONE_CASE)
def test_one_error_with_several_causes_or_steps_stays_one_case(name, knowledge):
    page = parse_page(f"# Saving stops\n\n{ONE_CASE[name]}", "notes.md", knowledge)
    assert page.cases == []
    assert all(fix in page.fix for fix in FIXES)


def test_several_causes_keep_their_names(knowledge):
    page = parse_page(f"# Saving stops\n\n{ONE_CASE['numbered causes']}", "notes.md", knowledge)
    assert page.section("root_cause") == "### Cause 1: Snapshots\n\nMany.\n\n### Cause 2: Names\n\nWrong."


def test_every_section_of_a_troubleshooting_page_is_a_case_though_one_alone_quotes_an_error(knowledge):
    page = parse_page(f"# Troubleshooting\n\n## Disks\n\n{FIRST}\n\n{FIXES[0]}\n\n## Speed\n\nWait.", "a.md", knowledge)
    assert [(case.title, case.fix) for case in page.cases] == [
        ("Disks", FIXES[0]),
        ("Speed", "Wait."),
    ]


@pytest.mark.parametrize(
    "quoted",
    [
        "It prints this error:\n\n```\nquota: ERR wrong number of volumes for 'snap'\n```",
        "It prints this error:\n\n> quota: ERR wrong number of volumes for 'snap'",
        "It fails with “quota: ERR wrong number of volumes for 'snap'”.",
    ],
)
def test_what_a_case_calls_its_error_is_one_though_no_reader_would_know_it(quoted, knowledge):
    page = parse_page(f"# FAQ\n\n## Snapshots\n\n{quoted}\n\nUpgrade.\n\n## Speed\n\nWait.", "a.md", knowledge)
    assert [error.message for error in page.cases[0].main_errors] == ["quota: ERR wrong number of volumes for 'snap'"]


def test_a_case_has_the_link_definitions_that_it_uses(knowledge):
    page = parse_page(
        "# FAQ\n\n## Who?\n\nSee [it].\n\n## How?\n\nSo.\n\n[it]: https://example.org/", "a.md", knowledge
    )
    assert [case.fix for case in page.cases] == ["See [it].\n\n[it]: https://example.org/", "So."]


def test_a_quoted_error_is_no_label(knowledge):
    page = parse_page('# Links\n\n- "error: cannot reach the peer"\n\n  Wait.', "a.md", knowledge)
    assert [part.markdown for part in page.parts] == ['- "error: cannot reach the peer"\n\n  Wait.']


def test_a_table_of_contents_is_no_case_and_a_title_has_no_markup(knowledge):
    text = "# FAQ\n\n## Contents\n\n- [Who?](#who)\n\n## Who says *no* to `a*b*`?\n\nWe do.\n\n## When?\n\nNow."
    assert [case.title for case in parse_page(text, "a.md", knowledge).cases] == ["Who says no to a*b*?", "When?"]
