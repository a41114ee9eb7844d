import html
import re
import time

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from backends import on_each_database
from faultbook._base.errors import InvalidInputError
from faultbook._base.settings import read_settings
from faultbook._library import Library
from faultbook._server.app import create_app

ADMIN, READER = "open sesame", "just looking"
UNKNOWN = "RuntimeError: The <b>spindle</b> jammed: guide rail #3 is bent against the conveyor."
private = pytest.mark.parametrize("configured", [{"admin_token": SecretStr(ADMIN), "read_token": SecretStr(READER)}])


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def sign_in(site, token=ADMIN, onward="/admin", **options):
    return site.post("/sign-in", data={"token": token, "onward": onward}, **options)


@pytest.fixture
def group(site, unanswered):
    site.post("/api/v1/match", content=UNKNOWN)
    return f"/admin/unanswered/{unanswered()[0]['id']}"


@pytest.mark.parametrize("configured", [{}])
def test_without_a_token_it_is_all_off(site):
    for path in ("/admin", "/admin/unanswered/1/draft.md", "/api/v1/unanswered"):
        response = site.get(path, headers=bearer(""))
        assert response.status_code == 404
        assert "FAULTBOOK_ADMIN_TOKEN" in response.text
    assert sign_in(site, "").status_code == 401


def test_a_blank_token_is_refused_at_the_start(monkeypatch):
    monkeypatch.setenv("FAULTBOOK_ADMIN_TOKEN", " ")
    with pytest.raises(InvalidInputError, match="FAULTBOOK_ADMIN_TOKEN"):
        read_settings()


def test_nothing_is_shown_or_changed_before_signing_in(site, group, unanswered):
    answers = [site.get(path) for path in ("/admin", group, f"{group}/draft.md", "/api/v1/unanswered")]
    answers.append(site.post(group, data={"action": "delete"}))

    assert [(each.status_code, "spindle" in each.text) for each in answers] == [(401, False)] * 5
    assert len(unanswered()) == 1


def test_the_cookie_is_safe_holds_no_token_and_expires(site, monkeypatch):
    cookie = site.post("https://testserver/sign-in", data={"token": ADMIN}).headers["set-cookie"]
    assert all(flag in cookie for flag in ("HttpOnly", "SameSite=lax", "Secure"))
    assert "sesame" not in cookie
    assert site.get("https://testserver/admin").status_code == 200

    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert site.get("/admin", headers={"Cookie": cookie.partition(";")[0]}).status_code == 401


def test_guessing_is_limited_over_the_form_and_the_api_together(site):
    guesses = [sign_in(site, "guess") for _ in range(5)]
    guesses += [site.get("/api/v1/unanswered", headers=bearer("guess")) for _ in range(5)]

    assert {each.status_code for each in guesses} == {401}
    assert sign_in(site).status_code == 429


@pytest.mark.parametrize("onward", ["//example.org", "https://example.org", "/\\example.org", "/\t/example.org"])
def test_signing_in_leads_only_to_this_site(site, onward):
    assert sign_in(site, onward=onward).headers["location"] == "/"


def test_another_site_can_neither_sign_in_nor_act(site, group, unanswered):
    for origin in ("https://example.org", "null", "http://["):
        assert sign_in(site, headers={"Origin": origin}).status_code == 403
    sign_in(site)
    assert site.post(group, data={"action": "delete"}, headers={"Origin": "https://example.org"}).status_code == 403
    assert len(unanswered()) == 1


def test_a_dismissed_group_stays_so_and_a_deleted_one_is_gone(site, group, unanswered):
    sign_in(site)

    site.post(group, data={"action": "dismiss"})
    site.post("/api/v1/match", content=UNKNOWN)
    assert (unanswered(), unanswered(state="dismissed")[0]["count"]) == ([], 2)

    site.post(group, data={"action": "delete"})
    assert (unanswered(state="dismissed"), site.get(group).status_code) == ([], 404)


