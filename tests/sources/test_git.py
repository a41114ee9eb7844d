import json
import re
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from fastapi.testclient import TestClient

from backends import on_each_database
from faultbook._base.audience import Audience
from faultbook._base.errors import NotFoundError
from faultbook._server.app import create_app
from faultbook._sources.git.addresses import GitAddress
from faultbook._sources.git.copies import Copy
from platforms import posix_only
from repositories import Repository, hosted
from waiting import eventually

FILES = {
    "docs/disk.md": "# Disk\n\n![Use](../figures/use.png)",
    "figures/use.png": "picture",
    "other/tape.md": "# Tape",
}


def titles(library):
    return {item.slug: item.title for item in library.articles(Audience()).items}


def state(library):
    [only] = library.source_states().items
    return only


def picture(library):
    return library.catalogue.linked_files("disk", "en").image("../figures/use.png").read_text()


@on_each_database
def test_a_subfolder_is_followed_from_commit_to_commit(library, remote):
    library.ingest([remote.commit(FILES | {"docs/old.md": "# Old", "docs/same.md": "# Same"}).at("docs")])
    remote.commit({"docs/old.md": None}).commit({"docs/disk.md": "# Disk full"}, date="2025-01-02T00:00:00Z")

    report = library.ingest([remote.at("docs")])

    assert (report.updated, report.removed, report.unchanged, report.rewritten) == (1, 1, 1, [])
    assert titles(library) == {"disk": "Disk full", "same": "Same"}
    assert [library.article(slug, Audience()).updated.year for slug in ("disk", "same")] == [2025, 2024]
    assert (state(library).branch, state(library).articles, state(library).problem) == ("main", 2, None)


def test_pages_link_across_the_repository_and_to_their_files_on_the_web(library, remote, git_config):
    remote.commit(FILES | {"docs/a b.md": "# Links\n\n[Tape](../other/tape.md) ![Use](/figures/use.png)"})
    git_config.write_text(f'[url "{remote.url}"]\ninsteadOf = https://gitlab.example/team/kb.git')
    address = GitAddress.parse("https://gitlab.example/team/kb.git")
    library.ingest([address.at(subfolder="docs"), address.at(subfolder="other")])
    site = TestClient(create_app(library))

    page, file_url = site.get("/articles/a b").text, "https://gitlab.example/team/kb/-/blob/main/docs/a%20b.md"

    assert 'href="/articles/tape"' in page
    assert site.get(unescape(re.search(r'src="(/articles/[^"]+)', page)[1])).text == picture(library) == "picture"
    assert f'href="{file_url}"' in page
    assert site.get("/api/v1/articles/a b").json()["file_url"] == file_url


def test_a_single_file_can_be_a_source(library, remote):
    library.ingest([remote.commit(FILES | {"docs/disk.mdx": "# Other", "docs/more.md": "# More"}).at("docs/disk.md")])
    assert (titles(library), picture(library)) == ({"disk": "Disk"}, "picture")


def test_a_branch_or_a_tag_can_be_named_and_another_spelling_is_the_same_source(library, remote, settings):
    remote.commit({"a.md": "# One"}).git("tag", "--annotate", "--message=First", "v1")
    library.ingest([remote.commit({"a.md": "# Two"}).at()])
    library.ingest([GitAddress.parse(f"{remote.url}/.git#main"), remote.at(branch="v1")])
    assert library.ingest([remote.at(branch="v1")]).unchanged == 1
    assert titles(library) == {"a": "Two", "handbook-a": "One"}
    assert len(list(settings.data_dir.glob("git/*/files"))) == 2

    assert [library.forget(remote.at(branch="v1")), library.forget(remote.at())] == [1, 1]
    assert (library.sources(), list(settings.data_dir.glob("git/*/files"))) == ([], [])
    with pytest.raises(NotFoundError):
        library.forget(remote.at())


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda remote: remote.folder.rename(remote.folder.with_name("away")), "not appear to be a git repository"),
        (lambda remote: remote.git("branch", "--move", "trunk"), 'no branch "main"'),
        (lambda remote: remote.commit({"docs/disk.md": None, "docs/use.png": None}), "has no docs."),
    ],
    ids=["away", "branch", "subfolder"],
)
def test_a_remote_that_has_lost_something_loses_nothing_here(library, remote, mishap, cause):
    address = remote.commit({"docs/disk.md": "# Disk\n\n![Use](use.png)", "docs/use.png": "x"}).at("docs", "main")
    library.ingest([address])
    mishap(remote)

    [refusal] = library.ingest([address]).refused

    assert cause in refusal.cause
    assert cause in state(library).problem
    assert library.catalogue.linked_files("disk", "en").image("use.png").exists()


