import datetime
import logging

import pytest
from bs4 import BeautifulSoup
from fastapi.testclient import TestClient
from pydantic import ValidationError
from typer.testing import CliRunner

from faultbook._base.audience import Audience
from faultbook._base.settings import Settings
from faultbook._cli import app
from faultbook._server.app import create_app
from faultbook._storage.database import questions as stored_questions
from faultbook._storage.database import unanswered as stored_groups

ADMIN = {"Authorization": "Bearer open sesame"}
ERROR = "RuntimeError: The shard planner ran out of slots for /data/bob/run7 after 3 GiB."
LOG = f'loading payroll\nTraceback (most recent call last):\n  File "/usr/lib/python3.9/job.py", line 1\n{ERROR}'
KNOWN = "OSError: The checkpoint volume has no free inodes left."
PLANNER = f"# Planner slots\n\n## Error\n\n```\n{ERROR}\n```\n\n## Cause\n\nToo few.\n\n## Fix\n\nAdd slots."
both_databases = pytest.mark.parametrize("database", ["sqlite", "postgres"])


def form_in(page):
    form = BeautifulSoup(page.text, "lxml").select_one("form.ask-form")
    return {field["name"]: field.get("value", field.text.strip()) for field in form.select("input, textarea")}


def form_for(site, text, **fields):
    return form_in(site.post("/match", data={"text": text, **fields}))


def send(site, form, **changes):
    response = site.post("/questions", data=form | changes)
    assert response.status_code == 303
    return response.headers["location"].rpartition("/")[2]


def ask(site, text, note=""):
    return site.post("/api/v1/questions", json={"text": text, "note": note}).raise_for_status().json()["id"]


def status(site, asked):
    return site.get(f"/api/v1/questions/{asked}").raise_for_status().json()


@both_databases
def test_a_question_joins_its_pastes_group_and_follows_the_article_that_answers_it(site, unanswered, stock, folder):
    for _ in range(2):
        site.post("/api/v1/match", json={"text": "KeyError: 'commoner'"})
    form = form_for(site, LOG)
    assert (form["python"], "bob" in form["question"]) == ("3.9", False)
    asked = send(site, form, note="Since Monday")
    assert send(site, form, note="Since Monday") == asked
    assert [(each["count"], each["open_questions"]) for each in unanswered()] == [(1, 1), (2, 0)]
    assert status(site, asked)["article"] is None

    stock({"planner.md": PLANNER})
    assert "Add slots." in site.get(f"/questions/{asked}").text
    (folder / "planner.md").rename(folder / "slots.md")
    stock({})
    article = {"slug": "slots", "title": "Planner slots", "url": "http://testserver/articles/slots"}
    assert status(site, asked)["article"] == article

    (folder / "slots.md").unlink()
    stock({})
    assert status(site, asked)["state"] == "waiting"
    assert unanswered()[0]["open_questions"] == 1


@both_databases
def test_a_chosen_article_closes_a_group_for_good_but_its_asker_may_ask_again(site, unanswered, stock, library):
    asked = ask(site, ERROR)
    answer = f"/admin/unanswered/{unanswered()[0]['id']}/answer"
    assert site.post(answer, data={"article": "nothing"}, headers=ADMIN).status_code == 404
    for article in ("disk", "http://testserver/articles/other?lang=en#fix"):
        site.post(answer, data={"article": article}, headers=ADMIN)
    library.match(ERROR, Audience())
    stock({"third.md": "# Third"})
    assert [group["answered_by"] for group in unanswered(state="closed")] == ["other"]
    assert status(site, asked)["article"]["slug"] == status(site, ask(site, ERROR))["article"]["slug"] == "other"

    site.post(f"/questions/{asked}", data={"action": "ask_again"})
    stock({"fourth.md": "# Fourth"})
    assert status(site, asked)["state"] == "waiting"
    assert [group["open_questions"] for group in unanswered()] == [1]


