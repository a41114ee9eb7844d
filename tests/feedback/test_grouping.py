import pytest

from faultbook._feedback.sightings import sighting_of
from faultbook._results.match import Cause


def group_of(message, codes=()):
    cause = Cause(type="RuntimeError", message=message, line=1, last_line=1, codes=list(codes), subjects={})
    return sighting_of(cause).id


@pytest.mark.parametrize(
    ("template", "values"),
    [
        ("cannot open {} for reading", ["/home/ann/a.bin", r"C:\Users\bo\b.dat", "data/train", "weights.safetensors"]),
        ("tried to allocate {} on the device", ["2.50 GiB", "512 MiB", "1024 bytes", "3GB"]),
        ("{} lost its heartbeat", ["rank 0", "rank 17", "rank3", "rank_12"]),
        ("the shape {} does not fit", ["(2, 3)", "[64, 3, 224, 224]", "()"]),
        ("no route to {}", ["10.1.2.3:8118", "192.168.0.77:29500", "gpu-7.corp.example.com:443"]),
        ("'{}' holds NaN", ["layer1.weight", "layer12.weight"]),
        ("job {} was evicted", ["a3f2c9d1-7b4e-4f6a-9c2d-e1b0a5f38c77", "deadbeef-cafe-4bad-babe-facefeedabba"]),
    ],
)
def test_values_do_not_split_a_failure(template, values):
    assert len({group_of(template.format(value)) for value in values}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("No module named 'yaml'", "No module named 'cv2'"),
        ("For 'Conv2D', the input is empty", "For 'Conv3D', the input is empty"),
        ("float16 is not supported", "float64 is not supported"),
        ("磁盘已满", "内存不足"),
    ],
)
def test_other_words_are_another_failure(one, other):
    assert group_of(one) != group_of(other)


def test_another_code_is_another_failure():
    assert group_of("sync failed, 507011", ["507011"]) != group_of("sync failed, 507018", ["507018"])
