"""The tests run the real program, each with a data folder of its own."""

import os
import subprocess
import sys
import time

import pytest

PROGRAM = [sys.executable, "-m", "faultbook"]


@pytest.fixture
def environment(tmp_path):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("FAULTBOOK_", "LC_"))}
    return inherited | {
        "FAULTBOOK_DATA_DIR": str(tmp_path / "data"),
        "LANG": "C.UTF-8",
        "PYTHONUTF8": "1",
        "no_proxy": "127.0.0.1",
    }


@pytest.fixture
def faultbook(environment):
    def run(*arguments, stdin="", **variables):
        command = [*PROGRAM, *map(str, arguments)]
        return subprocess.run(
            command, input=stdin, env=environment | variables, capture_output=True, encoding="utf-8", timeout=120
        )

    return run


class Background:
    """A command that keeps running, with all its output in a file."""

    def __init__(self, arguments, environment, log):
        self._log = log
        with log.open("wb") as output:
            self._process = subprocess.Popen([*PROGRAM, *arguments], env=environment, stdout=output, stderr=output)

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def wait_for(self, condition):
        for _ in range(1200):
            if found := condition():
                return found
            if self._process.poll() is not None:
                break
            time.sleep(0.05)
        pytest.fail(f"Waited in vain. The command printed:\n{self.output}")

    def stop(self):
        self._process.terminate()
        self._process.wait(30)


@pytest.fixture
def start(environment, tmp_path):
    started = []

    def start(*arguments):
        started.append(Background(map(str, arguments), environment, tmp_path / f"output-{len(started)}.txt"))
        return started[-1]

    yield start
    for command in started:
        command.stop()
