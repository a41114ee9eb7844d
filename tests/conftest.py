import gc
import shutil

import pytest
from hypothesis import settings as hypothesis_settings

from faultbook._library import Library
from faultbook._logs.reader_config import load_reader_config

hypothesis_settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
hypothesis_settings.load_profile("quick")


pytest_plugins = ["backends", "embedding", "libraries", "oidc", "programs", "repositories"]


# Looking for garbage among all that the tests import would take much of their time.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture
def database():
    return "sqlite"


@pytest.fixture
def engine():
    return "whoosh"


@pytest.fixture
def configured():
    """Further settings. A module overrides this, or a test parametrises it."""
    return {}


@pytest.fixture
def settings(request, tmp_path, database, engine, configured):
    from backends import address_of
    from libraries import settings_for

    stores = {"database_url": address_of(request, database), "index": address_of(request, engine)}
    return settings_for(tmp_path / "data", **stores, **configured)


@pytest.fixture
def library(settings, empty_data, screenshot_reader):
    if not settings.database_url and not settings.data_dir.exists():
        shutil.copytree(empty_data, settings.data_dir)
    with Library(settings) as library:
        library.screenshots = screenshot_reader
        library.prepare()
        yield library


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "articles").mkdir()
    return tmp_path / "articles"


@pytest.fixture
def stock(library, folder):
    """Writes files, given as {path: text}, ingests their folder and returns the library."""

    def stock(files):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        assert library.ingest([folder]).refused == []
        return library

    return stock


@pytest.fixture(scope="session")
def knowledge():
    return load_reader_config().knowledge