def test_the_article_that_did_not_help_never_answers_unless_a_maintainer_names_it(site, unanswered, stock, library):
    questions = [ask(site, KNOWN), send(site, form_for(site, KNOWN))]
    stock({"disk.md": f"# Disk full\n\n## Error\n\n`{KNOWN}`\n\n## Fix\n\nTidy up well."})
    library.match(KNOWN, Audience())
    assert [group["open_questions"] for group in unanswered()] == [2]
    library.questions.answer("disk", question_id=questions[0])
    assert [status(site, asked)["state"] for asked in questions] == ["answered", "answered"]


def test_a_few_words_are_listed_with_the_errors_and_only_a_new_full_hit_answers_them(site, unanswered, stock):
    asked = send(site, form_in(site.get("/search?q=quokka+wombat")))
    old_hit = ask(site, "checkpoint volume")
    stock({"near.md": "# Quokka"})
    assert [(group["kind"], group["count"]) for group in unanswered()] == [("search", 1)] * 2
    stock({"both.md": "# Quokka and wombat"})
    assert (status(site, asked)["article"]["slug"], status(site, old_hit)["article"]) == ("both", None)


@pytest.mark.parametrize("paste", [LOG, "[ERROR] the gate is jammed"])
def test_the_redacted_text_leads_to_the_pastes_group_even_if_nothing_was_kept(site, unanswered, paste):
    form = form_for(site, paste, keep_nothing="on")
    assert unanswered() == []
    send(site, form)
    ask(site, paste)
    assert [(group["id"], group["open_questions"]) for group in unanswered()] == [(form["group"], 2)]


def test_an_edited_question_stays_in_its_group_which_the_first_report_then_names(site, unanswered):
    send(site, form_for(site, "KeyError: 'lease'", keep_nothing="on"), question="Some key is missing")
    site.post("/match", data={"text": "KeyError: 'lease'"})
    assert [(each["message"], each["count"], each["open_questions"]) for each in unanswered()] == [("'lease'", 1, 1)]


def test_a_question_that_now_quotes_another_error_leaves_its_group_and_that_groups_answer(site, library):
    form = form_for(site, LOG)
    library.questions.answer("disk", question_id=send(site, form))
    trimmed = send(site, form, question="RuntimeError: The shard planner ran out of slots")
    replaced = send(site, form, question="RuntimeError: No peer answered the roll call.")
    assert (status(site, trimmed)["state"], status(site, replaced)["state"]) == ("answered", "waiting")


def test_what_is_kept_is_redacted_again_and_the_id_is_kept_private(site, settings, unanswered, caplog):
    caplog.set_level(logging.INFO, "faultbook")
    form = form_for(site, LOG)
    assert "left out" not in site.get(f"/questions/{send(site, form)}").text
    asked = send(site, form, question=LOG, note="<b>password</b>\0 token=hunter2", os="bob@example.org")
    ask(site, LOG, "password: hunter2")
    page = site.get(f"/questions/{asked}")
    assert "left out" in page.text
    assert "<b>password" not in page.text + site.get(f"/admin/unanswered/{form['group']}", headers=ADMIN).text
    assert (page.headers["cache-control"], page.headers["x-robots-tag"]) == ("no-store", "noindex, nofollow")
    assert asked not in str(unanswered()) + "".join(r.message for r in caplog.records if r.name.startswith("faultbook"))
    stored = b"".join(path.read_bytes() for path in settings.data_dir.glob("faultbook.db*"))
    assert [word for word in (b"hunter2", b"payroll", b"bob@", b"/bob", b"planner") if word in stored] == [b"planner"]


@both_databases
def test_questions_are_dismissed_withdrawn_and_expire(site, unanswered, library):
    dismissed, withdrawn = ask(site, ERROR), ask(site, "KeyError: 'mine'")
    site.post(f"/admin/questions/{dismissed}/dismiss", headers=ADMIN)
    assert "without an answer" in site.get(f"/questions/{dismissed}").text
    assert site.delete(f"/api/v1/questions/{withdrawn}").status_code == 204
    assert [site.get(f"/questions/{each}").status_code for each in (withdrawn, "a%00")] == [404, 404]
    assert [(group["type"], group["questions"]) for group in unanswered()] == [("RuntimeError", [])]

    site.post("/api/v1/feedback", json={"slug": "disk", "helpful": None, "comment": "A typo"})
    library._maintenance._lifetime = datetime.timedelta(seconds=-2)
    assert (unanswered(), library.comments.listing("en").total) == ([], 0)
    assert site.get(f"/questions/{dismissed}").status_code == 404


