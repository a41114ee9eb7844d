import socket
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

import pytest
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from fastapi.testclient import TestClient

from backends import on_each_database
from faultbook._base.errors import ForbiddenError, InvalidInputError
from faultbook._base.people import Person
from faultbook._base.settings import Settings
from faultbook._library import Library
from faultbook._server.app import create_app
from faultbook._server.oidc import provider_for
from faultbook._server.oidc.claims import account_for
from oidc import running_provider

ANA = {"email": "Ana@example.org", "email_verified": True}


@pytest.fixture
def configured(provider):
    provider.knows("ana", **ANA, realm_access={"roles": ["staff", "kb writers"]})
    roles = {"oidc_role_claim": "realm_access.roles", "oidc_writer_values": ("kb writers",)}
    return {**provider.settings, **roles, "oidc_reader_values": ("staff",), "private": True}


def leave(browser):
    return browser.get("/sign-in/oidc?onward=/admin").headers["location"]


def query_of(address):
    return dict(parse_qsl(urlsplit(address).query))


def site_with(library, **changes):
    library.settings = library.settings.model_copy(update=changes)
    return TestClient(create_app(library), follow_redirects=False)


@on_each_database
def test_a_sign_in_ends_on_any_replica_and_only_once(provider, settings, new_browser):
    browser = new_browser()
    there, in_another_tab = leave(browser), leave(browser)
    back = provider.authorize(there, sub="ana")

    with Library(settings) as replica:
        answer = TestClient(create_app(replica), cookies=browser.cookies).get(back, follow_redirects=False)
    browser.cookies.update(answer.cookies)

    assert (answer.headers["location"], "Ana@example.org" in browser.get("/admin").text) == ("/admin", True)
    assert create_s256_code_challenge(provider.token_requests[-1]["code_verifier"]) == query_of(there)["code_challenge"]
    assert "was used already" in browser.get(back).text
    assert browser.get(provider.authorize(in_another_tab, sub="ana")).status_code == 303


def test_a_wrong_state_a_reused_code_and_a_wrong_nonce_sign_nobody_in(provider, new_browser):
    ana, other = new_browser(), new_browser()
    back = provider.authorize(leave(ana), sub="ana")
    code, there = query_of(back)["code"], leave(other)

    def refusal(response):
        assert (response.status_code, other.get("/").status_code) == (400, 401)
        return response.text

    assert "another browser" in refusal(other.get(back))
    assert "another browser" in refusal(other.get("/sign-in/oidc/callback", params={"code": code, "state": "wrong"}))
    assert ana.get(back).status_code == 303
    reused = {"code": code, "state": query_of(there)["state"]}
    assert "invalid_grant" in refusal(other.get("/sign-in/oidc/callback", params=reused))
    assert "invalid_claim" in refusal(
        other.get(provider.authorize(leave(other).replace("nonce=", "nonce=x"), sub="ana"))
    )


def test_an_expired_token_signs_nobody_in(library):
    with running_provider(token_lifetime=timedelta(minutes=-5)) as provider:
        browser = site_with(library, **provider.settings, oidc_default_role="reader")
        answer = browser.get(provider.authorize(leave(browser), sub="ana"))
    assert (answer.status_code, "expired_token" in answer.text, browser.get("/").status_code) == (400, True, 401)


def test_someone_without_a_role_is_refused(provider, new_browser):
    browser = new_browser()
    answer = browser.get(provider.authorize(leave(browser), sub="stranger"))
    assert (answer.status_code, "“stranger”, who has no role" in answer.text) == (403, True)
    assert browser.get("/").status_code == 401


def test_removing_a_new_token_and_another_provider_each_end_the_session(provider, library, new_browser):
    def signed_in():
        browser.get(provider.authorize(leave(browser), sub="ana"))
        return browser.get("/").status_code == 200

    browser, people, name = new_browser(), library.people, "ana@example.org"
    for end in (people.remove, lambda name: people.add(name, "reader"), people.replace_token, people.remove):
        assert signed_in()
        end(name)
        assert browser.get("/").status_code == 401
    assert signed_in()
    elsewhere = site_with(library, oidc_client_id="another")
    elsewhere.cookies = browser.cookies
    assert elsewhere.get("/").status_code == 401


def test_a_provider_that_is_away_gives_a_clear_page_and_tokens_still_work(library, provider):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for issuer in (f"http://127.0.0.1:{closed.getsockname()[1]}", f"{provider.url}/no-such-realm"):
            browser = site_with(library, oidc_issuer=issuer)
            page = browser.get("/sign-in/oidc")
            assert (page.status_code, "provider cannot be reached" in page.text) == (503, True)
    assert browser.post("/sign-in", data={"token": library.people.add("Ana", "reader")}).status_code == 303


def test_the_list_comes_first_then_the_claim_then_the_default(library, settings):
    def person(claims, **changes):
        try:
            return account_for({"sub": "7", **claims}, library.people, settings.model_copy(update=changes)).person
        except ForbiddenError:
            return None

    library.people.add("kim@example.org", "admin")
    kim, staff = {"email": "KIM@example.org", "email_verified": "true"}, {"realm_access": {"roles": "staff"}}

    assert person(kim | staff) == Person("kim@example.org", "admin")
    assert person(kim | {"email_verified": "false"}) is None
    assert person(kim | {"email": "\N{KELVIN SIGN}im@example.org"}) is None
    assert person({"preferred_username": "kim@example.org"} | staff) == Person("(7) kim@example.org", "reader")
    assert person({"realm_access": ["roles"]}) is None
    assert person({"preferred_username": "a\0" * 200}, oidc_default_role="reader") == Person("a" * 100, "reader")
    assert person({"https://a.example/r": [{}, "kb writers"]}, oidc_role_claim="https://a.example/r").role == "writer"


def test_the_settings_are_read_as_people_write_them_and_a_partial_set_is_refused(monkeypatch):
    monkeypatch.setenv("FAULTBOOK_OIDC_ADMIN_VALUES", "Site admins, ops,")
    assert Settings().oidc_admin_values == ("Site admins", "ops")
    with pytest.raises(InvalidInputError, match="FAULTBOOK_OIDC_ISSUER"):
        provider_for(Settings())