def test_an_address_that_never_worked_is_not_remembered(library, remote, settings):
    assert len(library.ingest([remote.commit(FILES).at("dcos")]).refused) == 1
    assert (library.sources(), list(settings.data_dir.glob("git/*/files"))) == ([], [])


@pytest.mark.parametrize("configured", [{"git_timeout": 1}])
def test_a_silent_remote_is_given_up_and_waited_for_without_the_writers_lock(library, git_config):
    with socket.create_server(("127.0.0.1", 0)) as silent, ThreadPoolExecutor() as pool:
        slow = pool.submit(library.ingest, [GitAddress.parse(f"http://127.0.0.1:{silent.getsockname()[1]}/docs")])
        with silent.accept()[0] as connection:
            with library._database.writer_lock():
                assert not slow.done()
            assert "within 1 s" in slow.result().refused[0].cause
            # The request ends only if no child of git lives on.
            assert connection.makefile().read().startswith("GET")


def test_a_force_push_is_followed_and_noted(library, remote):
    library.ingest([remote.commit({"a.md": "# One"}).commit({"b.md": "# Two"}).at()])
    remote.commit({"b.md": "# Three"}, "--amend")
    assert library.ingest([remote.at()]).rewritten == [remote.url]
    assert titles(library) == {"a": "One", "b": "Three"}
    assert state(library).rewritten


@pytest.mark.parametrize(
    "damage",
    [
        lambda copy: shutil.rmtree(copy),
        lambda copy: shutil.rmtree(copy / "files"),
        lambda copy: (copy / "files/figures/use.png").write_text("scribbled on"),
        lambda copy: (copy / "git/HEAD").write_text("junk"),
        lambda copy: (copy / "git/index.lock").touch(),
    ],
    ids=["all", "files", "a file", "HEAD", "a lock"],
)
def test_a_damaged_copy_is_made_whole(library, remote, settings, damage):
    library.ingest([remote.commit(FILES).at("docs")])
    damage(Copy.of(remote.at(), settings.data_dir).folder)
    report = library.ingest([remote.at("docs")])
    assert (report.refused, report.unchanged, picture(library)) == ([], 1, "picture")


def test_a_server_fetches_a_lost_copy_when_it_starts(library, remote, settings):
    library.ingest([remote.commit(FILES).at("docs")])
    shutil.rmtree(settings.data_dir / "git")
    with library.keep_current():
        assert eventually(Copy.of(remote.at(), settings.data_dir).files.exists)


def test_several_syncs_share_one_copy(library, remote):
    remote.commit(FILES)
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(library.ingest, [[remote.at("docs")], [remote.at("other")], [remote.at("docs")]]))
    assert [report.refused for report in reports] == [[], [], []]
    assert titles(library).keys() == {"disk", "tape"}


def test_a_background_sync_does_not_bring_back_a_forgotten_repository(library, remote):
    library._ingester.ingest([remote.commit(FILES).at()], adds_sources=False)
    assert library.sources() == []


@posix_only
def test_links_are_followed_only_inside_the_repository(library, remote, tmp_path):
    (tmp_path / "private.md").write_text("# Private")
    links = {"in.md": ".hidden/a.md", "out.md": tmp_path / "private.md", "git.md": "../git/HEAD", "up": tmp_path}
    for name, target in (links | {"b.verified.yaml": tmp_path / "private.md"}).items():
        (remote.folder / name).symlink_to(target)
    remote.commit({".hidden/a.md": "# One", "b.md": "# B", "c.md": "# C\n\n[a](up/private.md) [b](out.md)"})

    refused = library.ingest([remote.at()]).refused
    library.ingest([remote.commit({".hidden/a.md": "# Two"}).at()])

    assert ["outside the repository" in refusal.cause for refusal in refused] == [True] * 3
    assert titles(library) == {"in": "Two", "c": "C"}
    assert not any(map(library.catalogue.linked_files("c", "en").exists, ("up/private.md", "out.md")))


