"""What a match makes of the `packages` that the hook sends."""

import pytest

SHAPES = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x8 and 16x2)"
IN_TORCH = f'Traceback (most recent call last):\n  File "/env/torch/nn/modules/linear.py", line 1, in forward\n{SHAPES}'
NO_PADDING = (
    "ValueError: Asking to pad but the tokenizer does not have a padding token. Please select a token to use as "
    "`pad_token` `(tokenizer.pad_token = tokenizer.eos_token e.g.)` or add a new pad token via "
    "`tokenizer.add_special_tokens({'pad_token': '[PAD]'})`."
)


@pytest.mark.parametrize(
    ("text", "packages", "expected"),
    [
        (SHAPES, {"torch": "2.2.0a0+git1"}, ("PyTorch", "2.2.0")),
        (SHAPES, {"MindSpore_Ascend": "2.7.0"}, ("MindSpore", "2.7.0")),
        (SHAPES, {"torch": "2.2.0", "vllm": "0.9.1"}, ("vLLM", "0.9.1")),
        (SHAPES, {"torch": "2.2.0", "mindspore": "2.7.0"}, (None, None)),
        (IN_TORCH, {"torch": "2.2.0", "mindspore": "2.7.0"}, ("PyTorch", "2.2.0")),
        (IN_TORCH, {"torch": "unknown", "mindspore": "2.7.0"}, ("PyTorch", None)),
    ],
)
def test_the_traceback_names_the_framework_or_else_the_packages_do(reader, text, packages, expected):
    found = reader.post("/api/v1/match", json={"text": text, "packages": packages}).json()["environment"]
    assert (found["framework"], found["framework_version"]) == expected
    assert found.keys() == {"framework", "framework_version", "hardware", "python", "os", "mode"}


@pytest.mark.parametrize(("version", "is_yours"), [("4.40.1", True), ("4.12.0", False)])
def test_an_article_about_a_companion_goes_by_that_version(reader, version, is_yours):
    asked = {"text": NO_PADDING, "packages": {"torch": "2.2.2", "transformers": version}}
    best = reader.post("/api/v1/match", json=asked).json()["matches"][0]
    assert ("on your version (4.40.2" in best["verification"]) == is_yours


@pytest.mark.parametrize("fields", [{"packages": ["torch"]}, {"packages": {"torch": "1" * 101}}])
def test_bad_requests_are_refused(reader, fields):
    assert reader.post("/api/v1/match", json={"text": SHAPES} | fields).status_code == 422
