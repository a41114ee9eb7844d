import os
import shutil

import pytest

from backends import on_each_stack
from faultbook._base.audience import Audience
from faultbook._base.errors import NotFoundError
from faultbook._base.limits import ARTICLE_BYTES
from faultbook._library import Library

pytestmark = on_each_stack

READER = Audience()


def titles(library):
    return {item.slug: item.title for item in library.articles(READER, limit=100).items}


def found(library, words):
    return [hit.slug for hit in library.search(words, READER).hits]


def test_adds_edits_renames_and_removals_reach_the_database_and_the_index(stock, folder):
    library = stock({"a.md": "# Apple", "b.md": "# Banana", "c.md": "# Cherry", "d.md": "# Damson"})
    (folder / "a.md").write_text("# Apricot")
    (folder / "b.md").rename(folder / "yellow.md")
    (folder / "c.md").unlink()
    (folder / "e.md").write_text("# Elder")
    os.utime(folder / "d.md", (0, 0))

    report = library.ingest([folder])

    assert (report.added, report.updated, report.renamed, report.removed, report.unchanged) == (1, 1, 1, 1, 1)
    assert titles(library) == {"a": "Apricot", "d": "Damson", "e": "Elder", "yellow": "Banana"}
    assert [found(library, word) for word in ("apple", "apricot", "banana", "cherry")] == [[], ["a"], ["yellow"], []]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"---\ntitle: a: b: c\n---\n", "front matter is broken at line 2", id="front matter"),
        pytest.param(b"---\ntitle: Open\n", "no closing", id="unclosed front matter"),
        pytest.param(b"---\naffects: soon\n---\n# A", "not a version range", id="affects"),
        pytest.param(b"---\nslug: other\n---\n# A", "other.md", id="slug"),
        pytest.param(b"x" * (ARTICLE_BYTES + 1), "2 MiB", id="size"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text", id="binary"),
    ],
)
def test_a_bad_file_is_named_and_keeps_its_last_good_version(stock, folder, content, cause):
    library = stock({"a.md": "# Good", "other.md": "# Other"})
    (folder / "a.md").write_bytes(content)
    (folder / "new.md").write_text("# New")

    (refusal,) = library.ingest([folder]).refused

    assert refusal.path == folder / "a.md"
    assert cause in refusal.cause
    assert titles(library) == {"a": "Good", "new": "New", "other": "Other"}


@pytest.mark.parametrize("remains", [False, True], ids=["missing", "empty"])
def test_a_vanished_source_is_refused_not_mirrored(stock, folder, remains):
    library = stock({"a.md": "# Apple"})
    shutil.rmtree(folder)
    if remains:
        folder.mkdir()
    assert [refusal.path for refusal in library.ingest([folder]).refused] == [folder]
    assert found(library, "apple") == ["a"]


def test_one_folder_never_removes_anothers_articles_until_it_is_forgotten(stock, folder, tmp_path):
    library = stock({"a.md": "# Apple"})
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "b.md").write_text("# Banana")
    library.ingest([tmp_path / "more"])
    assert titles(library).keys() == {"a", "b"}

    assert library.forget(folder) == 1
    assert found(library, "") == ["b"]
    with pytest.raises(NotFoundError):
        library.forget(folder)


def test_two_languages_are_one_article(stock):
    library = stock({"guides/disk.en.md": "# Disk full", "guides/disk.zh.md": "# 磁盘已满"})
    assert titles(library) == {"guides-disk": "Disk full"}
    assert library.article("guides-disk", Audience("zh")).title == "磁盘已满"


def test_two_files_may_swap_slugs(stock):
    stock({"a.md": "---\nslug: one\n---\n# A", "b.md": "---\nslug: two\n---\n# B"})
    library = stock({"a.md": "---\nslug: two\n---\n# A", "b.md": "---\nslug: one\n---\n# B"})
    assert titles(library) == {"one": "B", "two": "A"}


def test_a_large_folder_is_read_on_several_cores_with_progress(library, folder):
    for number in range(650):
        (folder / f"{number}.md").write_text(f"# Case {number}")
    (folder / "bad.md").write_bytes(b"\0")
    steps = []
    report = library.ingest([folder], lambda *step: steps.append(step))
    assert (report.added, len(report.refused), steps[-1]) == (650, 1, (651, 651))
    assert found(library, "649") == ["649"]


def test_a_new_glossary_applies_to_articles_whose_folder_is_gone(stock, folder, settings, tmp_path):
    stock({"a.md": "# 炼丹炉过热"})
    shutil.rmtree(folder)
    (tmp_path / "terms.txt").write_text("crucible | 炼丹炉", encoding="utf-8")
    with Library(settings.model_copy(update={"glossary": tmp_path / "terms.txt"})) as library:
        library.prepare()
        assert found(library, "crucible") == ["a"]
