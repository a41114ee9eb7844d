import socket

import pytest

ERROR = "ValueError: For 'MirrorPad', paddings must be a Tensor with type of int64, but got None."


@pytest.mark.parametrize("workers", [1, 2])
def test_a_first_start_answers_curl_and_the_command_alike(serve, faultbook, http, workers):
    _, site = serve("--workers", workers)
    answer = http.post(f"{site}/api/v1/match", content=ERROR, headers={"Accept": "text/plain"}).text
    assert f"{site}/articles/mirrorpad-paddings-none" in answer
    assert faultbook("match", "--url", site, stdin=ERROR).stdout == answer


@pytest.mark.usefixtures("sample_ingested")
def test_match_reports_a_servers_refusal_and_its_absence(serve, faultbook):
    server, site = serve()
    assert "answered 404" in faultbook("match", "--url", f"{site}/elsewhere", stdin=ERROR).stderr
    server.stop()
    assert "Cannot reach" in faultbook("match", "--url", site, stdin=ERROR).stderr


def test_it_serves_only_what_was_ingested_and_logs_no_query(serve, faultbook, http, folder):
    (folder / "disk.md").write_text("# The disk is full\n\nDelete old checkpoints.\n")
    faultbook("ingest", folder)
    server, site = serve()
    assert [item["slug"] for item in http.get(f"{site}/api/v1/articles").json()["items"]] == ["disk"]
    assert http.get(f"{site}/api/v1/search?q=hunter2").is_success
    server.stop()
    assert "hunter2" not in server.output


def test_watch_serves_a_new_article(serve, http, folder):
    (folder / "disk.md").write_text("# The disk is full\n\nDelete old checkpoints.\n")
    server, site = serve("--articles", folder, "--watch")
    (folder / "quota.md").write_text("# Over quota\n\nAsk for more.\n")
    assert server.wait_for(lambda: http.get(f"{site}/api/v1/search?q=quota").json().get("total")) == 1


def test_a_taken_port_is_one_clear_line(faultbook):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = faultbook("serve", "--port", port)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"Cannot listen on 127.0.0.1:{port}" in done.stderr


@pytest.mark.usefixtures("sample_ingested")
def test_pack_none_drops_the_shipped_articles(serve, http, folder):
    (folder / "disk.md").write_text("# The disk is full\n\nDelete old checkpoints.\n")
    _, site = serve("--articles", folder, "--pack", "none")
    assert [item["slug"] for item in http.get(f"{site}/api/v1/articles").json()["items"]] == ["disk"]
