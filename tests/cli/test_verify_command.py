import sys

import pytest

ARTICLE = "# T\n```python repro\n{}\n```\n```\nZeroDivisionError: division by zero\n```\n```python fix\npass\n```"


@pytest.mark.parametrize(("repro", "code", "said"), [("1 / 0", 0, "and is fixed"), ("[][0]", 1, "IndexError")])
def test_the_exit_code_says_whether_the_article_holds(faultbook, folder, repro, code, said):
    (folder / "a.md").write_text(ARTICLE.format(repro))
    done = faultbook("verify", folder, "--python", sys.executable)
    assert done.returncode == code
    assert said in done.stdout
    assert (folder / "a.verified.yaml").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--python", "no-such-python"], "Cannot run"), (["--python", sys.executable, "--device", "ascend"], "npu-smi")],
)
def test_a_wrong_claim_about_the_machine_is_refused(faultbook, folder, arguments, cause):
    done = faultbook("verify", folder, *arguments, PATH="")
    assert done.returncode == 1
    assert cause in done.stderr
