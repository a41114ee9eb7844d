"""Programs that import the downloaded hook, on Python 3.8."""

import itertools
import json
import signal
import subprocess
import sys
import time

import pytest

from waiting import eventually

HEADING = "\n--- Faultbook ---\n"
FAILS = "import mylib"
LAST_LINE = "ModuleNotFoundError: No module named 'mylib'\n"
OK = b"HTTP/1.0 200 OK\r\nX-Faultbook-Verdict: none\r\n\r\n"
# As torch.distributed does.
PREFIXES_RANK = """
import io, sys
earlier = sys.excepthook
def prefixing(*failure):
    real, sys.stderr = sys.stderr, io.StringIO()
    earlier(*failure)
    held, sys.stderr = sys.stderr.getvalue(), real
    print("".join("[rank0]: " + line for line in held.splitlines(True)), end="", file=real, flush=True)
sys.excepthook = prefixing
"""


@pytest.fixture
def launch(old_python, hooked, tmp_path):
    def launch(code, *, before="", stderr=subprocess.PIPE, **variables):
        command = [old_python, "-c", f"{before}\nimport faultbook_hook\n{code}"]
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": stderr}
        return subprocess.Popen(command, env=hooked | variables, cwd=tmp_path, encoding="utf-8", **streams)

    return launch


@pytest.fixture
def run(launch):
    def run(code, *, exits=1, **more):
        """Returns what the program wrote to stderr."""
        process = launch(code, **more)
        stdout, stderr = process.communicate(timeout=60)
        assert (process.returncode, stdout) == (exits, ""), stderr
        return stderr

    return run


def dripping():
    yield OK
    while True:
        yield b"a"
        time.sleep(0.05)


@pytest.mark.parametrize("is_old", [True, False])
def test_the_answer_follows_the_unchanged_traceback(is_old, request, hooked, private_site):
    python = request.getfixturevalue("old_python") if is_old else sys.executable
    with_hook, without = (
        subprocess.run([python, "-c", f"{first}\n{FAILS}"], env=hooked, capture_output=True, encoding="utf-8")
        for first in ("import faultbook_hook", "")
    )
    traceback, _, answer = with_hook.stderr.partition(HEADING)
    assert (with_hook.returncode, traceback) == (without.returncode, without.stderr)
    assert f"{private_site[0]}/articles/no-module-named" in answer
    assert "(line" not in answer
    assert not is_old or "Reproduced on your version (3.8" in answer


def test_the_version_of_the_framework_in_use_reaches_the_answer(run, tmp_path):
    (tmp_path / "torch-2.2.2.dist-info").mkdir()
    (tmp_path / "torch-2.2.2.dist-info/METADATA").write_text("Name: torch\nVersion: 2.2.2\n")
    (tmp_path / "torch.py").write_text("")
    (tmp_path / "mindspore.py").write_text("print('An installed framework was imported.')")
    code = "import torch; raise RuntimeError('mat1 and mat2 shapes cannot be multiplied (4x8 and 16x2)')"
    assert "Reproduced on your version (2.2.2, CPU)" in run(
        code, before="import os, site; site.addsitedir(os.getcwd())"
    )


def test_what_is_sent_is_the_bounded_chain_and_the_versions(run, stranger, tmp_path):
    (tmp_path / "mindspore.py").write_text("__version__ = '2.7.0'")
    code = """
import mindspore
class Mute(Exception):
    def __str__(self): raise TypeError
try: raise ValueError("start \\ud800" + "x" * 1_000_000 + " end")
except ValueError as error: raise Mute from error
"""
    run(code, FAULTBOOK_URL=stranger.url)
    (sent,) = map(json.loads, stranger.bodies)
    assert all(part in sent["text"] for part in ("ValueError: start", "x end", "direct cause", "Mute"))
    assert len(sent["text"]) < 30_000
    assert sent["packages"].keys() == {"python", "mindspore"}


def test_importing_loads_no_network_code(run):
    assert run("import sys; assert not {'socket', 'json', 'typing'} & sys.modules.keys()", exits=0) == ""


def test_it_installs_once_and_after_an_earlier_hook(run):
    before = "import importlib, sys; sys.excepthook = lambda *_: print('earlier', file=sys.stderr)"
    again = "importlib.reload(faultbook_hook); del sys.modules['faultbook_hook']; import faultbook_hook"
    printed = run(f"{again}\n{FAILS}", before=before)
    assert printed.startswith(f"earlier\n{HEADING}")
    assert printed.count(HEADING) == 1


