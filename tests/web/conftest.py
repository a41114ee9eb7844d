import pytest
from fastapi.testclient import TestClient

from faultbook._server.app import create_app


@pytest.fixture
def site(shipped):
    return TestClient(create_app(shipped), follow_redirects=False)


@pytest.fixture
def site_with(library, folder):
    """A site that holds the given files, as {path: text}."""

    def build(files, **client_options):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        assert library.ingest([folder]).refused == []
        return TestClient(create_app(library), follow_redirects=False, **client_options)

    return build
