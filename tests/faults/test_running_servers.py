import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from backends import on_each_stack
from editions import ERROR, edition_of, write_edition
from relays import Line, running


def searched(http, site):
    response = http.get(f"{site}/api/v1/search?q=spindle")
    assert response.status_code in (200, 503)
    return response.is_success and edition_of([hit["title"] for hit in response.json()["hits"]])


def overwrite_the_middle(root):
    largest = max((path for path in root.rglob("*") if path.is_file()), key=lambda path: path.stat().st_size)
    with largest.open("r+b") as file:
        file.seek(largest.stat().st_size // 2)
        file.write(b"\xff" * 64)


def garble_the_pointer(root):
    next(root.rglob("live.json")).write_text("{")


@pytest.mark.parametrize("engine", ["whoosh", "tantivy"])
def test_a_deleted_or_damaged_index_is_rebuilt_without_a_restart(first_edition, settings, serve, http):
    server, site = serve()
    root = settings.data_dir / "index"
    for harm in (shutil.rmtree, overwrite_the_middle, garble_the_pointer):
        copies = set(root.glob("*/*/"))
        harm(root)
        server.wait_for(lambda copies=copies: (now := set(root.glob("*/*/"))) and now.isdisjoint(copies))
        assert server.wait_for(lambda: searched(http, site)) == 1


@pytest.mark.parametrize("engine", ["opensearch"])
def test_a_deleted_opensearch_index_is_rebuilt_without_a_restart(first_edition, settings, serve, http, opensearch):
    server, site = serve()
    opensearch.indices.delete(index=f"{settings.index.rpartition('/')[2]}.*")
    assert server.wait_for(lambda: searched(http, site)) == 1


@pytest.mark.parametrize(("database", "engine"), [("postgres", "opensearch")])
class TestTheTeamTopology:
    def test_while_opensearch_is_away_articles_are_still_served(self, first_edition, settings, serve, http):
        with running(Line(settings.index)) as line:
            _, site = serve(FAULTBOOK_INDEX=line.url)
            with line.cut():
                refusal = http.post(f"{site}/api/v1/match", content=ERROR)
                assert (refusal.status_code, refusal.json()["detail"]) == (503, "OpenSearch cannot be reached.")
                assert http.get(f"{site}/healthz").status_code == 503
                for path in ("/", "/articles", "/articles/spindle-1", "/api/v1/articles/spindle-1"):
                    assert http.get(site + path).status_code == 200
            assert searched(http, site) == 1

    def test_while_postgresql_is_away_the_answer_is_a_clear_503(self, first_edition, settings, serve, http):
        with running(Line(settings.database_url)) as line:
            _, site = serve(FAULTBOOK_DATABASE_URL=line.url)
            with line.cut():
                refusal = http.get(f"{site}/api/v1/articles")
                assert (refusal.status_code, refusal.headers["retry-after"]) == (503, "5")
                assert refusal.json()["detail"].startswith("The database is unavailable")
                assert http.get(site).status_code == 200
            assert searched(http, site) == 1

    def test_two_servers_with_nothing_local_in_common_see_an_ingest(self, faultbook, serve, http, folder, tmp_path):
        write_edition(folder, 1)
        faultbook("ingest", folder)
        sites = [serve(FAULTBOOK_DATA_DIR=str(tmp_path / name))[1] for name in ("one", "other")]
        write_edition(folder, 2)
        faultbook("ingest", folder)

        assert [searched(http, site) for site in sites] == [2, 2]


@on_each_stack
def test_sixteen_clients_never_see_an_error_or_a_mixed_answer_during_ingests(first_edition, serve, folder):
    _, site = serve("--workers", 2)
    finished = threading.Event()
    questions = [
        ("GET", "/api/v1/search?q=spindle", None, "hits"),
        ("GET", "/api/v1/articles", None, "items"),
        ("POST", "/api/v1/match", {"text": ERROR, "limit": 10}, "matches"),
    ]

    def read(client):
        method, path, body, key = questions[client % len(questions)]
        seen = []
        with httpx2.Client(trust_env=False, timeout=60) as http:
            while not finished.wait(0.05):
                answer = http.request(method, site + path, json=body).raise_for_status().json()
                seen.append(edition_of([each["title"] for each in answer[key]]))
        return seen

    with ThreadPoolExecutor(16) as clients:
        readings = clients.map(read, range(16))
        try:
            for edition in range(2, 14):
                write_edition(folder, edition)
                first_edition.ingest([folder])
                finished.wait(0.2)
        finally:
            finished.set()
        assert len({edition for seen in readings for edition in seen}) > 2
