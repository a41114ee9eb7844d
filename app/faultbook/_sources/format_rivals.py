"""Decides which file is read where a source has one page in several formats, such as Markdown and its built HTML."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from faultbook._articles.slugs import read_name
from faultbook._sources.converters import is_plain_text

_HTML = (".html", ".htm", ".xhtml")
_FOLDERS_OF_SITE_BUILDERS = {"_build", "_site", "_static", "_templates", "_layouts", "_includes"}


class Entry(NamedTuple):
    path: str
    slug: str
    language: str | None


def needless_by_name(paths: Collection[str]) -> dict[str, str]:
    """Returns the files of one source that need not be converted, each with the reason."""
    converted = [path for path in paths if not is_plain_text(path)]
    if not converted:
        return {}
    built = [path for path in converted if _FOLDERS_OF_SITE_BUILDERS.intersection(path.split("/"))]
    entries = (Entry(path, *read_name(path)[:2]) for path in paths)
    return dict.fromkeys(built, "It is in a site builder's own folder.") | outranked(entries)


def outranked(entries: Iterable[Entry]) -> dict[str, str]:
    """Returns the files of one source that give their slug up to a file in a plainer format, each with the reason.

    A translation, whose name states a language that the other lacks, gives nothing up.
    """
    by_slug: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_slug[entry.slug].append(entry)
    losers: dict[str, str] = {}
    for rivals in (each for each in by_slug.values() if len(each) > 1):
        best_by_language: dict[str | None, Entry] = {}
        for entry in sorted(rivals, key=_rank):
            first = next(iter(best_by_language.values()), entry)
            best = best_by_language.get(entry.language, entry) if read_name(entry.path).language else first
            if _rank(best) < _rank(entry):
                losers[entry.path] = f"It has the same slug as {best.path}."
            else:
                best_by_language.setdefault(entry.language, entry)
    return losers


def _rank(entry: Entry) -> int:
    return 0 if is_plain_text(entry.path) else 2 if entry.path.lower().endswith(_HTML) else 1
