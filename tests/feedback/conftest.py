import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from faultbook._server.app import create_app


@pytest.fixture
def configured():
    return {"admin_token": SecretStr("open sesame")}


@pytest.fixture
def site(stock):
    article = (
        "# Disk full\n\n## Error\n\n`OSError: The checkpoint volume has no free inodes left.`\n\n## Fix\n\nTidy up."
    )
    return TestClient(create_app(stock({"disk.md": article, "other.md": "# Other"})), follow_redirects=False)


@pytest.fixture
def unanswered(site):
    def unanswered(**query):
        response = site.get("/api/v1/unanswered", params=query, headers={"Authorization": "Bearer open sesame"})
        return response.raise_for_status().json()["items"]

    return unanswered
