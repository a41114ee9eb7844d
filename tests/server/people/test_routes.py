"""Who may call each route. A new route fails these tests until it is in the table."""

import re
from functools import cache

import pytest
from fastapi.routing import iter_route_contexts

from faultbook._server.http.access import COOKIE

LOWEST_ROLE = {
    # Open on a private site too. The bots check the platform's signature themselves.
    "nobody": """
        GET /healthz
        HEAD /healthz
        GET /static/{path:path}
        POST /bots/{name}
        GET /sign-in
        POST /sign-in
        GET /sign-in/oidc
        GET /sign-in/oidc/callback
        GET /sign-in/done
    """,
    # Open to anyone, unless the site is private.
    "reader": """
        GET /
        POST /
        GET /match
        POST /match
        GET /search
        GET /articles
        GET /articles/{slug}
        GET /articles/{slug}/image
        GET /articles/{slug}/file
        GET /articles/{slug}/repro.py
        GET /articles/{slug}/feedback
        POST /articles/{slug}/feedback
        POST /sign-out
        GET /metrics
        POST /mcp
        GET /faultbook_hook.py
        GET /api/docs
        GET /api/openapi.json
        HEAD /api/openapi.json
        POST /api/v1/match
        POST /api/v1/ask
        GET /api/v1/search
        GET /api/v1/complete
        GET /api/v1/articles
        GET /api/v1/articles/{slug}
        POST /api/v1/feedback
        GET /questions
        POST /questions
        GET /questions/{question_id}
        POST /questions/{question_id}
        POST /api/v1/questions
        GET /api/v1/questions/{id}
        DELETE /api/v1/questions/{id}
    """,
    "writer": """
        GET /admin
        GET /admin/unanswered/{group_id}
        POST /admin/unanswered/{group_id}
        GET /admin/unanswered/{group_id}/draft.md
        POST /admin/unanswered/{group_id}/answer
        POST /admin/comments/clear
        POST /admin/questions/{question_id}/dismiss
        GET /api/v1/unanswered
        POST /api/v1/articles
        PUT /api/v1/articles/{slug}
        DELETE /api/v1/articles/{slug}
        GET /api/v1/articles/{slug}/markdown
        POST /api/v1/articles/{slug}/publish
        GET /api/v1/articles/{slug}/revisions
        GET /api/v1/articles/{slug}/revisions/{number}
        POST /api/v1/articles/{slug}/restore
        PUT /api/v1/articles/{slug}/note
        GET /api/v1/drafts
        POST /api/v1/drafts
        PUT /api/v1/drafts/{slug}
        POST /api/v1/images
        GET /write
        POST /write
        GET /write/-/articles
        GET /write/-/thread
        POST /write/-/review
        GET /write/-/image
        POST /write/-/image
        GET /write/{slug}
        GET /write/{slug}/history
        GET /write/{slug}/history/{number}
        POST /write/{slug}/history/{number}
        POST /write/{slug}/withdraw
        POST /write/{slug}/remove-language
        GET /write/{slug}/note
        POST /write/{slug}/note
    """,
    "admin": """
        GET /admin/people
        POST /admin/people
        POST /api/v1/sync
    """,
}
TABLE = {line.strip(): role for role, lines in LOWEST_ROLE.items() for line in lines.strip().splitlines()}
CALLERS = list(LOWEST_ROLE)
OPEN_TO_OTHER_SITES = {"POST /", "POST /match"}


@pytest.fixture
def call(app, library, new_browser):
    """Calls a route with made-up values: the API with a token, and pages with a session."""
    tokens = {role: library.people.add(role, role) for role in CALLERS[1:]}

    @cache
    def session(role):
        return app.state.access.sign_in(library.people.named(role))[0]

    def call(route, caller, headers=None):
        method, path = re.sub(r"\{.*?\}", "1", route).split()
        client.cookies.clear()
        headers = dict(headers or {})
        if caller in tokens and path.startswith(("/api", "/mcp")):
            headers["Authorization"] = f"Bearer {tokens[caller]}"
        elif caller in tokens:
            headers["Cookie"] = f"{COOKIE}={session(caller)}"
        if route in ("POST /sign-in", "POST /sign-out"):
            session.cache_clear()
        form = {"token": tokens["reader"]} if route == "POST /sign-in" else None
        return client.request(method, path, headers=headers, data=form).status_code

    with new_browser() as client:
        yield call


def test_the_table_holds_every_route(app):
    routes = {f"{method} {route.path}" for route in iter_route_contexts(app.routes) for method in route.methods or "*"}
    assert routes == TABLE.keys()


@pytest.mark.parametrize("configured", [{}, {"private": True}], ids=["public", "private"])
def test_each_route_lets_in_whom_the_table_says(call, settings):
    def expected(route, caller):
        lowest = "nobody" if TABLE[route] == "reader" and not settings.private else TABLE[route]
        if CALLERS.index(caller) >= CALLERS.index(lowest):
            return "let in"
        # The hook answers as it was released.
        return 401 if caller == "nobody" or route == "POST /api/v1/sync" else 403

    def outcome(route, caller):
        status = call(route, caller)
        return status if status in (401, 403, 405, 429, 500) else "let in"

    calls = [(route, caller) for route in TABLE for caller in CALLERS]
    assert {each: outcome(*each) for each in calls} == {each: expected(*each) for each in calls}


def test_every_unsafe_route_refuses_another_site(call):
    unsafe = {route for route in TABLE if not route.startswith(("GET", "HEAD"))}
    for headers in ({"Sec-Fetch-Site": "cross-site"}, {"Origin": "http://elsewhere.example"}):
        assert {route for route in unsafe if call(route, "admin", headers) != 403} == OPEN_TO_OTHER_SITES
