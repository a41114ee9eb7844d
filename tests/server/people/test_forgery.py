import pytest

LISTED = "https://dashboard.example"


@pytest.fixture
def configured():
    return {"cors_origins": (LISTED,), "public_url": "http://kb.example"}


def test_a_form_counts_as_ours_by_sec_fetch_site_or_else_by_its_origin(new_browser):
    ours = [
        {},
        {"Sec-Fetch-Site": "none"},
        {"Sec-Fetch-Site": "same-origin", "Origin": "https://behind-a-proxy.example"},
        {"Origin": "http://testserver"},
        {"Origin": "http://kb.example"},
        {"Origin": "http://proxy.example:81", "X-Forwarded-Host": "proxy.example:81"},
    ]
    foreign = [
        {"Sec-Fetch-Site": "same-site", "Origin": "http://testserver"},
        {"Sec-Fetch-Site": "cross-site"},
        *({"Origin": origin} for origin in ("null", "", "http://testserver:81", "http://kb.example.org", LISTED)),
    ]
    statuses = [new_browser().post("/sign-out", headers=headers).status_code for headers in ours + foreign]
    assert statuses == [303] * len(ours) + [403] * len(foreign)


def test_a_listed_origin_acts_with_its_token_and_never_with_the_cookie(library, new_browser):
    browser = new_browser(token := library.people.add("Wen", "writer"))
    headers, article = {"Origin": LISTED, "Sec-Fetch-Site": "same-site"}, {"markdown": "# Jam\n\n## Fix\n\nPush."}

    assert browser.post("/api/v1/articles", json=article, headers=headers).status_code == 401
    created = browser.post("/api/v1/articles", json=article, headers=headers | {"Authorization": f"Bearer {token}"})
    assert (created.status_code, created.headers["access-control-allow-origin"]) == (201, LISTED)
    for method in ("PUT", "DELETE"):
        assert browser.options(
            "/api/v1/articles/jam", headers=headers | {"Access-Control-Request-Method": method}
        ).is_success
