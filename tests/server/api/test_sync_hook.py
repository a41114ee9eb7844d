import base64
import hmac
import threading

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from faultbook._server.app import create_app
from waiting import eventually

BODY = b'{"ref": "refs/heads/main"}'
SIGNATURE = hmac.new(b"hook", BODY, "sha256").hexdigest()
GITEE_SIGNATURE = base64.b64encode(hmac.digest(b"hook", b"17\nhook", "sha256")).decode()
ADMIN = {"Authorization": "Bearer admin"}


@pytest.fixture
def configured():
    return {"admin_token": SecretStr("admin"), "read_token": SecretStr("reader"), "hook_secret": SecretStr("hook")}


def test_only_the_admin_token_or_the_hook_secret_opens_the_hook_of_a_private_site(library):
    site = TestClient(create_app(library))
    right = [
        ADMIN,
        {"X-Hub-Signature-256": f"sha256={SIGNATURE}"},
        {"X-Gitea-Signature": SIGNATURE},
        {"X-Gitlab-Token": "hook"},
        {"X-Gitee-Token": "hook"},
        {"X-Gitee-Token": GITEE_SIGNATURE, "X-Gitee-Timestamp": "17"},
    ]
    wrong = [{}, {"Authorization": "Bearer reader"}, {"X-Gitlab-Token": ""}, {"X-Hub-Signature-256": b"\xe9"}]

    def statuses(all_headers, body=BODY):
        return {site.post("/api/v1/sync", headers=headers, content=body).status_code for headers in all_headers}

    assert (statuses(right), statuses(wrong), statuses(right[1:3], b"{}")) == ({202}, {401}, {401})
    assert statuses(wrong[2:] * 5) == {401, 429}


@pytest.mark.parametrize("configured", [{}])
def test_the_hook_is_off_until_it_has_a_secret(library):
    assert TestClient(create_app(library)).post("/api/v1/sync", headers={"X-Gitlab-Token": ""}).status_code == 404


def test_calls_during_a_sync_are_answered_and_merged_into_one_more(library, remote, monkeypatch):
    library.ingest([remote.commit({"a.md": "# Apple"}).at()])
    ingest, syncs, may_end = library._ingester.ingest, [], threading.Event()

    def ingest_and_linger(*arguments, **options):
        syncs.append(ingest(*arguments, **options))
        may_end.wait()
        return syncs[-1]

    monkeypatch.setattr(library._ingester, "ingest", ingest_and_linger)
    with TestClient(create_app(library), headers=ADMIN) as site:
        site.post("/api/v1/sync")
        eventually(lambda: syncs)
        remote.commit({"b.md": "# Banana"})
        statuses = {site.post("/api/v1/sync").status_code for _ in range(20)}
        eventually(lambda: not library._syncs_on_request._is_requested.is_set())
        may_end.set()
        eventually(lambda: site.get("/api/v1/articles/b").is_success)

    assert (statuses, [report.added for report in syncs]) == ({202}, [0, 1])
