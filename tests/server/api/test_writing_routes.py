import json

import pytest
from fastapi.testclient import TestClient

from faultbook._base.limits import ARTICLE_BYTES, IMAGE_BYTES
from faultbook._server.app import create_app
from written import CHINESE, ERROR, PNG, article


@pytest.fixture
def reader(library):
    return TestClient(create_app(library), base_url="http://testserver/api/v1")


@pytest.fixture
def writer(library, reader):
    headers = {"Authorization": f"Bearer {library.people.add('ana', 'writer')}"}
    return TestClient(reader.app, base_url=reader.base_url, headers=headers)


def test_publishing_changing_and_withdrawing(writer, reader):
    image = writer.post("/images", content=PNG).json()["path"]
    created = writer.post("/articles", json={"markdown": article(fix=f"![]({image})"), "slug": "lease"})
    assert (created.status_code, created.json()["revision"]) == (201, 1)
    assert created.json() == reader.get(created.headers["location"]).json()
    served = reader.get("http://testserver/articles/lease/image", params={"language": "en", "path": image})
    assert (served.content, served.headers["content-type"]) == (PNG, "image/png")

    change = {"markdown": CHINESE, "language": "zh", "revision": 1}
    changed = writer.put("/articles/lease", json=change).json()
    assert (changed["revision"], changed["language"], changed["languages"]) == (2, "zh", ["en", "zh"])
    assert writer.put("/articles/lease", json=change).status_code == 409

    writer.put("/drafts/lease", json={"markdown": article(fix="Unseen."), "revision": 2}).raise_for_status()
    assert reader.get("/articles/lease").json()["revision"] == 2
    assert writer.get("/articles/lease/markdown").json()["texts"] == {"en": article(fix="Unseen."), "zh": CHINESE}
    assert reader.get("/articles/lease/markdown").status_code == 401

    assert writer.delete("/articles/lease", params={"revision": 2}).status_code == 409
    assert writer.delete("/articles/lease").json()["state"] == "withdrawn"
    assert reader.get("/articles/lease").status_code == 404


def test_another_sources_article_takes_a_note_and_no_change(writer, reader, stock, folder):
    stock({"lease.md": article()})
    refusal = writer.put("/articles/lease", json={"markdown": article(), "revision": 1})
    assert refusal.status_code == writer.delete("/articles/lease").status_code == 409
    assert str(folder) in refusal.json()["detail"]
    assert "team note" in refusal.json()["detail"]
    note = writer.put("/articles/lease/note", json={"markdown": "Ask us."}).json()
    assert (note["author"], reader.post("/match", content=ERROR).json()["matches"][0]["team_note"]) == ("ana", note)


def test_limits(writer):
    def status(markdown, route="/drafts"):
        return writer.post(route, json={"markdown": markdown}).status_code

    assert status("---\nnever: closed\n" + '"' * (ARTICLE_BYTES - 18)) == 201
    assert status("x" * (ARTICLE_BYTES + 1)) == status("x" * 7 * ARTICLE_BYTES, "/articles") == 413
    assert writer.post("/articles", json={"markdown": [0] * 600_000}).status_code == 413
    assert writer.post("/images", content=PNG + bytes(IMAGE_BYTES)).status_code == 413


@pytest.mark.parametrize("database", ["postgres"])
def test_no_odd_value_is_a_server_error(writer, stock):
    stock({"theirs.md": article()})
    writer.post("/articles", json={"markdown": article(), "slug": "ours"}).raise_for_status()
    routes = {
        "POST /articles": ["markdown", "slug", "group_id", "question_id"],
        "POST /drafts": ["markdown", "slug", "group_id"],
        "PUT /drafts/ours": ["markdown", "new_slug", "revision"],
        "POST /articles/ours/restore": ["number"],
        "PUT /articles/theirs/note": ["markdown", "case", "revision"],
        "PUT /articles/%00": ["markdown"],
        "PUT /articles/%00/note": ["markdown"],
    }
    for route, fields in routes.items():
        for field, odd in ((field, odd) for field in fields for odd in ("a\0", "a\ud800", 10**30)):
            revision = writer.get("/articles/ours/markdown").json()["revision"] if "ours" in route else 0
            body = json.dumps({"markdown": article(), "revision": revision, field: odd})
            response = writer.request(*route.split(), content=body, headers={"Content-Type": "application/json"})
            assert response.status_code < 500, (route, field, odd)
