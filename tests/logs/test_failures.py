"""A log may hold several failures. Its reading is that of the last fatal one, and lists the others."""

import pytest

from faultbook._logs.reader import read_log
from faultbook._logs.reading import FindingRole


def traceback(error, function="main", prefix=""):
    lines = ["Traceback (most recent call last):", f'  File "job.py", line 3, in {function}', "    work()", error]
    return "".join(f"{prefix}{line}\n" for line in lines)


OPTIONAL = traceback("ImportError: fused kernels are not built", "load_kernels")
FATAL = traceback("ValueError: the batch is empty", "collate")
STEPS = "".join(f"epoch 1, step {step}: loss 2.{step}\n" for step in range(4))
BARS = "".join(f" {step}0%|##   | {step}/10 [00:0{step}<00:09, 1.00it/s]\n" for step in range(1, 5))
PROMPT = "(ml) me@box:~/work$ python job.py\n"
CHAIN = "\nDuring handling of the above exception, another exception occurred:\n\n"
LAUNCHER = traceback("torch.distributed.elastic.multiprocessing.errors.ChildFailedError:")
TESTS = """\
______________ test_width ______________
>       assert width(3) == 4
E       ValueError: the width must be a multiple of the number of heads
______________ test_depth ______________
E       KeyError: 'depth'
======= short test summary info ========
FAILED test_net.py::test_width - ValueError: the width must be a mul...
FAILED test_net.py::test_depth - KeyError: 'depth'
2 failed in 0.2s
"""


def causes(paste, knowledge):
    reading = read_log(paste, knowledge)
    assert not any(other.others for other in reading.others)
    return [failure.cause.message for failure in (*reading.others, reading)]


@pytest.mark.parametrize(
    "between",
    [
        STEPS,
        BARS,
        'INFO:     10.0.0.1:5000 - "GET /health HTTP/1.1" 200 OK\n' * 3,
        "Falling back to plain kernels.\n",
        PROMPT,
        *(
            f"{prompt} python job.py\n"
            for prompt in ("PS C:\\work>", "$", "bash-5.1$", "/app #", "➜  work git:(main) ✗")
        ),
        "I built them and that is fixed. Now I get:\n",
        "编译之后好了，现在又报：\n",
    ],
)
def test_a_failure_that_the_log_moves_on_from_is_listed_apart(between, knowledge):
    assert causes(OPTIONAL + between + FATAL, knowledge) == ["fused kernels are not built", "the batch is empty"]


@pytest.mark.parametrize(
    "after",
    [
        CHAIN + traceback("RuntimeError: the loader stopped"),
        STEPS + LAUNCHER,
        STEPS + "BrokenPipeError: [Errno 32] Broken pipe\n",
        BARS.splitlines(True)[0] + traceback("RuntimeError: the loader stopped"),
        PROMPT + FATAL,
        PROMPT + STEPS,
    ],
)
def test_a_chain_a_repeat_and_the_aftermath_are_one_failure(after, knowledge):
    assert causes(FATAL + after, knowledge) == ["the batch is empty"]


def test_progress_of_other_ranks_does_not_mean_that_a_rank_survived(knowledge):
    died = traceback("ValueError: the batch is empty", prefix="[rank1]: ")
    waited = traceback("RuntimeError: Timed out waiting for recv operation", prefix="[rank0]: ")
    assert causes(died + STEPS + waited, knowledge) == ["the batch is empty"]


def test_a_survivor_that_is_killed_later_failed_by_that(knowledge):
    assert causes(OPTIONAL + STEPS + "Killed\n", knowledge) == ["fused kernels are not built", "Killed"]


def test_each_failed_test_is_one_failure_though_the_summary_repeats_it(knowledge):
    assert causes(TESTS, knowledge) == ["the width must be a multiple of the number of heads", "'depth'"]


def test_a_repeated_run_is_read_with_its_latest_numbers(knowledge):
    runs = (PROMPT + traceback(f"ValueError: expected {size} channels") for size in (3, 4))
    assert causes("".join(runs), knowledge) == ["expected 4 channels"]


def test_only_the_latest_five_others_are_listed(knowledge):
    runs = "".join(PROMPT + traceback(f"KeyError: '{key}'") for key in "abcdefgh")
    assert causes(runs, knowledge) == [f"'{key}'" for key in "cdefgh"]


def test_a_failure_has_its_own_lines_without_prefixes(knowledge):
    warned = "[WARNING] the last shard is short\n"
    reading = read_log(OPTIONAL + PROMPT + warned + FATAL, knowledge)
    assert [number for number, _ in reading.others[0].lines] == [1, 2, 3, 4]
    assert reading.lines[1:4:2] == ((6, "the last shard is short"), (8, 'File "job.py", line 3, in collate'))


def test_the_lines_of_a_long_failure_are_those_round_its_cause(knowledge):
    reading = read_log(STEPS * 70 + FATAL + STEPS * 20, knowledge)
    assert len(reading.lines) == 200
    assert (284, "ValueError: the batch is empty") in reading.lines


@pytest.mark.parametrize(
    "above",
    [
        "[WARNING] For 'load_param_into_net', 4 parameters in the 'net' are not loaded\n",
        "job.py:9: UserWarning: the mask is not boolean\n",
        "[WARNING] could not import the fused kernels: ImportError: no such file\n",
        OPTIONAL + STEPS,
        OPTIONAL + PROMPT,
    ],
)
def test_a_traceback_without_its_end_is_cut_short_whatever_stands_above(above, knowledge):
    reading = read_log(above + FATAL.rpartition("ValueError")[0], knowledge)
    assert reading.is_cut_short
    assert all(finding.role <= FindingRole.WARNING for finding in reading.findings)


def report(name, *lines):
    return "\n".join([f"________ {name} ________", *lines, ""])


def test_plain_assertions_and_pytests_own_verdicts_are_failures(knowledge):
    errors = ["assert 1 == 5", "assert 2 == 5", "Failed: DID NOT RAISE ValueError"]
    log = "".join(report(f"test_{number}", f"E       {error}") for number, error in enumerate(errors))
    assert causes(log, knowledge) == ["assert 1 == 5", "assert 2 == 5", "DID NOT RAISE ValueError"]


@pytest.mark.parametrize(
    ("error", "printed", "expected"),
    [
        ("assert 1 == 2", OPTIONAL, ["fused kernels are not built", "assert 1 == 2"]),
        ("ValueError: the batch is empty", FATAL, ["the batch is empty"]),
        ("subprocess.CalledProcessError: Command 'x' returned non-zero exit status 1.", FATAL, ["the batch is empty"]),
    ],
)
def test_an_exception_that_a_test_only_printed_is_another_failure_unless_it_explains_it(
    error, printed, expected, knowledge
):
    log = report("test_load", f"E       {error}", "------ Captured log call ------", printed)
    assert causes(log, knowledge) == expected


def test_summary_lines_that_are_cut_at_the_terminals_width_are_not_joined(knowledge):
    errors = {
        "FAILED": "ValueError: the width must be a multiple of the number of heads",
        "ERROR": "OSError: the fixture could not reach the store of samples",
    }
    log = "".join(report(f"test_{name}", f"E       {error}") for name, error in errors.items())
    summary = "".join(f"{name} test_net.py::test_{name} - {error}"[:77] + "...\n" for name, error in errors.items())
    assert len(causes(f"{log}==== short test summary info ====\n{summary}1 failed, 1 error in 0.1s", knowledge)) == 2
