from pathlib import Path

import pytest

from faultbook._base.errors import InvalidInputError
from faultbook._logs.framework_files import FrameworkFile
from faultbook._logs.locations import locations_in
from faultbook._logs.reader import read_log

FORMS = Path(__file__).with_name("forms")
START = "Traceback (most recent call last):\n"


def frame(file, line):
    return f'  File "{file}", line {line}, in step\n    step()\n'


def places(log, knowledge):
    return [f"{each.file}:{each.line}" for each in locations_in(read_log(log, knowledge), knowledge)]


@pytest.mark.parametrize(
    ("form", "innermost"),
    [
        ("plain", "train.py:2"),
        ("chained", "chain.py:2"),
        ("stacked-prefixes", "train.py:2"),
        ("json-lines", "train.py:2"),
        ("syntax-error", "syn.py:2"),
        ("pytest", "test_scale.py:5"),
        ("rich", "r.py:6"),
        ("mindspore-graph", "op.py:6"),
        ("gcc", "ext.c:1"),
        ("rust-panic", "main.rs:1"),
        ("go", "main.go:7"),
        ("node", "app.js:1"),
    ],
)
def test_the_innermost_frame_comes_first(form, innermost, knowledge):
    assert places((FORMS / f"{form}.log").read_text(encoding="utf-8"), knowledge)[0].endswith(innermost)


def test_libraries_are_left_out_however_deep_they_go(knowledge):
    libraries = ["/env/lib/python3.9/site-packages/torch/nn/module.py", r"C:\Python311\Lib\json\x.py", "<frozen runpy>"]
    log = START + frame("run.py", 3) + frame("net.py", 8) + "".join(frame(each, 1) for each in libraries * 9)
    assert places(log + "KeyError: 'lr'", knowledge) == ["net.py:8", "run.py:3"]


def test_an_error_above_its_traceback_takes_that_tracebacks_frames(knowledge):
    log = f"EL0004: Failed to allocate memory.\n{START}{frame('run.py', 3)}{frame('net.py', 8)}RuntimeError: Run failed"
    assert places(log, knowledge) == ["net.py:8", "run.py:3"]


def test_a_stack_dump_is_read_from_the_top(knowledge):
    log = "Fatal Python error: Segmentation fault\n\nCurrent thread 0x7f (most recent call first):\n"
    assert places(log + '  File "net.py", line 8 in f\n  File "run.py", line 3 in g', knowledge)[0] == "net.py:8"


def test_a_teams_frame_pattern_must_name_the_file_and_the_line():
    with pytest.raises(InvalidInputError, match="`file` and `line`"):
        FrameworkFile.parse(Path("team.yaml"), "frames: ['at (?P<file>.+)']")
