"""The editor's published articles as a source."""

from collections.abc import Collection

from faultbook._sources.locations import EDITOR
from faultbook._sources.protocol import Document, Listing, Origin
from faultbook._storage.database.types import FileState
from faultbook._storage.database.written_articles import WrittenArticles


def file_name(slug: str, language: str) -> str:
    """Returns the name under which a text is synced and exported. It gives the slug and the language back."""
    return f"{slug}.{language}.md"


class EditorSource:
    name = short_name = EDITOR
    origin = Origin()

    def __init__(self, articles: WrittenArticles) -> None:
        self._articles = articles
        self._files = {
            file_name(head.slug, language): (digest, revision.saved_at)
            for head, revision in articles.published()
            for language, digest in revision.digests.items()
        }

    def listing(self) -> Listing:
        return Listing({path: digest for path, (digest, _) in self._files.items()}, [], [], may_be_empty=True)

    def read(self, path: str) -> Document:
        digest, saved_at = self._files[path]
        return Document(self._articles.text(digest).encode(), saved_at)

    def was_named(self, other: str, files: list[FileState], paths: Collection[str]) -> bool:
        return False
