"""The `faultbook import` command."""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from faultbook._base.errors import FaultbookError, InvalidInputError
from faultbook._cli.output import complain, say

if TYPE_CHECKING:
    from faultbook._authoring.importing.articles import Inherited
    from faultbook._authoring.importing.conversion import Conversion

_EXCERPT = 100
_STANDARD_INPUT = Path("-")
# For each thing that is counted, what the last line says of one and of several.
_SUMMARY = {
    "article": ("1 article written", "{} articles written"),
    "draft": ("1 draft written", "{} drafts written"),
    "unsettled": ("1 unsettled thread skipped", "{} unsettled threads skipped"),
    "other": ("1 file of another format skipped", "{} files of other formats skipped"),
    "unread": ("1 file could not be read", "{} files could not be read"),
    "unwritten": ("1 article could not be written", "{} articles could not be written"),
}


def import_(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE...", help="Documents, threads, issue exports, folders, or - for standard input."),
    ] = None,
    split: Annotated[bool, typer.Option("--split", help="Write one article for each question or case.")] = False,
    source: Annotated[str | None, typer.Option(help="Where it came from, if the file does not say.")] = None,
    credit: Annotated[str | None, typer.Option(help="Whose it is, if the file does not say.")] = None,
) -> None:
    """Write articles from documents, and drafts from solved threads. Exits 1 if any failed, having written the rest."""
    from faultbook._authoring.importing.articles import Inherited

    if not files and sys.stdin.isatty():
        raise InvalidInputError("Name a file or a folder to import, or - to paste a text.")
    importer = _Importer(out, Inherited(source, credit), split=split)
    for path in files or [_STANDARD_INPUT]:
        if path != _STANDARD_INPUT and path.is_dir():
            importer.import_folder(path)
        else:
            importer.import_file(path, out)
    counts = importer.counts
    if counts["draft"]:
        say("Check each draft, then remove its `draft: true` line: until then it is not served.")
    parts = [forms[counts[kind] > 1].format(counts[kind]) for kind, forms in _SUMMARY.items() if counts[kind]]
    say(f"{', '.join(parts) or 'There was nothing to import'}.")
    if counts["unread"] or counts["unwritten"]:
        raise typer.Exit(1)


class _Importer:
    def __init__(self, out: Path, given: "Inherited", *, split: bool) -> None:
        from faultbook._cli.local_library import local_reader_config

        self.counts: Counter[str] = Counter()
        self._out, self._given, self._split = out, given, split
        self._knowledge = local_reader_config().knowledge
        self._names: defaultdict[Path, set[str]] = defaultdict(set)

    def import_folder(self, folder: Path) -> None:
        from faultbook._authoring.importing.inputs import contents_of

        try:
            contents = contents_of(folder, self._out)
        except FaultbookError as error:
            self._fail("unread", folder, error)
            return
        for path in contents.readable:
            self.import_file(path, self._out / path.parent.relative_to(folder))
        for path in contents.others:
            complain(f"{path}: Skipped, since it is not of a format that is read.")
        self.counts["other"] += len(contents.others)

    def import_file(self, path: Path, out: Path) -> None:
        from faultbook._authoring.importing.conversion import convert
        from faultbook._authoring.importing.inputs import read_file, read_stream

        is_piped = path == _STANDARD_INPUT
        if is_piped and sys.stdin.isatty():
            complain("Paste the text, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
        label = "standard input" if is_piped else path
        try:
            original = read_stream(sys.stdin.buffer) if is_piped else read_file(path)
            conversion = convert(original, self._given, self._knowledge, split=self._split)
        except (FaultbookError, OSError) as error:
            self._fail("unread", label, error)
            return
        say(f"{label}:")
        if [name for name in conversion.articles if self._write(label, conversion, name, out)]:
            _report_losses(label, conversion)
        if skipped := conversion.unsettled_threads:
            self.counts["unsettled"] += skipped
            say(f"  skipped {skipped} unsettled thread{'s' * (skipped > 1)}: no reply is known to be the fix")

    def _write(self, label: Path | str, conversion: "Conversion", name: str, out: Path) -> bool:
        from faultbook._authoring.new_files import create_article, unused_name

        path = out / unused_name(name, self._names[out])
        self._names[out].add(path.name)
        try:
            create_article(path, conversion.articles[name], conversion.images[name])
        except (FaultbookError, OSError) as error:
            self._fail("unwritten", label, error)
            return False
        self.counts["draft" if conversion.are_drafts else "article"] += 1
        say(f"  wrote {path}")
        return True

    def _fail(self, kind: str, label: Path | str, error: Exception) -> None:
        complain(f"{label}: {error}")
        self.counts[kind] += 1


def _report_losses(label: Path | str, conversion: "Conversion") -> None:
    for line, what, text in conversion.removed:
        excerpt = text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}…"
        say(f"  removed {what}{f' (line {line})' if line else ''}: {excerpt}")
    for address in dict.fromkeys(conversion.missing_images):
        complain(f"{label}: The image {address} was not copied: it is not in this file's folder.")
