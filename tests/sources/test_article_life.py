import os

import pytest
from fastapi.testclient import TestClient

from backends import on_each_database
from faultbook._base.audience import Audience
from faultbook._base.errors import NotFoundError
from faultbook._feedback.voting import Voter
from faultbook._library import Library
from faultbook._server.app import create_app
from released_databases import DUMPS, restore

READER = Audience()
TEMPLATE = (
    "# {}\n\n## Error\n\n`OSError: {}`\n\n## Fix\n\nOpen the console of the cluster, choose the job that failed, and "
    "follow the steps that are listed there. If that does not help, ask in the support channel and give the job's id."
)
DISK = TEMPLATE.format("The disk is full", "The checkpoint volume has no free inodes left.")


def slugs(library):
    return {item.slug for item in library.articles(READER).items}


def leads_to(library, slug):
    try:
        return library.article(slug, READER).slug
    except NotFoundError:
        return None


def rejections(library):
    return {each.slug: (each.rejected, each.fixed) for each in library.voting.rejections("en")}


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("满.md", DISK),
        ("disk.md", f"---\nslug: 满\n---\n{DISK}"),
        ("满.md", DISK.replace("The disk is full", "No inodes") + " Then delete old checkpoints."),
    ],
    ids=["moved", "new slug", "moved and edited"],
)
def test_an_old_address_redirects(stock, folder, path, text):
    stock({"disk.md": DISK})
    (folder / "disk.md").unlink()
    site = TestClient(create_app(stock({path: text})), follow_redirects=False)
    for area in ("/articles", "/api/v1/articles"):
        moved = site.get(f"{area}/disk?lang=zh")
        assert (moved.status_code, moved.headers["location"]) == (301, f"{area}/%E6%BB%A1?lang=zh")
        assert moved.headers["cache-control"] == "no-cache"


def test_another_article_from_the_same_template_is_no_rename(stock, folder):
    stock({"disk.md": DISK})
    (folder / "disk.md").unlink()
    assert leads_to(stock({"belt.md": TEMPLATE.format("The belt jams", "The belt is stuck.")}), "disk") is None


@on_each_database
def test_votes_and_addresses_follow_every_move_and_a_reader_still_counts_once(stock, folder):
    library = stock({"a.md": DISK})
    for reader in ("U1", "U2"):
        library.voting.cast("a", Voter(reader, ""), helpful=False)
    for old, new in ("ab", "bc", "ca", "ad"):
        (folder / f"{old}.md").rename(folder / f"{new}.md")
        assert library.ingest([folder]).renamed == 1
    library.voting.cast("b", Voter("U1", ""), helpful=True)
    assert rejections(library) == {"d": (1, 1)}

    stock({"b.md": "# Banana"})
    assert [leads_to(library, slug) for slug in "abc"] == ["d", "b", "d"]
    (folder / "b.md").unlink()
    assert leads_to(stock({}), "b") is None


def test_votes_are_swapped_with_the_slugs(stock):
    library = stock({"a.md": "---\nslug: one\n---\n# A", "b.md": "---\nslug: two\n---\n# B"})
    library.voting.cast("one", Voter("U1", ""), helpful=False)
    stock({"a.md": "---\nslug: two\n---\n# A", "b.md": "---\nslug: one\n---\n# B"})
    assert rejections(library) == {"two": (1, 0)}


def test_an_article_stays_where_one_of_its_languages_does(stock, folder):
    library = stock({"a.en.md": DISK, "a.zh.md": "# 磁盘已满"})
    library.voting.cast("a", Voter("U1", ""), helpful=False)
    (folder / "a.zh.md").rename(folder / "b.zh.md")
    assert (leads_to(stock({}), "a"), rejections(library)) == ("a", {"a": (1, 0)})


