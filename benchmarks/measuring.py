import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Question(NamedTuple):
    text: str
    right: Sequence[str]
    """The slugs that may come first; empty where the library has no answer."""


Answer = Callable[[], list[str]]
Contender = Callable[[Question], Answer]
"""Prepares a question, untimed, and returns the call that answers it with slugs."""


def report(measure: str, value: str) -> None:
    print(f"| {measure} | {value} |", flush=True)


def timed(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def race(title: str, contenders: Mapping[str, Contender], questions: Sequence[Question]) -> None:
    """Each question is asked once of each contender in turn, so a busy moment slows them all."""
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    right = dict.fromkeys(contenders, 0)
    for question in questions:
        for name, contender in contenders.items():
            answer = contender(question)
            started = time.perf_counter()
            slugs = answer()
            seconds[name].append(time.perf_counter() - started)
            right[name] += bool(slugs) and slugs[0] in question.right
    answerable = sum(bool(question.right) for question in questions)
    for name, times in seconds.items():
        median, slow = 1000 * statistics.median(times), 1000 * statistics.quantiles(times, n=20)[-1]
        report(f"{title}, {name}", f"{median:.1f} ms (p95 {slow:.1f}); right first {right[name]}/{answerable}")