def test_no_cap_squeezes_out_a_waiting_question(site, unanswered, library, monkeypatch):
    monkeypatch.setattr(stored_groups, "_MOST_FREQUENT", 1)
    monkeypatch.setattr(stored_groups, "_MOST_RECENT", 0)
    monkeypatch.setattr(stored_questions, "_MOST_QUESTIONS", 1)
    first = ask(site, ERROR)
    for key in "aabc":
        library.match(f"KeyError: '{key}'", Audience())
    assert [group["type"] for group in unanswered()] == ["RuntimeError", "KeyError"]
    refused = site.post("/questions", data={"question": "one too many"})
    assert (refused.status_code, form_in(refused)["question"]) == (503, "one too many")
    library.questions.dismiss(first)
    ask(site, "room again")
    assert site.get(f"/questions/{first}").status_code == 404


@pytest.mark.parametrize("configured", [{"rate_limit": 0}])
def test_bad_or_too_many_messages_are_refused_and_lose_no_text(site):
    for body, code in (
        ({"text": " \0"}, 400),
        ({"text": "word " * 500}, 413),
        ({"text": "a", "note": "n" * 2001}, 413),
    ):
        assert site.post("/api/v1/questions", json=body).status_code == code
    assert site.post("/api/v1/feedback", json={"slug": "disk", "helpful": None}).status_code == 422
    comments = (site.post("/articles/disk/feedback", data={"comment": "Keep me"}) for _ in range(200))
    assert "Keep me" in next(page for page in comments if page.status_code == 429).text
    assert site.post("/api/v1/feedback", json={"slug": "disk", "helpful": True}).status_code == 204


@both_databases
def test_comments_reach_the_maintainers_redacted_and_follow_their_article(site, library, stock, folder):
    for _ in range(2):
        site.post("/articles/disk/feedback", data={"helpful": "", "comment": "<i>Typo</i>, token=hunter2"})
    site.post("/api/v1/feedback", json={"slug": "disk", "helpful": False, "comment": "Mine is NFS", "error": LOG})
    (folder / "disk.md").rename(folder / "inodes.md")
    stock({})
    comments = library.comments.listing("en").items
    assert {(each.slug, each.kind) for each in comments} == {("inodes", "mistake"), ("inodes", "not_my_problem")}
    page = site.get("/admin", headers=ADMIN).text
    assert [word for word in ("<i>", "hunter2", "/bob", "Mine is NFS") if word in page] == ["Mine is NFS"]
    clearing = {"comment": [each.id for each in comments]}
    assert site.post("/admin/comments/clear", data=clearing).status_code == 401
    site.post("/admin/comments/clear", data=clearing, headers=ADMIN)
    assert library.comments.listing("en").total == 0


@pytest.mark.parametrize("configured", [{"record": False, "contact_url": "mailto:help@example.org"}])
def test_with_no_one_set_up_and_recording_off_the_command_shows_the_questions(stock, settings):
    site = TestClient(create_app(stock({"other.md": "# Other"})), follow_redirects=False)
    asked = send(site, form_for(site, LOG), note="Since\nMonday")
    assert 'href="mailto:help@example.org"' in site.get(f"/questions/{asked}").text
    printed = CliRunner().invoke(app, ["unanswered"], env={"FAULTBOOK_DATA_DIR": str(settings.data_dir)}).output
    assert "A reader asks: Since Monday" in printed


def test_a_contact_link_cannot_be_a_script():
    with pytest.raises(ValidationError, match="mailto:"):
        Settings(contact_url="javascript:alert(1)")