@pytest.mark.parametrize("text", ["", " \r\n", "\ufeff", "---\ntags: a\n---\n", f"---\r\nDraft: Yes\r\n---\r\n{DISK}"])
def test_a_draft_or_an_emptied_file_is_withdrawn_until_it_is_written(stock, folder, text):
    library = stock({"disk.md": DISK})
    report = library.ingest([write(folder, {"disk.md": text})])
    assert (report.refused, report.withdrawn, report.removed, slugs(library)) == ([], [folder / "disk.md"], 1, set())
    assert slugs(stock({"disk.md": DISK})) == {"disk"}


def test_a_draft_is_not_served_as_a_linked_file_either(stock):
    library = stock({"a.md": "# A\n\n[Soon](soon.md)", "soon.md": f"---\ndraft: true\n---\n{DISK}"})
    site = TestClient(create_app(library))
    assert "path=soon.md" not in site.get("/articles/a").text
    assert site.get("/articles/a/file?language=en&path=soon.md").status_code == 404


def test_the_last_releases_pages_get_their_dates_and_its_draft_stays_until_the_next_ingest(settings, tmp_path):
    [dump] = [dump for dump in DUMPS if dump.stem == "0006"]
    folder = write(
        tmp_path / "runbooks", {"tape.md": "---\ndraft: true\nowner: Storage team\n---\n# The tape robot stalls\n"}
    )
    (tmp_path / dump.name).write_text(dump.read_text("utf-8").replace("/srv/runbooks", str(folder)), "utf-8")
    restore(tmp_path / dump.name, settings)
    with Library(settings) as library:
        library.prepare()
        assert library.article("tape", READER).updated.isoformat() == "2026-12-30T00:09:44+00:00"
        assert [(each.name, each.articles) for each in library.source_states().items] == [(str(folder), 2)]
        assert library.ingest([folder]).withdrawn == [folder / "tape.md"]


def test_the_owner_and_the_last_change_of_content_are_shown(library, folder):
    write(folder, {"disk.md": "---\nowner: <b>Storage</b>\n---\n# Disk"})
    for seconds in (1_700_000_000, 1_800_000_000):
        os.utime(folder / "disk.md", (seconds, seconds))
        library.ingest([folder])
    site = TestClient(create_app(library))
    article, page = site.get("/api/v1/articles/disk").json(), site.get("/articles/disk").text
    assert (article["owner"], article["updated"]) == ("<b>Storage</b>", "2023-11-14T22:13:20Z")
    assert "Updated 2023-11-14" in page
    assert "Owner: &lt;b&gt;Storage" in page


def test_each_source_may_have_a_readme_and_keeps_its_slug(library, tmp_path):
    first, second, third = (write(tmp_path / name / "docs", {"README.md": f"# {name}"}) for name in "abc")
    assert library.ingest([first, second, third]).refused == []
    [hashed] = slugs(library) - {"README", "docs-README"}
    assert library.article(hashed, READER).title == "c"

    library.forget(first)
    library.ingest([write(second, {"README.md": "# Changed", "README.zh.md": "# 说明"})])
    assert slugs(library) == {"docs-README", hashed}
    assert library.article("docs-README", READER).languages == ["en", "zh"]


def test_a_moved_folder_is_not_loaded_twice_and_keeps_its_addresses(library, tmp_path):
    library.ingest([write(tmp_path / "old", {"disk.md": DISK, "README.md": "# Ours"})])
    new = (tmp_path / "old").rename(tmp_path / "new")
    assert [refusal.path for refusal in library.ingest([new]).refused] == [new / "disk.md"]
    library.forget(tmp_path / "old")
    library.ingest([new])
    assert [leads_to(library, slug) for slug in ("disk", "README")] == ["disk", "new-README"]


def test_a_repository_gives_way_on_any_name_but_a_stated_slug_is_refused(stock, remote):
    library = stock({"disk.md": DISK, "tape.md": "# Tape"})
    [refusal] = library.ingest(
        [remote.commit({"disk.md": "# Disk", "tape.md": "---\nslug: tape\n---\n# T"}).at()]
    ).refused
    assert (refusal.path, slugs(library)) == (f"{remote.url}#:tape.md", {"disk", "tape", "handbook-disk"})
