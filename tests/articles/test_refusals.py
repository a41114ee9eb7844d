import pytest

from faultbook._articles.drafts import draft
from faultbook._articles.html.render import render_article
from faultbook._articles.page import Page
from faultbook._articles.parser import parse_page
from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError
from faultbook._base.results.base import Environment
from faultbook._logs.reader_config import load_reader_config
from faultbook._sources.parse_files import StoredText, parse_all
from faultbook._storage.database.types import FileState

ERROR = "spool directory quota exceeded while rotating the ledger"
BODY = "# Ledger\n\n## Fix\n\n"
SPARSE_TABLE = "|h" * 200 + "|\n" + "|-" * 200 + "|\n" + "|x\n" * 60


def unfilled(language="en"):
    return draft(title=None, error_type="OSError", message=ERROR, environment=Environment(), language=language)


def with_front_matter(lines):
    return f"---\n{lines}\n---\n{BODY}Rotate."


REFUSED = {
    "`tags` at line 2, and again at line 4": with_front_matter("tags: [a]\nos: Linux\ntags: [b]"),
    "`title` at line 2, and again at line 3": with_front_matter("title: A\nTitle: B"),
    "`language` at line 2, and again at line 3": with_front_matter("lang: en\nlanguage: zh"),
    "`hardware` at line 3, and again at line 4": with_front_matter("env:\n  device: GPU\nhardware: CPU"),
    "aliases": with_front_matter(f"a: &a {'word ' * 100}\nwordings: [{'*a, ' * 100}]"),
    "table cells": BODY + SPARSE_TABLE,
    "nesting of its HTML": BODY + "<div>" * 150 + "deep" + "</div>" * 150,
    "length of its links": BODY + "[a]\n\n" * 200 + "[a]: https://example.org/" + "x" * 2000,
    "unfilled draft": unfilled(),
    "Write its root cause": unfilled("zh"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_new_file_is_refused_with_its_cause_but_a_stored_one_is_still_read(library, folder, settings, cause):
    (folder / "a.md").write_text(REFUSED[cause], encoding="utf-8")
    [refusal] = library.ingest([folder]).refused
    assert cause in refusal.cause

    task = StoredText(FileState("gone", "a.md", "", "", "a", "en"), REFUSED[cause], None)
    [[(_, outcome)]] = parse_all([task], 1, settings, load_reader_config())
    page = Page.model_validate_json(outcome.page.parsed)
    assert any(section.body for section in render_article(tuple(page.parts), page.layout).sections)
    assert not (page.is_unfilled_draft and page.errors)


def test_a_half_filled_draft_is_served_without_its_prompts(stock):
    library = stock({"a.md": unfilled().replace("<!-- Why does it happen? -->", "The spool is full.")})
    sections = library.catalogue.article("a", Audience()).sections
    assert (sections.root_cause, sections.fix) == ("The spool is full.", None)


def test_ordinary_tables_aliases_and_lists_of_labels_pass(knowledge):
    table = "|a|b|c|\n|-|-|-|\n" + "|1|2|3|\n" * 300 + "\n" + "<div>x</div>\n" * 200
    page = parse_page(with_front_matter("tags: &t [a]\ncategories: [b]\nx: *t") + "\n\n" + table, "a.md", knowledge)
    assert page.tags == ["a", "b"]


def test_a_record_that_aliases_blow_up_is_refused(knowledge):
    with pytest.raises(InvalidInputError, match="aliases"):
        parse_page(BODY, "a.md", knowledge, "format: 1\nruns: &a [*a]")
