"""Which lines make up the cause, and the codes and subjects that it names."""

import pytest

from faultbook._base.limits import CAUSE_CHARACTERS
from faultbook._logs.message_tokens import subjects_of
from faultbook._logs.reader import read_log
from faultbook._logs.reading import FindingRole

HANDLING = "\nDuring handling of the above exception, another exception occurred:\n\n"
KERNEL = "Index.cu:92: operator(): block: [0,0,0], thread: [3,0,0] Assertion `i < n` failed.\n"


def traceback(error, source="work()"):
    return f'Traceback (most recent call last):\n  File "job.py", line 3, in main\n    {source}\n{error}\n'


CAUSES = {
    "a wrapped message": (
        "OSError: no index was found in the\nfolder /data",
        "no index was found in the\nfolder /data",
    ),
    "a block of text": (
        "RuntimeError: \nThe cache was made by another\nPython.",
        "The cache was made by another\nPython.",
    ),
    "a kernel's assertion": (
        KERNEL + traceback("RuntimeError: CUDA error: device-side assert triggered"),
        "CUDA error: device-side assert triggered\nAssertion `i < n` failed.",
    ),
    "CANN's inner trace": (
        "EZ9999: Inner Error!\nEZ9999: Tiling failed for node 4.\n"
        "        TraceBack (most recent call last):\n        The axis 5 is out of range.",
        "Tiling failed for node 4.\nThe axis 5 is out of range.",
    ),
    "a bare assertion": (traceback("AssertionError", "assert width % heads == 0"), "assert width % heads == 0"),
    "a bare assertion in a notebook": ("Cell In[3], line 2\n----> 2 assert ready\n\nAssertionError: ", "assert ready"),
    "an assertion with a message": (traceback("AssertionError: no heads", "assert heads, why"), "no heads"),
    "a debugger's layout": ("Exception has occurred: KeyError\n'lr'\n  File \"job.py\", line 3, in main", "'lr'"),
    "a lost line end": ('  File "job.py", line 3, in main\n    work() ValueError: no rows', "no rows"),
    "a server's answer": ('{"error": {"message": "no such adapter", "code": 404}}', "no such adapter"),
    "an indented answer": ('{\n  "code": 400,\n  "error": "The prompt is empty.",\n}', "The prompt is empty."),
    "a replica": (
        "RuntimeError: Caught OSError in replica 1 on device 1.\n" + traceback("OSError: no disk"),
        "no disk",
    ),
    "a pool": ('multiprocessing.pool.RemoteTraceback: \n"""\n' + traceback("OSError: no disk") + '"""', "no disk"),
    "a compiler's backend": ("BackendCompilerFailed: backend='inductor' raised:\nOSError: no disk", "no disk"),
    "the first of a chain": (traceback("OSError: no disk") + HANDLING + traceback("NameError: name 'log'"), "no disk"),
    "a look-up that is explained": (
        traceback("KeyError: 7") + HANDLING + traceback("ValueError: the label is not in the vocabulary", "raise e"),
        "the label is not in the vocabulary",
    ),
    "a network error that is explained": (
        traceback("socket.gaierror: [Errno -2] Name or service not known")
        + "\nThe above exception was the direct cause of the following exception:\n\n"
        + traceback("OSError: the model hub could not be reached", "raise OSError(why) from error"),
        "the model hub could not be reached",
    ),
    "uv's causes": (
        "error: Failed to fetch `widget`\n  Caused by: the archive ends early",
        "error: Failed to fetch `widget`\nthe archive ends early",
    ),
    "conda's packages": ("Solving environment: failed\n\nResolvePackageNotFound:\n  - widget=9", "- widget=9"),
    "pip's steps": (
        "  Preparing metadata (setup.py): finished with status 'error'\nOSError: no disk\n      [end of output]",
        "no disk",
    ),
    "an error below a warning": ("[WARNING] no cache: [Errno 13] Permission denied\n\n[ERROR] no shards", "no shards"),
    "last words": ("loader: cannot map shard 4\nProcess finished with exit code 1", "loader: cannot map shard 4"),
    "a capital": ("store 4f1c opened\nFatal: nothing to back up", "Fatal: nothing to back up"),
    "a panic in capitals": ("store 4f1c opened\nPANIC: the journal is gone", "PANIC: the journal is gone"),
    "glibc": ("free(): invalid pointer\nAborted (core dumped)", "free(): invalid pointer"),
    "a linker on Windows": ("LINK : fatal error LNK1104: cannot open file 'z.lib'",) * 2,
    "Kubernetes": ("    Last State:  Terminated\n      Reason:    OOMKilled", "OOMKilled"),
    "Slurm": ("sbatch: error: invalid partition specified: gpu9", "invalid partition specified: gpu9"),
    "a toolkit's logger": ("2025-03-14 09:26:53,120 - mindformers[trainer.py:43] - ERROR - no shards", "no shards"),
    "an empty pickle": (traceback("EOFError: Ran out of input"), "Ran out of input"),
    "the interpreter's end": ("Fatal Python error: Segmentation fault",) * 2,
}


