"""Opens the library that the environment's settings name."""

from collections.abc import Iterator
from contextlib import contextmanager

from faultbook._base.errors import InvalidInputError
from faultbook._base.paths import ARTICLES
from faultbook._base.settings import read_settings
from faultbook._cli.output import complain
from faultbook._library import Library
from faultbook._logs.reader_config import ReaderConfig, load_reader_config


def local_reader_config() -> ReaderConfig:
    settings = read_settings()
    return load_reader_config(settings.knowledge_dir, settings.glossary)


def open_library(*, loads_model: bool = False) -> Library:
    """With `loads_model`, a wrong embedding model is reported now, before any long work."""
    settings = read_settings()
    try:
        library = Library(settings)
    except OSError as error:
        raise InvalidInputError(
            f"Cannot open the library in {settings.data_dir} (FAULTBOOK_DATA_DIR): {error}"
        ) from None
    if loads_model and library.meaning:
        library.meaning.load()
    return library


@contextmanager
def ready_library(*, with_vectors: bool = True) -> Iterator[Library]:
    """Opens the library, ready to answer. As with `serve`, a first start loads the shipped articles."""
    with open_library(loads_model=with_vectors) as library:
        if library.is_new() or (library.is_from_another_release() and library.holds_shipped_articles()):
            from faultbook._cli.syncing import ingest_with_progress, report_refusals

            work = "loaded" if library.is_new() else "brought up to date for this release"
            complain(f"The shipped articles are being {work}. This is done once.")
            report_refusals(ingest_with_progress(library, [ARTICLES]))
        else:
            library.prepare()
        if with_vectors and library.meaning:
            from faultbook._cli.syncing import update_vectors

            update_vectors(library)
        yield library