@posix_only
def test_no_filter_hook_or_submodule_is_run(library, remote, git_config, tmp_path, monkeypatch):
    (tmp_path / "hooks").mkdir()
    for name in ("post-checkout", "post-index-change", "reference-transaction"):
        (tmp_path / "hooks" / name).write_text(f"#!/bin/sh\ntouch {tmp_path}/ran")
        (tmp_path / "hooks" / name).chmod(0o755)
    Repository(remote.folder / "inner").commit({"b.md": "# Inner"})
    remote.commit({"a.md": "# Apple", ".gitattributes": "*.md filter=mark"})
    git_config.write_text(f'[core]\nhooksPath = {tmp_path}/hooks\n[filter "mark"]\nsmudge = touch {tmp_path}/ran')
    # As when a repository's own hook runs the ingest.
    monkeypatch.setenv("GIT_INDEX_FILE", str(tmp_path / "ran"))

    library.ingest([remote.at()])

    assert titles(library) == {"a": "Apple"}
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(("typed", "login"), [("bot:s3cret%40x", "bot:s3cret@x"), ("s3cret", "s3cret:")])
def test_a_typed_login_serves_once_and_is_neither_stored_nor_shown(library, remote, git_config, tmp_path, typed, login):
    git_config.write_text(f"[credential]\nhelper = store --file {(tmp_path / 'logins').as_posix()}")
    with hosted(remote.commit(FILES), login) as place:
        logins = (f"{typed}@", "", "bot:s3cret-2@")
        reports = [library.ingest([GitAddress.parse(f"http://{each}{place}")]) for each in logins]

    assert [(report.added, len(report.refused)) for report in reports] == [(2, 0), (0, 1), (0, 1)]
    assert "Who is" in state(library).problem
    assert "s3cret" not in repr(reports)
    assert [path for path in tmp_path.rglob("*") if path.is_file() and b"s3cret" in path.read_bytes()] == []


def test_gits_own_credentials_are_used(library, remote, git_config, tmp_path):
    git_config.write_text(f"[credential]\nhelper = store --file {(tmp_path / 'logins').as_posix()}")
    with hosted(remote.commit(FILES), "bot:s3cret") as place:
        (tmp_path / "logins").write_text(f"http://bot:s3cret@{place.partition('/')[0]}\n")
        assert library.ingest([GitAddress.parse(f"http://bot@{place}")]).added == 2


def test_without_git_the_remedy_is_named(library, remote, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Install git" in library.ingest([remote.at()]).refused[0].cause


def test_the_commands_add_list_and_forget_a_repository(faultbook, remote):
    assert faultbook("ingest", remote.commit(FILES).url, "--path", "docs", "--path", "other/").returncode == 0
    remote.folder.rename(remote.folder.with_name("away"))
    assert faultbook("ingest", remote.url, "--path", "docs").returncode == 1
    assert "The last sync failed" in faultbook("sources").stdout
    assert faultbook("forget", remote.url, "--path", "docs").stdout == "1 removed.\n"
    [listed] = json.loads(faultbook("sources", "--json").stdout)["items"]
    assert (listed["name"], listed["kind"], listed["articles"]) == (f"{remote.url}#:other", "git", 1)


def test_a_watching_server_starts_without_its_remote_and_polls_until_it_is_back(library, remote, serve, http):
    library.ingest([remote.commit(FILES).at()])
    away = remote.commit({"new.md": "# New"}).folder.rename(remote.folder.with_name("away"))
    server, site = serve("--watch", FAULTBOOK_GIT_INTERVAL="1")
    server.wait_for(lambda: "Refused" in server.stderr)
    away.rename(remote.folder)
    assert server.wait_for(lambda: http.get(f"{site}/articles/new").is_success)
