"""Recognises which of the files that came in a sync are files that went, under another name."""

import heapq
import posixpath
import re
import zlib
from array import array
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from faultbook._storage.database.publishing import Generations
from faultbook._storage.database.types import FileState

_WORD = re.compile(r"[a-z0-9_]+|\w")
_SAMPLE_SIZE = 128
_SAMPLES_AS_KEYS = 4
# A key that more files share says nothing about them, and comparing them all would take quadratic time.
_MOST_FILES_A_KEY = 8
# Two different articles written from one template share many of their words.
_LIKENESS_ALONE, _LIKENESS_WITH_A_LABEL = 0.85, 0.5


class _Sketch(NamedTuple):
    labels: set[int]
    """The hashes of its title, its errors and its file's name."""
    sample: "array[int]"
    """The lowest hashes of its pairs of words."""

    @property
    def keys(self) -> set[int]:
        return {*self.labels, *self.sample[:_SAMPLES_AS_KEYS]}


def find_renames(
    gone: Mapping[int, FileState], come: Mapping[int, FileState], generations: Generations
) -> dict[int, int]:
    """Returns the id of each renamed file's new page by that of its old one. It may have been edited a little too."""
    renames = same_content(gone, come)
    old, new = sorted(gone.keys() - renames.keys()), sorted(come.keys() - renames.values())
    if old and new:
        renames |= _similar(dict(_sketches(old, generations)), _sketches(new, generations))
    return renames


def same_content(gone: Mapping[int, FileState], come: Mapping[int, FileState]) -> dict[int, int]:
    by_digest: dict[str, deque[int]] = defaultdict(deque)
    for page_id, file in come.items():
        by_digest[file.digest].append(page_id)
    return {page_id: by_digest[file.digest].popleft() for page_id, file in gone.items() if by_digest[file.digest]}


def _similar(old: Mapping[int, _Sketch], new: Iterable[tuple[int, _Sketch]]) -> dict[int, int]:
    by_key: dict[int, list[int]] = defaultdict(list)
    for old_id, sketch in old.items():
        for key in sketch.keys:
            by_key[key].append(old_id)
    pairs = []
    for new_id, sketch in new:
        for old_id in {i for key in sketch.keys if len(by_key[key]) <= _MOST_FILES_A_KEY for i in by_key[key]}:
            likeness = _likeness(old[old_id], sketch)
            if likeness >= (_LIKENESS_WITH_A_LABEL if old[old_id].labels & sketch.labels else _LIKENESS_ALONE):
                pairs.append((likeness, old_id, new_id))
    renames, paired = {}, set[int]()
    for _, old_id, new_id in sorted(pairs, reverse=True):
        if paired.isdisjoint((old_id, new_id)):
            renames[old_id] = new_id
            paired |= {old_id, new_id}
    return renames


def _likeness(one: _Sketch, other: _Sketch) -> float:
    """Estimates the share of their pairs of words that both texts have."""
    either = sorted({*one.sample, *other.sample})[:_SAMPLE_SIZE]
    return len(set(either).intersection(one.sample, other.sample)) / max(len(either), 1)


def _sketches(ids: list[int], generations: Generations) -> Iterator[tuple[int, _Sketch]]:
    for page_id, path, text, terms in generations.wordings(ids):
        labels = {_hash(label) for label in (terms.title, terms.errors, posixpath.basename(path)) if label}
        pairs = {_hash(" ".join(pair)) for pair in pairwise(_WORD.findall(text.lower()))}
        yield page_id, _Sketch(labels, array("L", heapq.nsmallest(_SAMPLE_SIZE, pairs)))


def _hash(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