@pytest.mark.parametrize(
    ("code", "exits", "variables"),
    [
        ("raise KeyboardInterrupt", -signal.SIGINT, {}),
        ("raise SystemExit(3)", 3, {}),
        ("raise BrokenPipeError", 1, {}),
        (FAILS, 1, {"FAULTBOOK_HOOK": "off"}),
        (f"import sys; sys.stderr = None; {FAILS}", 1, {}),
        (f"import sys; sys.stderr.close(); {FAILS}", 1, {}),
    ],
)
def test_when_nothing_is_asked(run, stranger, code, exits, variables):
    assert "faultbook:" not in run(code, exits=exits, FAULTBOOK_URL=stranger.url, **variables)
    assert stranger.bodies == []


def test_the_locale_gives_the_language_if_the_terminal_can_show_it(run):
    assert "根因分析" in run(FAILS, LANG="zh_CN.UTF-8", PYTHONIOENCODING="utf-8")
    assert "Root cause" in run("import 库", LANG="zh_CN.UTF-8", PYTHONIOENCODING="ascii")


def test_tokens(run, private_site):
    assert HEADING in run(FAILS, FAULTBOOK_TOKEN="", FAULTBOOK_READ_TOKEN=private_site[1])
    assert run(FAILS, FAULTBOOK_TOKEN="").endswith("faultbook: The site needs a valid token in FAULTBOOK_TOKEN.\n")
    assert "secret" not in run(FAILS, FAULTBOOK_TOKEN="a\nsecret")


@pytest.mark.parametrize(
    "pieces",
    [
        pytest.param([], id="hangs up"),
        pytest.param([b"\x1b[2J\xff\n" * 9], id="no HTTP"),
        pytest.param([b"HTTP/1.0 200 OK\r\nContent-Type: text/plain\r\n\r\nWelcome\nto the hotel"], id="no answer"),
        pytest.param([b"HTTP/1.0 302 Found\r\nLocation: /elsewhere\r\n\r\n"], id="redirects"),
        pytest.param(itertools.chain([OK], itertools.repeat(b"a" * 9999)), id="floods"),
        pytest.param(dripping(), id="drips"),
    ],
)
def test_a_bad_server_costs_one_line(run, stranger, pieces):
    stranger.pieces = pieces
    (line,) = run(FAILS, FAULTBOOK_URL=stranger.url).partition(LAST_LINE)[2].splitlines()
    assert line.startswith("faultbook: ")
    assert line.isprintable()
    assert len(stranger.bodies) == 1


def test_no_control_character_reaches_the_terminal(run, stranger):
    stranger.pieces = [OK, "a\x1b\x07\r\x9b\u202eb".encode()]
    assert run(FAILS, FAULTBOOK_URL=stranger.url).endswith(f"{HEADING}ab\n")


@pytest.mark.parametrize("wrapping", ["", PREFIXES_RANK], ids=["alone", "wrapped"])
def test_the_traceback_is_out_before_the_wait_and_ctrl_c_ends_it_quietly(launch, stranger, wrapping):
    stranger.pieces = dripping()
    process = launch(f"{wrapping}\n{FAILS}", FAULTBOOK_URL=stranger.url)
    assert any(line.endswith(LAST_LINE) for line in process.stderr)
    eventually(lambda: stranger.bodies)
    process.send_signal(signal.SIGINT)
    assert (process.communicate(), process.returncode) == (("", ""), 1)


def test_a_pipe_that_closes_before_the_answer_keeps_the_exit_code(launch):
    process = launch(FAILS)
    assert LAST_LINE in process.stderr
    process.stderr.close()
    process.communicate()
    assert process.returncode == 1


def test_threads_that_fail_alike_get_one_answer(run):
    code = f"import threading\ndef work(): {FAILS}\nfor _ in range(4): threading.Thread(target=work).start()"
    printed = run(code, exits=0)
    assert (printed.count("Exception in thread"), printed.count(HEADING)) == (4, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere each rank prints its answer.")
def test_ranks_print_one_answer_to_each_log(launch, tmp_path):
    lingers = "import atexit; atexit.register(input, 'answered\\n')"
    logs = [tmp_path / name for name in ("shared", "shared", "shared", "own")]
    ranks = []
    for log in logs:
        with log.open("a") as stderr:
            ranks.append(launch(f"{PREFIXES_RANK}\n{FAILS}", before=lingers, stderr=stderr))
    assert [rank.stdout.readline() for rank in ranks] == ["answered\n"] * 4
    for rank in ranks:
        rank.communicate("\n")
    assert [log.read_text().count(HEADING) for log in logs[2:]] == [1, 1]