def test_the_wording_lines_make_an_existing_article_match(site, group, stock):
    sign_in(site)
    page = site.get(group).text
    assert "<b>spindle" not in page + site.get("/admin").text
    lines = html.unescape(re.search(r"<pre>(.*?)</pre>", page, re.DOTALL)[1])

    stock({"other.md": f"---\n{lines}---\n# Other"})

    answer = site.post("/api/v1/match", content=UNKNOWN).json()
    assert (answer["verdict"], answer["matches"][0]["slug"]) == ("match", "other")


def test_the_overview_lists_rejected_and_stale_articles(site, stock):
    run = "{framework: Python, version: '3.11', python: '3.11', device: CPU, date: 2026-01-01, outcome: reproduces"
    stock(
        {
            "old.md": "# Edited since its run\n\n```python repro\n1 / 0\n```",
            "old.verified.yaml": f"format: 1\nruns:\n- {run}, code: abc}}\n",
        }
    )
    site.post("/api/v1/feedback", json={"slug": "disk", "helpful": False})
    sign_in(site)

    rejected, _, doubtful = site.get("/admin").text.partition("Articles to verify again")

    assert "Disk full" in rejected
    assert "Edited since its run" in doubtful


@pytest.mark.parametrize("configured", [{"edit_url": "https://git.example.org/kb/edit/main/{folder}/{path}"}])
def test_an_article_links_to_its_file(site, stock):
    stock({"my notes/磁盘.md": "---\nslug: notes\n---\n# Notes"})
    link = "https://git.example.org/kb/edit/main/articles/my%20notes/%E7%A3%81%E7%9B%98.md"
    assert f'href="{link}"' in site.get("/articles/notes").text


@private
def test_a_read_token_closes_every_route_but_health_and_signing_in(site):
    paths = ["/", "/articles/disk", "/search?q=disk", "/api/docs", "/api/openapi.json", "/api/v1/articles", "/metrics"]
    assert {site.get(path).status_code for path in paths} == {401}
    assert site.post("/api/v1/match", content=UNKNOWN).status_code == 401
    assert {site.get(path).status_code for path in ("/healthz", "/static/css/theme.css")} == {200}
    for token in (READER, ADMIN):
        assert {site.get(path, headers=bearer(token)).status_code for path in paths} == {200}


@private
def test_a_reader_who_signs_in_goes_on_to_the_page_but_is_no_maintainer(site):
    onward = re.search(r'name="onward" value="(.*?)"', site.get("/search?q=disk").text)[1]
    assert "Disk" in sign_in(site, READER, onward, follow_redirects=True).text
    assert site.get("/admin").status_code == site.get("/api/v1/unanswered", headers=bearer(READER)).status_code == 401

    site.post("/sign-out")
    assert site.get("/").status_code == 401


@private
@on_each_database
def test_a_session_outlives_a_restart_but_not_signing_out_or_a_new_token(site, settings):
    def status(cookie, **changes):
        with Library(settings.model_copy(update=changes)) as restarted:
            return TestClient(create_app(restarted)).get("/", headers={"Cookie": cookie}).status_code

    cookie = sign_in(site, READER).headers["set-cookie"].partition(";")[0]
    assert (status(cookie), status(cookie, read_token=SecretStr("another"))) == (200, 401)
    assert {site.get(path).headers["cache-control"] for path in ("/", "/api/v1/articles")} == {"no-store"}
    site.post("/sign-out")
    assert status(cookie) == 401


@pytest.mark.parametrize("configured", [{"rate_limit": 3}])
def test_browsers_behind_one_address_and_their_suggestions_have_allowances_of_their_own(site):
    def statuses(path, browsers):
        return [site.get(path, headers={"Cookie": f"faultbook_browser={n:032x}"}).status_code for n in browsers]

    assert statuses("/api/v1/complete?q=d", [1] * 4) == statuses("/api/v1/articles", [1] * 4) == [200, 200, 200, 429]
    made_up = statuses("/api/v1/articles", range(2, 100))
    assert (set(made_up[:50]), 429 in made_up) == ({200}, True)
