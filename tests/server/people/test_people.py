import html
import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from pydantic import SecretStr
from typer.testing import CliRunner

from backends import on_each_database
from faultbook import _cli
from faultbook._base.errors import InvalidInputError
from faultbook._base.people import Person
from faultbook._library import Library
from released_databases import DUMPS, restore

TOKEN = re.compile(r"fbk_\w+")


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def hidden_fields(page):
    found = re.findall(r'<input type="hidden" name="(.*?)" value="(.*?)">', page, re.DOTALL)
    return [(name, html.unescape(value)) for name, value in found]


def test_the_commands_manage_people_while_a_server_runs(new_browser, environment, settings):
    def user(*arguments):
        return CliRunner(env=environment).invoke(_cli.app, ["user", *arguments], catch_exceptions=False).stdout

    site = new_browser()
    assert (site.get("/admin").status_code, "Sign in" in site.get("/").text) == (404, False)

    token = user("add", "Ana Lima", "--role", "reader").split()[-1]
    assert "Sign in" in site.get("/").text
    user("set-role", "ana lima", "--role", "writer")
    assert user("list") == "writer  Ana Lima\n"
    stored = b"".join(path.read_bytes() for path in settings.data_dir.glob("*.db*"))
    assert (b"Ana Lima" in stored, token.encode() in stored) == (True, False)

    replaced = user("new-token", "Ana Lima").split()[-1]
    assert [site.get("/admin", headers=bearer(each)).status_code for each in (token, replaced)] == [401, 200]
    user("remove", "Ana Lima")
    assert user("list") == ""


@on_each_database
def test_a_change_on_one_replica_holds_at_once_for_sessions_on_another(library, settings, new_browser):
    library.people.add("root", "admin")
    ana = new_browser(library.people.add("Ana", "writer"))
    assert ana.get("/admin/people").status_code == 403

    with Library(settings) as replica:
        replica.people.set_role("ANA", "admin")
        assert ana.get("/admin/people").status_code == 200
        token = replica.people.replace_token("ana")
        assert ana.get("/admin").status_code == 401

        ana = new_browser(token)
        replica.people.remove("Ana")
        replica.people.add("Ana", "admin")
        assert ana.get("/admin").status_code == ana.get("/admin", headers=bearer(token)).status_code == 401


@on_each_database
def test_two_admins_cannot_remove_each_other_at_once(library):
    def remove(name):
        with suppress(InvalidInputError):
            library.people.remove(name, keep_an_admin=True)

    names = [f"admin {number}" for number in range(4)]
    for name in names:
        library.people.add(name, "admin")
    with ThreadPoolExecutor(len(names)) as threads:
        list(threads.map(remove, names))

    assert len(library.people.everyone()) == 1


def test_a_revoked_token_that_keeps_coming_locks_out_nobody_else(library, new_browser):
    revoked, site = library.people.add("Nightly job", "writer"), new_browser()
    token = library.people.replace_token("Nightly job")
    assert [site.get("/api/v1/drafts", headers=bearer(revoked)).status_code for _ in range(12)][-1] == 429
    assert site.get("/api/v1/drafts", headers=bearer(token)).status_code == 200


def test_names_are_bounded_and_differ_by_more_than_case(library):
    library.people.add(" Straße  1 ", "reader")
    for name in ("STRASSE 1", "ｓｔｒａｓｓｅ １", "", " ", "x" * 101, "a\0b", "a\u202eb", "\x1b[2J", "\udcff"):
        with pytest.raises(InvalidInputError):
            library.people.add(name, "admin")
    assert library.people.everyone() == [Person("Straße 1", "reader")]


