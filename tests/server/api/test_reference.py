import re
import shlex

import pytest
from bs4 import BeautifulSoup
from fastapi.testclient import TestClient
from pydantic import SecretStr

from faultbook._server.app import create_app
from written import PNG

ARTICLE = (
    "# Li's disk & quota\n\n## Error\n\n`OSError: The volume 'data' has no free inodes left.`\n\n## Fix\n\nTidy up.\n"
)
TOKENS = {"FAULTBOOK_TOKEN": "admin", "FAULTBOOK_READ_TOKEN": "reader", "FAULTBOOK_ADMIN_TOKEN": "admin"}
NEED_A_QUESTION = {"get_question", "withdraw_question"}
PRIVATE = {"read_token": SecretStr("reader"), "admin_token": SecretStr("admin")}


def printed_examples(client):
    page = BeautifulSoup(client.get("/api/docs", headers={"Authorization": "Bearer reader"}).text, "lxml")
    return {listing.parent["id"]: listing.get_text() for listing in page.select("section > pre")}


def send(client, command):
    program, *options, url = shlex.split(re.sub(r"\$(\w+)", lambda name: TOKENS[name[1]], command))
    pairs = list(zip(options[::2], options[1::2], strict=True))
    headers = dict(value.split(": ") for flag, value in pairs if flag == "-H")
    body = PNG if "--data-binary" in options else dict(pairs).get("-d")
    assert program == "curl"
    return client.request(
        dict(pairs).get("-X", "POST" if body else "GET"), url, headers=headers, content=body
    ).raise_for_status()


@pytest.mark.parametrize("configured", [PRIVATE])
def test_every_example_works_on_a_teams_private_library(stock):
    client = TestClient(create_app(stock({"磁盘 quota.md": ARTICLE})))
    examples = printed_examples(client)
    answers = {name: send(client, command) for name, command in examples.items() if name not in NEED_A_QUESTION}
    assert len(examples) == sum(map(len, client.app.openapi()["paths"].values()))
    assert answers["match"].json()["verdict"] == "match"
    assert answers["search"].json()["hits"][0]["title"] == answers["read_article"].json()["title"]
    assert answers["list_unanswered"].json()["total"] == 0


def test_on_an_empty_library_an_example_works_or_says_what_it_lacks(library):
    client = TestClient(create_app(library))
    examples = printed_examples(client)
    remarks = {name for name, command in examples.items() if command.startswith("# ")}
    assert remarks == {"read_article", "give_feedback", "list_unanswered", "sync", "set_note", *NEED_A_QUESTION}
    for_writers = {name for name, command in examples.items() if "$FAULTBOOK_TOKEN" in command}
    assert all(send(client, examples[name]).json() for name in examples.keys() - remarks - for_writers)
