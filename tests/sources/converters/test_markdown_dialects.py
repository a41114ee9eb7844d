import pytest

from faultbook._base.paths import ARTICLES
from faultbook._sources.converters import convert


def markdown(text, name="a.md"):
    return convert(text.encode(), name).markdown.strip("\n")


@pytest.mark.parametrize(
    "text",
    [
        "# A\r\n\r\n% ls\r\n\r\nText  \r\n",
        "````md\r\n```{note}\r\nx\r\n```\r\n:::tip\r\n:::\r\n(a)=\r\n{ref}`a`\r\n````\r\n\r\n% ls\r\n",
        "```jsx\nimport Tabs from '@theme/Tabs';\n<Tip>\nx\n</Tip>\n```\n\n\n\nUse `<Tip>` and `</Tip>`.",
        "Shown:\n\n    :::tip\n    x\n    :::\n\nAnd:\n\n    <Tip>\n    x\n    </Tip>\n",
        "Set `${HOME}` or `{name}` to `x`, and ``{ref}`a` ``.\n\n% ls",
        "import os\nexport const=1\n\n<Error>\n<Code>Denied</Code>\n</Error>\n<Warning>\n\n\n{/* x */}",
        "<html><b>Logo</b></html>\n\n# Title",
        "<html></html>",
        "::: package.module\n\n:::tip\nNever closed.",
        "```{toctree}\nonly this\n```\n",
    ],
)
def test_ordinary_markdown_comes_out_as_it_went_in(text):
    converted = convert(text.encode(), "a.md")
    assert (converted.markdown, converted.keeps_lines) == (text, True)


def test_the_shipped_articles_are_ordinary():
    paths = sorted(ARTICLES.rglob("*.md"))
    assert paths
    assert [path for path in paths if not convert(path.read_bytes(), path.name).keeps_lines] == []


def test_plain_text_has_no_dialect():
    assert markdown(":::tip\nx\n:::", "a.txt") == ":::tip\nx\n:::"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("```{note}\nBack up.\n```", "!!! note\n\n    Back up."),
        (":::{tip} Back up.\n:::", "!!! tip\n\n    Back up."),
        (":::danger[Data loss]\nBack up.\n:::", '!!! danger "Data loss"\n\n    Back up.'),
        ("# FAQ\n\n::: details It hangs\nWait.\n:::", "# FAQ\n\n## It hangs\n\nWait."),
        ("```{code-block} sh\n:caption: Run\n\n% ls\n```", "**Run**\n\n```sh\n% ls\n```"),
        ("```{code-cell} python\n---\ntags: [a]\n---\nf()\n```", "```python\nf()\n```"),
        ("```{r}\nx <- 1\n```", "```r\nx <- 1\n```"),
        ("::::{tab-set}\n:::{tab-item} pip\n:sync: a\n```sh\nls\n```\n:::\n::::", "**pip**\n\n```sh\nls\n```"),
        ("1. Run:\n\n   ```{note}\n   Twice.\n   ```\n\n2. Done", "1. Run:\n\n   !!! note\n\n       Twice.\n\n2. Done"),
        ("Before\n:::{note}\nx\n:::\nAfter", "Before\n\n!!! note\n\n    x\n\nAfter"),
        ("# A\n\n```{eval-rst}\n.. rubric:: Fix\n\nCall :func:`f`.\n```", "# A\n\n**Fix**\n\nCall `f`."),
        ("% hidden\n\n(full)=\n# Disk\n\nSee {ref}`this <full>`, {class}`A`.", "# Disk {#full}\n\nSee this, `A`."),
        ("```{list-table}\n* - A\n  - B\n* - c\n  - d\n```", "| A | B |\n| --- | --- |\n| c | d |"),
        ("---\r\ntitle: A\r\n---\r\n\r\n:::tip\r\nx\r\n:::\r\n", "---\ntitle: A\n---\n\n!!! tip\n\n    x"),
        ("<Tip warning={true}>\n\nKill <PID>.\n\n</Tip>", "!!! warning\n\n    Kill <PID>."),
        ('<hfoptions id="a">\n<hfoption id="CLI">\n\nRun.\n\n</hfoption>\n</hfoptions>', "**CLI**\n\nRun."),
    ],
)
def test_a_dialect_is_recognised_in_markdown(written, expected):
    assert markdown(written) == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("import {\n  A,\n} from './a';\nexport const b = {\n  c: 1,\n};\n\n{/* one\ntwo */}\nText", "Text"),
        ("import the data first.\n\nexport PATH=/bin", "import the data first.\n\nexport PATH=/bin"),
        ('<Callout type="warning" title="Mind">Hot.</Callout>', '!!! warning "Mind"\n\n    Hot.'),
        ("Press <Kbd>Enter</Kbd> <Icon a={{b: 1}} />now, as <USER>.", "Press Enter now, as <USER>."),
        ('<CodeBlock language="sh">{`ls`}</CodeBlock>', "```sh\nls\n```"),
        ("1. Run:\n\n   <Note>\n     Twice.\n   </Note>", "1. Run:\n\n   !!! note\n\n       Twice."),
        ("```mdx-code-block\n<Tab title='A'>\n```\n\nText\n\n```mdx-code-block\n</Tab>\n```", "**A**\n\nText"),
        (
            '## Start\n<AccordionGroup>\n  <Accordion\n    title="a > b"\n  >\n    ```py\n    if a:\n\n\n        <B/>\n'
            "    ```\n  </Accordion>\n  <Accordion title={'Two'}>\n:::tip\nWait.\n:::\n"
            "  </Accordion>\n</AccordionGroup>",
            "## Start\n\n### a > b\n\n```py\nif a:\n\n\n    <B/>\n```\n\n### Two\n\n!!! tip\n\n    Wait.",
        ),
    ],
)
def test_mdx_loses_its_script_and_keeps_its_text(written, expected):
    assert markdown(written, "a.mdx") == expected


@pytest.mark.parametrize("fragment", [":::{note}\n", "<Tip>\n", "```{eval-rst}\n"])
def test_markdown_that_is_nested_without_end_is_still_read(fragment):
    assert "Last words" in markdown(fragment * 1000 + "Last words\n</Tip>")