def test_an_admin_manages_people_on_the_page_and_sees_a_token_once(library, new_browser):
    root, name = new_browser(library.people.add("root", "admin")), '<b>"Bo" {0}</b>'

    def change(action, **fields):
        return root.post("/admin/people", data={"action": action, "name": name, **fields})

    added = change("add", role="reader")
    bo = new_browser(TOKEN.search(added.text)[0])
    pages = [root.get("/admin/people").text, bo.get("/").text, change("add").text]
    assert added.headers["cache-control"] == "no-store"
    assert [(name in page, name in html.unescape(page), TOKEN.search(page)) for page in pages] == [
        (False, True, None)
    ] * 3

    change("set_role", role="writer")
    assert bo.get("/admin").status_code == 200
    bo = new_browser(TOKEN.search(change("new_token").text)[0])
    assert [change("remove").status_code, bo.get("/admin").status_code, change("remove").status_code] == [303, 401, 404]


def test_the_last_admin_cannot_lock_themselves_out(library, new_browser):
    root = new_browser(token := library.people.add("root", "admin"))
    elsewhere = new_browser(token)
    for action in ("remove", "set_role"):
        refused = root.post("/admin/people", data={"action": action, "name": "Root", "role": "writer"})
        assert (refused.status_code, "is the last admin" in refused.text) == (400, True)

    root.post("/admin/people", data={"action": "new_token", "name": "root"})
    assert [each.get("/admin/people").status_code for each in (root, elsewhere)] == [200, 401]


@pytest.mark.parametrize("configured", [{"admin_token": SecretStr("open sesame")}])
def test_a_session_that_the_last_release_stored_stays_open(settings, request):
    restore(next(dump for dump in DUMPS if dump.stem == "0006"), settings)
    with closing(sqlite3.connect(settings.data_dir / "faultbook.db")) as database, database:
        database.execute(
            "INSERT INTO sessions VALUES ('55ccbe118d97d371c4b6c31de8b029c4', ?)", [int(time.time()) + 600]
        )

    browser = request.getfixturevalue("new_browser")()
    assert browser.get("/admin/people", headers={"Cookie": "faultbook_session=crumbs"}).status_code == 200


@pytest.mark.parametrize("configured", [{"private": True}])
def test_an_editors_form_is_kept_through_a_wrong_token_and_too_low_a_role(library, new_browser):
    reader, writer = library.people.add("Rae", "reader"), library.people.add("Wen", "writer")
    fields = {"title": '"></form> 磁盘', "tag": ["a", "b"], **{f"field{n}": "\r\n" for n in range(20)}}
    kept = [(name, each) for name, value in fields.items() for each in (value if name == "tag" else [value])]
    browser = new_browser()

    form = browser.post("/write?lang=en", data=fields, files={"image": b"picture"})
    assert (form.status_code, hidden_fields(form.text)) == (401, [*kept, ("onward", "/write?lang=en")])
    for token, status in (("guess", 401), (reader, 403)):
        data = {**fields, "onward": "/write?lang=en", "token": token}
        again = browser.post("/sign-in", data=data, follow_redirects=True)
        assert (again.status_code, hidden_fields(again.text)) == (status, hidden_fields(form.text))
    onward = browser.post("/sign-in", data=data | {"token": writer})
    assert (onward.status_code, onward.headers["location"]) == (307, "/write?lang=en")


@pytest.mark.parametrize("configured", [{"private": True}])
def test_a_question_is_kept_too(library, new_browser):
    browser = new_browser()
    kept = dict(hidden_fields(browser.post("/questions", data={"question": "The belt jams"}).text))
    asked = browser.post("/sign-in", data=kept | {"token": library.people.add("Rae", "reader")}, follow_redirects=True)
    assert (asked.url.path.startswith("/questions/"), "The belt jams" in asked.text) == (True, True)


@pytest.mark.parametrize("configured", [{"private": True}])
def test_a_paste_past_the_limit_is_refused_before_signing_in(new_browser):
    assert (
        new_browser()
        .post(
            "/match",
            content=b"x",
            headers={"Content-Length": "99999999", "Content-Type": "application/x-www-form-urlencoded"},
        )
        .status_code
        == 413
    )
