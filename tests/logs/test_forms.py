"""Each forms/NAME.log is a paste, and NAME.yaml its reading. `others` gives the roles of further lines."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from faultbook._logs.message_tokens import subjects_of, tokenise_message
from faultbook._logs.reader import read_log

FORMS = Path(__file__).with_name("forms")
PASTES = {path.stem: path.read_bytes().decode() for path in sorted(FORMS.glob("*.log"))}
# A terminal wraps after the prefix is added, and a paste is flattened after it.
LINE_BY_LINE = [name for name in PASTES if name not in ("hard-wrapped", "one-line", "one-line-prefixed")]

PREFIXES = [
    "[rank3]: ",
    "[default0]:",
    "[1,2]<stderr>:",
    "(TrainWorker pid=412, ip=10.0.0.7) ",
    "trainer-1  | ",
    "test (3.11)\tRun tests\t2025-03-14T09:12:02.3480000Z ",
    "[pod/trainer-0/main] ",
    "2025-03-14T09:12:02.348Z ",
    "2025-03-14T09:12:02.348123456Z stderr F ",
    "[2025-03-14 09:12:02,348] ",
    "Mar 14 09:12:02 node7 python[412]: ",
    "\x1b[31m",
    "> ",
]
NOISE = [
    "epoch: 3 step: 120, loss is 0.4312",
    " 45%|████▌     | 45/100 [00:12<00:15,  3.61it/s]",
    "2025-03-14 09:12:01,120 - trainer - INFO - 0 errors, no step failed",
    "[INFO] retrying after TimeoutError: no answer",
    "train.py:9: DeprecationWarning: np.float is deprecated",
    "WARNING: Running pip as the 'root' user can result in broken permissions",
    "validation error: 0.031",
    "BrokenPipeError: [Errno 32] Broken pipe",
]
DEBRIS = [*PREFIXES, *"\n\r\t\\{}[]\"':\x00\ud800", "\\n", '{"msg": ', "Error", "E   ", "Caused by: ", "EZ9999", "    "]


def cause_of(paste, knowledge):
    cause = read_log(paste, knowledge).cause
    return cause.role, cause.type, cause.message, cause.codes


@pytest.mark.parametrize("name", PASTES)
def test_a_form_is_read_as_expected(name, knowledge):
    expected = yaml.safe_load((FORMS / f"{name}.yaml").read_text(encoding="utf-8"))
    others = expected.pop("others", {})
    reading = read_log(PASTES[name], knowledge)
    cause = reading.cause
    found = {
        "type": cause.type,
        "message": cause.message,
        "line": cause.line,
        "role": cause.role.name.lower(),
        "codes": list(cause.codes),
        "subjects": subjects_of(cause.message, knowledge),
        "environment": reading.environment.model_dump(mode="json", exclude_defaults=True),
    }
    roles = {finding.line: finding.role.name.lower() for finding in reading.findings}
    assert {key: value for key, value in found.items() if value} == expected
    assert {line: roles.get(line) for line in others} == others


@pytest.mark.parametrize("name", LINE_BY_LINE)
@settings(max_examples=12)
@given(prefixes=st.lists(st.sampled_from(PREFIXES), min_size=1, max_size=3))
def test_prefixes_do_not_change_the_cause(name, prefixes, knowledge):
    prefixed = "\n".join("".join(prefixes) + line for line in PASTES[name].splitlines())
    assert cause_of(prefixed, knowledge) == cause_of(PASTES[name], knowledge)


@pytest.mark.parametrize("name", PASTES)
@settings(max_examples=12)
@given(before=st.lists(st.sampled_from(NOISE)), after=st.lists(st.sampled_from(NOISE)))
def test_noise_does_not_change_the_cause(name, before, after, knowledge):
    noisy = "\n".join([*before, PASTES[name], *after])
    assert cause_of(noisy, knowledge) == cause_of(PASTES[name], knowledge)


@pytest.mark.parametrize("name", [name for name in LINE_BY_LINE if "/home/dev" in PASTES[name]])
@settings(max_examples=8)
@given(folders=st.lists(st.sampled_from(["srv", "error", "ValueError", "my work", "数据", "E39999"]), min_size=1))
def test_paths_do_not_change_the_cause(name, folders, knowledge):
    moved = PASTES[name].replace("/home/dev", "/" + "/".join(folders))
    assert cause_of(moved, knowledge) == cause_of(PASTES[name], knowledge)


@given(path=st.from_regex(r"(/[a-z][a-z0-9_]{0,8}){2,5}", fullmatch=True))
def test_a_path_in_the_message_does_not_change_its_words(path, knowledge):
    def words(path):
        return tokenise_message(read_log(f"OSError: checkpoint {path} is damaged", knowledge).cause.message).keys

    assert words(path) == words("/data/run")


@settings(max_examples=200)
@given(st.lists(st.text() | st.sampled_from(DEBRIS) | st.sampled_from("".join(PASTES.values()).splitlines(True))))
def test_any_text_is_read_and_findings_point_into_it(knowledge, pieces):
    paste = "".join(pieces)
    for finding in read_log(paste, knowledge).findings:
        assert finding.message
        assert 1 <= finding.line <= finding.last_line <= paste.count("\n") + 1


@pytest.mark.parametrize("name", PASTES)
def test_a_form_is_found_in_the_middle_of_a_long_log(name, knowledge):
    progress = "".join(f"step {step}, loss 0.{step}\n" for step in range(250))
    assert cause_of(progress + PASTES[name] + progress, knowledge) == cause_of(PASTES[name], knowledge)


@pytest.mark.parametrize(("end", "line"), [("\n", 25_006), ("\r", 6), (" ", 6)])
def test_an_error_is_found_among_50_000_lines_of_progress(end, line, knowledge):
    progress = "".join(f"step {step}: loss 0.{step}, error rate 0.{step}{end}" for step in range(25_000))
    cause = read_log(progress + PASTES["plain"] + progress, knowledge).cause
    assert (cause.message, cause.line) == ("No module named 'yamlx'", line)


@pytest.mark.parametrize("paste", ["", " \n", "step 1, loss 0.4", "[INFO] 0 errors", 'raise ValueError("no")'])
def test_a_log_without_trouble_has_no_cause(paste, knowledge):
    assert read_log(paste, knowledge).cause is None


def test_a_traceback_without_its_end_is_cut_short(knowledge):
    assert read_log(PASTES["plain"].rpartition("ModuleNotFoundError")[0], knowledge).is_cut_short
    assert not read_log(PASTES["plain"], knowledge).is_cut_short
