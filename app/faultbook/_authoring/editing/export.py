"""Writes the editor's articles as a folder that ingests to the same articles."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from faultbook._articles.document import split_document
from faultbook._articles.front_matter import with_field
from faultbook._articles.parser import parse_page
from faultbook._authoring.editing.images import image_names_in
from faultbook._authoring.new_files import create
from faultbook._base.errors import InvalidInputError
from faultbook._logs.framework_files import Knowledge
from faultbook._sources.editor import file_name
from faultbook._storage.database.connection import Database
from faultbook._storage.database.team_notes import TeamNotes
from faultbook._storage.database.written_articles import WrittenArticles
from faultbook._storage.database.written_images import WrittenImages

FileKind = Literal["published", "draft", "image", "notes"]

_NOTES_FILE = "team-notes.json"


class _File(NamedTuple):
    kind: FileKind
    name: str
    data: bytes
    changed_at: int | None = None


class Export:
    def __init__(self, database: Database, knowledge: Knowledge) -> None:
        self._written = WrittenArticles(database)
        self._images = WrittenImages(database)
        self._notes = TeamNotes(database)
        self._knowledge = knowledge

    def to(self, folder: Path) -> Counter[FileKind]:
        """Writes the files that the folder lacks, and counts all. If one is there and differs, nothing is written."""
        if folder.is_file():
            raise InvalidInputError("{path} is a file. Export to a folder.", path=folder)
        texts = [*self._texts(), *self._note_files()]
        for file in texts:
            if (path := folder / file.name).exists() and path.read_bytes() != file.data:
                raise InvalidInputError(
                    "{path} exists already, so nothing was written. Export to a new folder.", path=path
                )
        folder.mkdir(parents=True, exist_ok=True)
        counts: Counter[FileKind] = Counter()
        for file in chain(self._images_of(texts), texts):
            counts[file.kind] += 1
            if not (path := folder / file.name).exists():
                create(path, file.data)
                if file.changed_at:
                    os.utime(path, (file.changed_at, file.changed_at))
        return counts

    def _texts(self) -> Iterator[_File]:
        for head, latest in self._written.listing()[1]:
            served = self._written.revisions(head.slug, head.published, 1)
            for revision in served:
                for language, text in self._written.texts(revision).items():
                    yield _File("published", file_name(head.slug, language), self._marked(text), revision.saved_at)
            for language, digest in latest.digests.items():
                if not served or digest != served[0].digests.get(language):
                    # No slug has a plus sign.
                    name = file_name(f"{head.slug}+draft" if served else head.slug, language)
                    text = _with_flag(self._written.text(digest), "draft")
                    yield _File("draft", name, self._marked(text), latest.saved_at)

    def _marked(self, text: str) -> bytes:
        """Keeps `verify` from running code that any writer could type, until someone with a shell has read it."""
        with suppress(InvalidInputError):
            scripts = parse_page(text, "article.md", self._knowledge, strict=False).scripts
            if not (scripts.repros or scripts.fixes):
                return text.encode()
        return _with_flag(text, "unreviewed_code").encode()

    def _images_of(self, texts: list[_File]) -> Iterator[_File]:
        for name in sorted(image_names_in(file.data.decode() for file in texts if file.kind != "notes")):
            if data := self._images.get(name):
                yield _File("image", name, data)

    def _note_files(self) -> Iterator[_File]:
        if notes := [{"slug": note.slug, **note.shown().model_dump(mode="json")} for note in self._notes.all()]:
            yield _File("notes", _NOTES_FILE, f"{json.dumps(notes, ensure_ascii=False, indent=2)}\n".encode())


def _with_flag(text: str, flag: str) -> str:
    """Sets a flag in the front matter. A front matter that is broken, or will not take it, gets another above it."""
    line = f"{flag}: true\n"
    with suppress(InvalidInputError):
        split_document(text)
        flagged = with_field(text, flag, line)
        if getattr(split_document(flagged)[0], flag):
            return flagged
    return f"---\n{line}---\n\n{text}"
