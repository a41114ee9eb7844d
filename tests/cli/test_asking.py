import json
import subprocess
import sys

import pytest

from faultbook import __version__
from faultbook._base.audience import Audience
from faultbook._base.limits import PASTE_BYTES

SLUG = "mirrorpad-paddings-none"
ERROR = "ValueError: For 'MirrorPad', paddings must be a Tensor with type of int64, but got None."


def test_version(faultbook):
    assert faultbook("--version").stdout == f"faultbook {__version__}\n"


def test_help_imports_nothing_heavy():
    script = "import sys, faultbook._cli; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"fastapi", "sqlalchemy", "whoosh", "rjieba", "uvicorn"}.isdisjoint(imported)


def test_a_match_imports_nothing_that_only_other_commands_need(sample_ingested, environment):
    command = [sys.executable, "-X", "importtime", "-m", "faultbook", "match"]
    done = subprocess.run(command, input=ERROR, env=environment, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    assert "whoosh" in imported
    assert imported.isdisjoint(["alembic", "bs4", "fastapi", "pygments", "rich", "rjieba", "sqlalchemy.orm"])
    assert imported.isdisjoint(["numpy", "torch", "sentence_transformers"])


def test_a_first_match_loads_the_shipped_articles_and_prints_the_fix(faultbook):
    done = faultbook("match", stdin=ERROR)
    assert done.returncode == 0
    assert done.stdout.startswith(f"Cause (line 1)\n  {ERROR}\n\nMatch\n")
    assert f"faultbook show {SLUG}" in done.stdout
    assert "\nFix\n" in done.stdout


@pytest.mark.usefixtures("sample_ingested")
def test_a_windows_file_is_answered_in_the_locales_language(faultbook, tmp_path):
    log = tmp_path / "train.log"
    log.write_text(f"开始训练\r\n{ERROR}\r\n", encoding="utf-16", newline="")
    assert faultbook("match", log, LANG="zh_CN.UTF-8").stdout.startswith("出错原因（第 2 行）")


@pytest.mark.usefixtures("sample_ingested")
def test_an_unknown_error_is_printed_as_text(faultbook):
    output = faultbook("match", stdin="KeyError: [/bold] :smile: \x1b[2Jwidget").stdout
    assert "[/bold] :smile: widget" in output
    assert "No known match." in output


@pytest.mark.usefixtures("sample_ingested")
def test_json_is_the_librarys_result(faultbook, sample):
    for arguments, result in [
        (["match"], sample.match(ERROR, Audience())),
        (["search", "--hardware", "CPU"], sample.search("", Audience(), filters={"hardware": ["CPU"]})),
        (["show", SLUG, "--lang", "zh"], sample.article(SLUG, Audience("zh"))),
    ]:
        assert json.loads(faultbook(*arguments, "--json", stdin=ERROR).stdout) == result.model_dump(mode="json")


@pytest.mark.usefixtures("sample_ingested")
def test_search_names_the_command_that_shows_the_article(faultbook):
    assert f"  faultbook show {SLUG}\n" in faultbook("search", "mirror_pad", "paddings").stdout
    assert "\n## Root cause\n" in faultbook("show", SLUG).stdout


@pytest.mark.usefixtures("sample_ingested")
def test_a_terminal_without_chinese_still_gets_an_answer(fresh_faultbook):
    done = fresh_faultbook("show", SLUG, "--lang", "zh", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0
    assert "MirrorPad" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (["match", "no-such.log"], {}, "Cannot read no-such.log"),
        (["match"], {"stdin": "x" * (PASTE_BYTES + 1)}, "5 MiB"),
        (["match", "--url", "127.0.0.1"], {"stdin": ERROR}, "http://"),
        (["search", "x"], {"FAULTBOOK_DATA_DIR": __file__}, "FAULTBOOK_DATA_DIR"),
        (["search", "x"], {"FAULTBOOK_INDEX": "grep"}, "FAULTBOOK_INDEX"),
        (["search", "x"], {"FAULTBOOK_DATABASE_URL": "nonsense"}, "FAULTBOOK_DATABASE_URL"),
    ],
)
def test_an_error_is_one_line_that_names_its_cause(faultbook, arguments, given, cause):
    done = faultbook(*arguments, **given)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    assert cause in done.stderr


@pytest.mark.usefixtures("sample_ingested")
def test_search_and_show_ask_a_private_server_and_open_no_library(faultbook, serve, tmp_path):
    _, site = serve(FAULTBOOK_READ_TOKEN="open sesame")
    remote = {"FAULTBOOK_DATA_DIR": str(tmp_path / "unused"), "FAULTBOOK_TOKEN": "open sesame"}
    found = faultbook("search", "mirror_pad", "--framework", "MindSpore", "--limit", "1", "--url", site, **remote)
    assert found.stdout.count(f"{site}/articles/") == found.stdout.count(SLUG) == 1
    assert "No article" in faultbook("search", "mirror_pad", "--tag", "none", "--url", site, **remote).stdout

    shown = faultbook("show", SLUG, "--lang", "zh", "--url", site, **remote)
    assert shown.stdout == faultbook("show", SLUG, "--lang", "zh").stdout
    assert "no such case" in faultbook("show", f"{SLUG}#gone", "--url", site, **remote).stderr
    assert "no article with that slug" in faultbook("show", "gone", "--url", site, **remote).stderr
    assert not (tmp_path / "unused").exists()
