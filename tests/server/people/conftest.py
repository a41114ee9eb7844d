import pytest
from fastapi.testclient import TestClient

from faultbook._server.app import create_app


@pytest.fixture
def app(library):
    return create_app(library)


@pytest.fixture
def new_browser(app):
    """Returns a client with cookies of its own, signed in if a token is given."""

    def new_browser(token=None):
        client = TestClient(app, follow_redirects=False)
        if token:
            assert client.post("/sign-in", data={"token": token}).status_code == 303
        return client

    return new_browser
