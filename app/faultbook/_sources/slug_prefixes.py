"""Gives a file a slug of its own where another source has the one that its name gives, as with two READMEs."""

import hashlib
import re
from collections.abc import Collection, Mapping

from faultbook._articles.slugs import read_name
from faultbook._base.packs import pack_of
from faultbook._sources.converters import is_plain_text
from faultbook._sources.locations import kind_of
from faultbook._sources.slug_clashes import Claim
from faultbook._storage.database.types import FileState

_GENERIC_NAME = re.compile(
    r"(?i)_?index|readme|faqs?|troubleshooting|known[-_ ]?issues|overview|summary|install(?:ation)?|"
    r"changelog|contributing|licen[cs]e|requirements|常见问题|故障排查"
)
_LONGEST_SHORT_NAME = 40


def slug_prefixes(
    claims: list[Claim], live: Mapping[int, FileState], removed: Collection[int], short_names: Mapping[str, str]
) -> dict[Claim, str]:
    """Returns what to put before the slugs of some claims. A file keeps its prefix, and its translations share it."""
    given = {
        (file.source, file.slug.removeprefix(file.slug_prefix)): file.slug_prefix
        for file in live.values()
        if file.slug_prefix
    }
    leaving = {*removed, *(claim.replaces for claim in claims)}
    holders = {file.slug: file for page_id, file in live.items() if page_id not in leaving and not _is_in_pack(file)}
    taken = {file.slug for file in (*live.values(), *(claim.file for claim in claims))}

    def precedence(claim: Claim) -> tuple[bool, ...]:
        has_it_already = claim.replaces is not None and live[claim.replaces].slug == claim.file.slug
        return not has_it_already, not claim.is_slug_stated, not is_plain_text(claim.file.path)

    prefixes: dict[Claim, str] = {}
    for claim in sorted((claim for claim in claims if not _is_in_pack(claim.file)), key=precedence):
        file, key = claim.file, (claim.file.source, claim.file.slug)
        if claim.is_slug_stated:
            holders.setdefault(file.slug, file)
            continue
        if key not in given and _gets_prefix(file, holders.setdefault(file.slug, file)):
            given[key] = _free_prefix(file, short_names[file.source], taken)
            taken.add(given[key] + file.slug)
        if key in given:
            prefixes[claim] = given[key]
    return prefixes


def _is_in_pack(file: FileState) -> bool:
    return pack_of(file.source, file.path) is not None


def _gets_prefix(file: FileState, holder: FileState) -> bool:
    """Two folders with the same telling name in them are more likely one that was moved, so that clash is refused.

    So is a folder's clash with the editor, whose export it may be.
    """
    if holder.source == file.source:
        return False
    are_folders_texts = all(is_plain_text(each.path) and kind_of(each.source) != "git" for each in (file, holder))
    return not are_folders_texts or _GENERIC_NAME.fullmatch(read_name(file.path).stem) is not None


def _free_prefix(file: FileState, short_name: str, taken: Collection[str]) -> str:
    name = re.sub(r"[^\w.]+", "-", short_name)[:_LONGEST_SHORT_NAME].strip("-.") or "source"
    if f"{name}-{file.slug}" not in taken:
        return f"{name}-"
    return f"{name}-{hashlib.sha256(file.source.encode()).hexdigest()[:6]}-"
