from fastapi.testclient import TestClient
from pydantic import SecretStr

from faultbook._base.audience import Audience
from faultbook._cli.mcp import _writer_of_the_token
from faultbook._server.app import create_app
from written import ERROR

FIXED = {
    "title": "The scratch lease: it expires",
    "error": f"connecting with password=hunter2hunter2\n{ERROR}",
    "cause": "Leases last a day.",
    "fix": "Run `leasectl renew --token hunter2hunter2`.",
}


def test_only_a_writers_agent_can_file_a_draft(library):
    site = TestClient(create_app(library), headers={"Accept": "application/json"})
    writer, reader = library.people.add("ana", "writer"), library.people.add("bo", "reader")

    def call(token, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return site.post("/mcp", json=request, headers={"Authorization": f"Bearer {token}"}).json()["result"]

    assert [len(call(token, "tools/list")["tools"]) for token in (writer, reader, "wrong")] == [4, 3, 3]
    assert call(reader, "tools/call", name="draft_article", arguments=FIXED)["isError"]
    filed = call(writer, "tools/call", name="draft_article", arguments=FIXED)["structuredContent"]

    draft = library.writing.get(filed["slug"])
    assert (filed["url"], draft.state, draft.author) == (f"http://testserver/write/{draft.slug}", "draft", "ana")
    assert "hunter2" not in draft.texts["en"]
    library.writing.publish(draft.slug, revision=1, author="cy")
    assert "leasectl renew" in library.match(ERROR, Audience()).matches[0].fix


def test_the_local_server_takes_the_writer_from_the_token(library):
    for role, writer in (("writer", "a writer"), ("reader", None)):
        token = SecretStr(library.people.add(f"a {role}", role))
        library.settings = library.settings.model_copy(update={"token": token})
        assert _writer_of_the_token(library) == writer
