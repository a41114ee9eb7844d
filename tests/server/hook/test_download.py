import ast
import html

import pytest
from fastapi.testclient import TestClient

from faultbook._server.app import create_app


def constant(source, name):
    line = next(line for line in source.splitlines() if line.startswith(name))
    return ast.literal_eval(line.partition(" = ")[2])


def test_the_file_names_the_site_and_the_frameworks_but_no_token(reader, private_site):
    site, token = private_site
    source = reader.get("/faultbook_hook.py").text
    assert constant(source, "SITE") == site
    assert ["mindspore", "mindspore-ascend", "mindspore-gpu"] in constant(source, "FRAMEWORKS")
    assert token not in source


def test_the_home_page_gives_the_command(reader, private_site):
    command = f'curl -fO -H "Authorization: Bearer $FAULTBOOK_TOKEN" {private_site[0]}/faultbook_hook.py'
    assert command in html.unescape(reader.get("/").text)


@pytest.mark.parametrize("configured", [{"public_url": "https://example.org/团队's\\\"kb"}])
def test_the_public_address_is_written_as_a_literal(library, configured):
    source = TestClient(create_app(library)).get("/faultbook_hook.py").text
    assert constant(source, "SITE") == configured["public_url"]


def test_a_host_header_changes_nothing_but_the_address(reader):
    usual = reader.get("/faultbook_hook.py").text.splitlines()
    odd = reader.get("/faultbook_hook.py", headers={"Host": "a';print(1);'"})
    assert all(line.startswith("SITE = ") for line in set(odd.text.splitlines()) - set(usual))
    assert constant(odd.text, "SITE").startswith("http://")
    assert odd.headers["cache-control"] == "no-store"
