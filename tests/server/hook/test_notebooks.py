"""The downloaded hook in a real kernel, imported before IPython is, and in IPython's terminal."""

import os
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from jupyter_client.manager import start_new_kernel

FAILS = "import mylib"


@pytest.fixture(scope="module")
def run_cell(hooked, tmp_path_factory):
    """Returns the cell's status, and its outputs as (kind, content)."""
    folder = tmp_path_factory.mktemp("notebook")
    (folder / "sitecustomize.py").write_text("import faultbook_hook")
    (folder / "train.py").write_text(FAILS)
    variables = {"PYTHONPATH": os.pathsep.join([hooked["PYTHONPATH"], str(folder)]), "IPYTHONDIR": str(folder)}
    manager, client = start_new_kernel(env=hooked | variables, cwd=folder)

    def run_cell(code):
        messages = []
        reply = client.execute_interactive(code, output_hook=messages.append, timeout=60, stop_on_error=False)
        outputs = [(each["msg_type"], each["content"]) for each in messages]
        return reply["content"]["status"], [each for each in outputs if each[0] not in ("status", "execute_input")]

    yield run_cell
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_the_answer_follows_the_traceback_and_the_cell_still_fails(run_cell, private_site):
    status, ((first, error), (second, answer)) = run_cell(f"import faultbook_hook\n{FAILS}")
    assert (status, first, error["ename"], second) == ("error", "error", "ModuleNotFoundError", "display_data")
    link = BeautifulSoup(answer["data"]["text/html"], "lxml").a["href"]
    assert link.startswith(f"{private_site[0]}/articles/no-module-named")
    assert link in answer["data"]["text/plain"]
    # `%debug` starts from here. And a cell that succeeds gets no answer.
    assert run_cell("import sys; assert sys.last_value.name == 'mylib'") == ("ok", [])


@pytest.mark.parametrize(
    ("setup", "code", "cause"),
    [
        ("%xmode Minimal", FAILS, "ModuleNotFoundError"),
        ("%xmode Verbose", FAILS, "ModuleNotFoundError"),
        ("%xmode Context", "def f(:", "SyntaxError"),
        ("", "%run train.py", "ModuleNotFoundError"),
        ("import asyncio", f"await asyncio.sleep(0)\n{FAILS}", "ModuleNotFoundError"),
        ("get_ipython().set_custom_exc((EOFError,), lambda s, *_, **__: s.showtraceback())", "raise EOFError", "EOF"),
    ],
)
def test_other_ways_to_fail(run_cell, setup, code, cause):
    run_cell(setup)
    _, outputs = run_cell(code)
    assert [kind for kind, _ in outputs] == ["error", "display_data"]
    assert cause in outputs[1][1]["data"]["text/plain"]


def test_an_interrupted_cell_gets_no_answer(run_cell):
    assert [kind for kind, _ in run_cell("raise KeyboardInterrupt")[1]] == ["error"]


def test_the_message_stays_text(run_cell):
    message = "<img src=x> </pre> &amp; $x$"
    page = BeautifulSoup(run_cell(f"raise ValueError({message!r})")[1][-1][1]["data"]["text/html"], "lxml")
    assert message in page.pre.text
    assert page.img is None


def test_a_startup_file_of_the_terminal(hooked, tmp_path):
    (tmp_path / "profile_default/startup").mkdir(parents=True)
    (tmp_path / "profile_default/startup/faultbook.py").write_text("import faultbook_hook")
    command = [sys.executable, "-m", "IPython", "--simple-prompt", f"--ipython-dir={tmp_path}"]
    printed = subprocess.run(command, input=f"{FAILS}\n", env=hooked, capture_output=True, encoding="utf-8").stdout
    traceback, answer = printed.split("--- Faultbook ---")
    assert "No module named 'mylib'" in traceback
    assert "/articles/no-module-named" in answer
