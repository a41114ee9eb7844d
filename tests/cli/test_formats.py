"""The answers that a CI job shows, for a project whose tests really fail."""

import json
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

pytestmark = pytest.mark.usefixtures("sample_ingested")

KNOWN = "For 'MirrorPad', paddings must be a Tensor with type of int64, but got None."
HOSTILE = (
    "RuntimeError: the gate is 100%0A::warning::shut, with password=hunter2 and\n"
    "    ::add-mask::x and\n"
    "    /merge ##[error]no <img src=x> @octocat"
)
TESTS = f"""\
import json

def pad():
    raise ValueError({KNOWN!r})

def test_sum():
    assert 1 + 1 == 3

def test_config():
    json.loads("")

def test_padding():
    pad()
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project/src, old").mkdir(parents=True)
    (tmp_path / "project/src, old/net.py").touch()
    (tmp_path / "project/test_net.py").write_text(TESTS)
    return tmp_path / "project"


def commands_in(output):
    """Reads workflow commands as GitHub's runner does."""
    commands = []
    for line in output.splitlines():
        if found := re.match(r"\s*::([\w-]+) ?(.*?)::(.*)", line):
            properties = dict(map(unquote, pair.split("=", 1)) for pair in found[2].split(",") if pair)
            commands.append({"name": found[1], **properties, "message": unquote(found[3])})
        elif "##[" in line:
            commands.append({"name": line})
    return commands


def traceback(file, error=f"ValueError: {KNOWN}"):
    return f'Traceback (most recent call last):\n  File "{file}", line 7, in pad\n    pad()\n{error}\n'


def test_each_failed_test_is_annotated_on_its_own_line_and_summarised(faultbook, project, tmp_path):
    command = [sys.executable, "-m", "pytest", "test_net.py"]
    log = subprocess.run(command, cwd=project, env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}, capture_output=True).stdout
    summary = tmp_path / "summary.md"
    summary.write_text("Earlier.")
    job = {"GITHUB_WORKSPACE": str(project), "GITHUB_STEP_SUMMARY": str(summary)}
    padding, *others = commands_in(faultbook("match", "--format", "github", stdin=log.decode(), **job).stdout)

    assert [(each["name"], each["file"], each["line"]) for each in (padding, *others)] == [
        ("error", "test_net.py", line) for line in ("4", "7", "10")
    ]
    assert padding["title"] == "Faultbook: Known failure"
    assert padding["message"].startswith(f"ValueError: {KNOWN}\n")
    assert others[0]["message"] == "AssertionError: assert (1 + 1) == 3"
    assert summary.read_text().startswith("Earlier.\n### Faultbook: Known failure\n")
    assert (summary.read_text().count("### Faultbook"), "#### Fix" in summary.read_text()) == (3, True)


@pytest.mark.parametrize(
    ("printed", "file"),
    [
        ("{project}/src, old/net.py", "src, old/net.py"),
        ("/in/a/container/src, old/net.py", "src, old/net.py"),
        (r"D:\a\src, old\net.py", "src, old/net.py"),
        ("/env/lib/python3.9/site-packages/test_net.py", None),
        ("{project}/../test_net.py", None),
        ("gone" * 100, None),
    ],
)
def test_only_a_file_of_the_project_is_named(faultbook, project, printed, file):
    (project.parent / "test_net.py").touch()
    log = traceback(printed.format(project=project))
    [annotation] = commands_in(faultbook("match", "--format=github", stdin=log, GITHUB_WORKSPACE=str(project)).stdout)
    assert annotation.get("file") == file


@pytest.mark.parametrize("answer_format", ["text", "json", "markdown", "github"])
def test_a_log_cannot_give_the_runner_a_command(faultbook, answer_format):
    output = faultbook("match", "--format", answer_format, stdin=HOSTILE, GITHUB_ACTIONS="true").stdout
    assert "add-mask" in output
    assert [each["name"] for each in commands_in(output)] == (["error"] if answer_format == "github" else [])
    assert ("hunter2" in output) == (answer_format in ("text", "json"))


def test_in_a_comment_a_log_is_code_and_an_article_notifies_nobody(faultbook, tmp_path):
    fix = "Ask @ana about `@jit`. <img src=x>\n\n/close it"
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours/gate.md").write_text(f"# Gate <b>\n\n## Error\n\n```\n{HOSTILE}\n```\n\n## Fix\n\n{fix}")
    faultbook("ingest", tmp_path / "ours")
    comment = faultbook("match", "--format", "markdown", stdin=HOSTILE).stdout
    page = BeautifulSoup(MarkdownIt().render(comment), "lxml")

    assert "/merge" in page.pre.extract().text
    assert not page.select("img, b")
    assert "Ask @\u2060ana about @jit." in page.text
    assert not re.search("^/", comment, re.MULTILINE)


def test_a_run_keeps_its_exit_code_and_its_answer_starts_a_line_or_fills_a_file(faultbook, tmp_path):
    job = ["--", sys.executable, "-c", f"print('step 1', end=''); import sys; sys.exit({'ValueError: ' + KNOWN!r})"]
    done = faultbook("run", "--format", "github", *job)
    assert (done.returncode, [each["name"] for each in commands_in(done.stdout)]) == (1, ["error"])

    done = faultbook("run", "--format", "json", "--output", tmp_path / "answer.json", *job)
    assert (done.stdout, json.loads((tmp_path / "answer.json").read_bytes())["verdict"]) == ("step 1", "match")

    done = faultbook("run", "--output", tmp_path / "no/folder", *job)
    assert (done.returncode, "Cannot write" in done.stderr) == (1, True)


def test_a_log_without_an_error_gets_only_a_notice(faultbook):
    [notice] = commands_in(faultbook("match", "--format", "github", "--lang", "zh", stdin="step 1").stdout)
    assert (notice["name"], notice["message"].isascii()) == ("notice", False)


def test_json_and_another_format_are_refused_together(faultbook):
    assert faultbook("match", "--json", "--format", "github", stdin=KNOWN).returncode == 2
