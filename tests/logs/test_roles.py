import pytest

from faultbook._logs.reader import read_log
from faultbook._logs.reading import FindingRole

MINDSPORE = "[ERROR] MD(41,ffe9f2ffd1f0,python):2025-03-14-09:12:08.639.874 [task_manager.cc:223] InterruptMaster] "
DATASET = (
    "Task is terminated with err msg (more details are in info level logs): "
    "Exception thrown from dataset pipeline. Refer to 'Dataset Pipeline Error Message'. "
)


@pytest.mark.parametrize(
    ("opening", "message", "role"),
    [
        (MINDSPORE + DATASET, "Unable to query real-time size of Mbuf channel", FindingRole.ERROR),
        (MINDSPORE, "Execute order has saved at rank_0/kernel_graph_7.csv", FindingRole.FOLLOW_ON),
        ("[591] [2025-03-14 09:12:08:937] torch.distributed: [ERROR] [692] ", "Event query gave up", FindingRole.ERROR),
        ("job.7 [stderr] [rank6]:[E314 09:12:08.2397 Group.cpp:1515] ", "Watchdog caught a timeout", FindingRole.ERROR),
        (
            "InstallationSubprocessError: ",
            "pip subprocess to install build dependencies exited with 1",
            FindingRole.WRAPPER,
        ),
        ("ERROR:asyncio:", "Exception in callback log_completion()", FindingRole.VAGUE),
        ("RuntimeError: ", "Failed to load the backend extension: torch_npu.", FindingRole.VAGUE),
        ("**ValueError**: ", "the shape is wrong", FindingRole.EXCEPTION),
        ("ValueError: ", "use_cuda was deprecated and is now removed", FindingRole.EXCEPTION),
        ("UserWarning: ", "use_cuda is deprecated", FindingRole.HARMLESS),
        ("[INFO] retrying after TimeoutError: ", "no answer", FindingRole.WARNING),
        ("[INFO] TimeoutError: ", "no answer", FindingRole.EXCEPTION),
    ],
)
def test_a_line_has_its_message_and_role(opening, message, role, knowledge):
    cause = read_log(opening + message, knowledge).cause
    assert (cause.message, cause.role) == (message, role)


def test_cudas_note_on_the_errors_own_line_does_not_make_it_a_wrapper(knowledge):
    note = "CUDA kernel errors might be asynchronously reported at some other API call"
    assert read_log(f"RuntimeError: CUDA error: misaligned address {note}", knowledge).cause.advice is None
    assert read_log(note, knowledge).cause.advice is not None