@pytest.mark.parametrize("name", CAUSES)
def test_the_cause_has_its_telling_lines_and_no_others(name, knowledge):
    paste, message = CAUSES[name]
    reading = read_log(paste, knowledge)
    assert reading.cause.message == message
    assert reading.cause.role >= FindingRole.ERROR
    assert not reading.is_cut_short


def test_a_long_message_leaves_room_for_its_detail(knowledge):
    message = read_log(KERNEL + traceback("RuntimeError: " + "very " * 300), knowledge).cause.message
    assert message.endswith("Assertion `i < n` failed.")
    assert len(message) <= CAUSE_CHARACTERS


def test_a_stated_failure_comes_before_a_warning_that_states_none(knowledge):
    paste = "job.py:3: UserWarning: the default will change\nthe index could not be opened"
    assert read_log(paste, knowledge).cause.line == 2


def test_a_line_above_a_kill_does_not_explain_it(knowledge):
    assert read_log("could not load the fused kernels\nKilled", knowledge).cause.role is FindingRole.WRAPPER


@pytest.mark.parametrize(
    ("message", "codes"),
    [
        ("stream synchronize failed, error code:507035", ["507035"]),
        ("aclnnAdd returned 561103", ["561103"]),
        ("event wait failed, ret[107020]", ["107020"]),
        ("tried to allocate 507035 bytes in process 107020", []),
        ("NVRM: Xid (PCI:0000:17:00): 48, pid=412", ["Xid 48"]),
    ],
)
def test_a_number_is_a_code_only_where_it_is_named_as_one(message, codes, knowledge):
    assert list(read_log(f"RuntimeError: {message}", knowledge).cause.codes) == codes


@pytest.mark.parametrize(
    ("paste", "subjects"),
    [
        ("KeyError: 'DATA_ROOT'", {"key": ["DATA_ROOT"]}),
        ("ImportError: libz.so.1: cannot open shared object file", {"library": ["libz"]}),
        ("TypeError: fit() got an unexpected keyword argument 'epochs'", {"name": ["epochs"]}),
        ("NotImplementedError: Could not run 'aten::isin' with arguments", {"operator": ["isin"]}),
        ("E19010: No parser is registered for optype [ai.onnx::11::Gelu].", {"operator": ["Gelu"]}),
        ("RuntimeError: Invalid data, CocoDataset API can't read the data file", {"loader": ["CocoDataset"]}),
        ("Bus error (core dumped)", {"signal": ["SIGBUS"]}),
    ],
)
def test_a_cause_names_its_subject(paste, subjects, knowledge):
    assert subjects_of(read_log(paste, knowledge).cause.message, knowledge) == subjects
