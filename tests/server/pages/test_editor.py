"""The writers' pages, used as a browser without JavaScript would use them."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from editor_texts import CHAT, FOLDER, OTHER_WORDING, SECRET
from faultbook._base.audience import Audience
from faultbook._base.errors import UnavailableError
from faultbook._base.limits import ARTICLE_BYTES
from faultbook._server.app import create_app
from faultbook._server.http.access import Access
from forms import Shown, opened
from written import ERROR, PNG, article

TOKEN = "open sesame"
LEASE = {"title": "The lease expires", "error": ERROR, "fix": "Renew it."}
SLUG = "the-lease-expires"


@pytest.fixture
def configured():
    return {"admin_token": SecretStr(TOKEN)}


@pytest.fixture(scope="module")
def apps():
    """Building the routes takes longer than most of these tests, so an application is used again."""
    return {}


@pytest.fixture
def site(library, settings, apps):
    app = apps[settings.rate_limit] = apps.get(settings.rate_limit) or create_app(library)
    app.state.library, app.state.access = library, Access(settings, library.people, library.sessions)
    site = TestClient(app)
    site.post("/sign-in", data={"token": TOKEN})
    return site


@pytest.fixture
def blank(site):
    return opened(site, "/write")


def asked(site, library, text):
    question = library.questions.ask(text, "Since Monday.")
    return question, opened(site, f"/write?question={question}")


def test_a_title_and_a_fix_are_enough_and_both_are_needed(blank):
    refused = blank.press("Publish", cause="Too few.")
    assert (refused.status, refused.text(".refusal")) == (400, "It needs a title. It needs a fix.")

    published = refused.press("Publish", title="Slow <b>loader", fix="Add workers.")
    assert published.response.url.path == "/articles/slow-loader"
    assert (published.text("[data-kind=root_cause] p"), published.text("[data-kind=fix] p")) == (
        "Too few.",
        "Add workers.",
    )
    assert published.follow("Edit")["fix"] == "Add workers."


def test_publishing_from_a_question_answers_it_also_by_way_of_a_draft(site, library):
    question, editor = asked(site, library, f"python3.9\n{ERROR}")
    assert (editor["error"], editor["python"]) == (ERROR, "3.9")
    editor.press("Save as draft", title=LEASE["title"])
    assert library.questions.get(question).state == "waiting"

    draft = opened(site, "/write/-/articles").follow(LEASE["title"])
    assert "Since Monday." in draft.text(".cause")
    draft.press("Publish", fix="Renew it.")
    assert library.questions.get(question).answered_by == SLUG
    assert [group.answered_by for group in library.unanswered("error", "closed").items] == [SLUG]


def test_only_the_redacted_cause_and_the_environment_leave_a_match_page(site, library):
    log = f"python3.9 for customer Acme\nOSError: cannot lock /home/ann/a.ckpt with {SECRET}"
    editor = Shown(site, site.post("/match", data={"text": log})).press("Write the answer")
    assert (editor["error"], editor["python"]) == ("OSError: cannot lock /<path>/a.ckpt with <secret>", "3.9")
    assert not re.search(f"Acme|/ann|{SECRET}", editor.response.text)
    assert editor.press("Publish", fix="Unlock it.").status == 200


@pytest.mark.parametrize(
    ("error", "typed", "will_match"),
    [
        ("[ERROR] the gate of /data/bob/x.bin is jammed on 10.2.3.4", {}, True),
        (ERROR, {"error": "ValueError: something else"}, False),
        (ERROR, {"error": "", "title": ERROR}, True),
    ],
)
def test_the_trial_foretells_the_verdict(site, library, error, typed, will_match):
    library.match(error, Audience())
    [group] = library.unanswered().items
    previewed = opened(site, f"/write?group={group.id}").press("Preview", **{"title": "Odd", "fix": "Wait."} | typed)
    assert library.articles(Audience()).total == 0

    previewed.press("Publish")
    assert ("will get a match" in previewed.text(".findings")) == will_match
    assert (library.match(error, Audience()).verdict == "match") == will_match


def test_an_article_does_not_match_by_its_published_text_while_it_is_edited(site, library, blank):
    blank.press("Publish", **LEASE)
    editor = opened(site, f"/write/{SLUG}")
    editor.html.select_one("[name=began]")["value"] = ERROR
    assert "will not get a match" in editor.press("Preview", error="ValueError: another").text(".findings")


def test_one_click_adds_the_wording_to_the_article_that_covers_it(site, library, blank):
    blank.press("Publish", **LEASE)
    question, editor = asked(site, library, OTHER_WORDING)
    assert library.match(OTHER_WORDING, Audience()).verdict == "possible"

    editor.press("Add this wording to it")
    assert library.match(OTHER_WORDING, Audience()).verdict == "match"
    assert library.questions.get(question).answered_by == SLUG
    assert opened(site, f"/write/{SLUG}")["fix"] == "Renew it."


def test_a_wording_does_not_publish_someones_unfinished_changes(site, library, blank):
    blank.press("Publish", **LEASE).follow("Edit").press("Save as draft", fix="Half a thought")
    editor = asked(site, library, OTHER_WORDING)[1].press("Add this wording to it")
    assert OTHER_WORDING in editor["other"]
    assert library.article(SLUG, Audience()).sections.fix == "Renew it."


@pytest.mark.parametrize("presses", [["Answer with it"], ["Add a team note", "Save and answer the question"]])
def test_a_folders_article_can_answer_the_question(site, stock, presses):
    library = stock(FOLDER)
    question, page = asked(site, library, OTHER_WORDING)
    page = page.press("Preview", fix="Ask for two days.")
    for label in presses:
        page = page.press(label)
    assert library.questions.get(question).answered_by == "lease"
    assert ("Ask for two days." in page.text()) == (len(presses) == 2)


def test_a_team_note_is_written_in_place_of_an_edit(site, stock):
    library = stock(FOLDER)
    assert opened(site, "/write/lease").response.url.path == "/write/lease/note"
    mine = opened(site, "/articles/lease").follow("Add a team note")
    assert mine.press("Preview", note="Use **ours**.").text(".preview strong") == "ours"
    assert mine.press("Save the note", note=SECRET).status == 400
    assert mine.press("Save the note", note="x" * 20_000)["note"] == "x" * 20_000

    mine.press("Save the note", note="Theirs.")
    conflict = mine.press("Save the note", note="Mine.")
    assert (conflict.status, conflict.text(".conflict ins"), conflict["note"]) == (409, "Theirs.", "Mine.")
    conflict.press("Save mine over theirs")
    assert library.writing.notes.get("lease").markdown == "Mine."
    opened(site, "/write/lease/note").press("Remove it for good")
    assert library.writing.notes.get("lease") is None


def test_a_secret_is_stored_only_with_consent_to_that_very_value(library, blank):
    refused = blank.press("Publish", **LEASE | {"fix": f"Use {SECRET}"})
    assert refused.status == 400
    assert refused.text("[data-rule=secret]").startswith("Fix · This looks like a secret")
    assert refused.press("Save as draft").status == 400
    assert refused.press("Publish", tick=True, fix=f"Use {SECRET}x").status == 400
    assert library.writing.listing().total == 0
    assert refused.press("Publish", tick=True).response.url.path == f"/articles/{SLUG}"


def test_the_preview_is_sanitised_and_findings_are_in_the_writers_language(site, tmp_path):
    code = f"```python fix\nopen({str(tmp_path / 'ran')!r}, 'w')\n```\n\n```python fix\ndef\n```"
    fix = f"<script>alert(1)</script><img src=x onerror=alert(1)> [去](gone.md) {SECRET}\n\n{code}"
    page = opened(site, "/write?lang=zh").press("预览", title="租约过期", fix=fix)
    assert not page.html.select(".review script, .review [onerror]")
    findings = page.html.select(".findings li")
    assert {each["data-rule"] for each in findings} == {"secret", "broken-link", "syntax", "no-error"}
    assert not re.search("looks like|leads to|runnable|quotes no", page.text(".findings"))
    assert not (tmp_path / "ran").exists()


def test_a_screenshot_is_previewed_and_published(site, blank):
    refused = blank.press("Preview", file=b"not an image", **LEASE)
    assert (refused.status, refused["fix"]) == (400, "Renew it.")
    previewed = refused.press("Preview", file=PNG + bytes(2_000_000))
    assert "ready to publish" in previewed.text(".findings")
    for page in (previewed, previewed.press("Publish")):
        assert site.get(page.html.select_one(".prose img")["src"]).content.startswith(PNG)


def test_a_second_language_begins_with_the_error_and_can_be_removed(site, library, blank):
    chinese = blank.press("Save and add a second language", tags="storage", **LEASE)
    assert [chinese[name] for name in ("language", "title", "error", "tags")] == ["zh", "", ERROR, "storage"]
    assert chinese.press("Publish", title="租约过期", fix="续租。").text("h1") == "租约过期"
    assert library.article(SLUG, Audience()).languages == ["en", "zh"]

    opened(site, f"/write/{SLUG}?language=zh").press("Remove this language").press("Publish")
    assert library.article(SLUG, Audience()).languages == ["en"]


def test_the_language_is_that_of_what_the_writer_typed(site, library):
    asked(site, library, ERROR)[1].press("Publish", fix="先续租。\n\n```sh\nleasectl renew --all --before the end\n```")
    assert library.writing.listing().items[0].languages == ["zh"]


def test_english_may_quote_a_chinese_menu(library, blank):
    blank.press("Publish", title="The signature is refused", fix="Go to 账户中心 > 安全, and copy the key from there.")
    assert library.writing.listing().items[0].languages == ["en"]


def test_a_draft_in_the_other_language_is_shown_before_it_is_published_too(site, library, blank):
    blank.press("Save and add a second language", **LEASE).press("Publish", title="租约过期", fix="续租。")
    english, chinese = (opened(site, f"/write/{SLUG}?language={language}") for language in ("en", "zh"))
    assert not chinese.html.select(".also-published")
    english.press("Save as draft", fix="Half written")
    conflict = chinese.press("Publish", fix="先续租。")
    assert (conflict.status, conflict.text(".also-published ins")) == (409, "Half written")
    assert opened(site, f"/write/{SLUG}?language=zh").text(".also-published ins") == "Half written"


def test_two_writers_publish_a_language_each_without_a_conflict(site, library, blank):
    blank.press("Save and add a second language", **LEASE).press("Publish", title="租约过期", fix="续租。")
    english, chinese = (opened(site, f"/write/{SLUG}?language={language}") for language in ("en", "zh"))
    english.press("Publish", fix="Renew it first.")
    assert "先续租。" in chinese.press("Publish", fix="先续租。").text(".prose")
    assert "Renew it first." in library.writing.get(SLUG).texts["en"]


def test_what_the_form_cannot_hold_is_edited_as_markdown(site, library, blank):
    text = article() + "\n## References\n\nThe manual.\n"
    library.writing.create(f"---\ndraft: true\n---\n{text}", author="an agent", publish=False, slug="lease")
    editor = opened(site, "/write/-/articles").follow("The scratch lease expires")
    assert editor["markdown"] == text
    assert editor.press("Use the simple form")["markdown"] == text
    assert "The manual." in editor.press("Publish").text()

    source = blank.press("Edit as Markdown", **LEASE)
    assert source.press("Use the simple form", markdown=source["markdown"] + "\nOr wait.")["fix"].endswith("Or wait.")


def test_a_thread_becomes_a_draft_unless_it_is_unsettled(site, blank):
    form = blank.follow("Start from a pasted thread")
    unsettled = "\n".join(CHAT.splitlines()[:4]) + "\n\nBo Lind  10:05 AM\nWhich node is that?"
    for text, words in ((unsettled, "unsettled"), (ERROR, "does not read as a chat")):
        refused = form.press("Draft an article", thread=text)
        assert (words in refused.text(".refusal"), refused["thread"]) == (True, text)
        assert refused.press("Take only its error")["error"] == ERROR

    assert form.press("中文", thread=CHAT).press("English")["thread"] == CHAT
    editor = form.press("Draft an article", thread=CHAT)
    assert (editor["error"], "leasectl renew" in editor["fix"]) == (ERROR, True)
    assert editor.press("Publish").response.url.path.startswith("/articles/")


def test_the_second_of_two_writers_sees_the_change_and_may_save_over_it(site, library, blank):
    editor = blank.press("Publish", **LEASE).follow("Edit")
    editor.press("Publish", fix="Theirs.")
    conflict = editor.press("Publish", fix="Mine.")
    assert (conflict.status, conflict["fix"]) == (409, "Mine.")
    assert (conflict.text(".conflict del"), conflict.text(".conflict ins")) == ("Renew it.", "Theirs.")
    assert conflict.press("Preview").press("Publish").status == 409

    opened(site, f"/write/{SLUG}").press("Publish", fix="Theirs again.")
    conflict = conflict.press("Publish mine over theirs")
    assert conflict.text(".conflict ins") == "Theirs again."
    assert "Mine." in conflict.press("Publish mine over theirs").text(".prose")


def test_a_double_click_publishes_once(site, library, blank):
    def twice(page, **typed):
        with ThreadPoolExecutor() as pool:
            return {each.response.url.path for each in pool.map(lambda _: page.press("Publish", **typed), "12")}

    assert twice(blank, **LEASE) == twice(opened(site, f"/write/{SLUG}"), fix="Anew.") == {f"/articles/{SLUG}"}
    assert [each.revision for each in library.writing.listing().items] == [2]


def test_a_draft_whose_slug_has_changed_is_not_saved_twice_and_is_no_dead_end(blank):
    draft = blank.press("Save as draft", fix="Renew it.")
    assert {draft.press("Publish", **LEASE).response.url.path for _ in "12"} == {f"/articles/{SLUG}"}
    refused = draft.press("Publish", title="Mine")
    assert (refused.status, refused.press("Publish").response.url.path) == (409, "/articles/mine")


def test_history_shows_restores_and_withdraws(site, library, blank):
    editor = blank.press("Publish", **LEASE).follow("Edit").press("Publish", fix="Wrong.").follow("Edit")
    history = editor.follow("History")
    assert re.match(
        r"Revision 2 Readers see this one Published admin \d{4}-.* UTC Revision 1", history.text(".entries")
    )
    assert history.follow("Revision 2").text("ins") == "Wrong."

    history = history.follow("Revision 1").press("Restore and publish it")
    assert library.article(SLUG, Audience()).sections.fix == "Renew it."
    history.press("Withdraw the article")
    assert site.get(f"/articles/{SLUG}").status_code == 404
    assert opened(site, "/write/-/articles?state=withdrawn").follow(LEASE["title"]).press("Publish").status == 200


def test_restoring_a_revision_with_a_secret_needs_consent(site, library):
    library.writing.create(article(fix=SECRET), author="ana", publish=True, slug="lease")
    library.writing.save("lease", article(), revision=1, author="ana", publish=True)
    page = opened(site, "/write/lease/history/1")
    assert [page.press("Restore and publish it", tick=tick).status for tick in (False, True)] == [400, 200]


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ({"new_slug": "a/b"}, 400),
        ({"new_slug": "lease"}, 409),
        ({"other": "owner: ["}, 400),
        ({"cause": "a\0b"}, 400),
        ({"cause": "x" * ARTICLE_BYTES}, 413),
    ],
)
def test_a_refused_form_comes_back_whole(stock, blank, typed, status):
    stock(FOLDER)
    refused = blank.press("Publish", **LEASE, **typed)
    assert (refused.status, bool(refused.text(".refusal"))) == (status, True)
    assert all(refused[name] == value for name, value in (LEASE | typed).items())


def test_a_form_is_sent_again_after_an_outage(library, blank, monkeypatch):
    def away(*_, **__):
        raise UnavailableError("The database cannot be reached.")

    with monkeypatch.context() as outage:
        outage.setattr(library._database, "reading", away)
        refused = blank.press("Publish", **LEASE)
    assert (refused.status, refused.press("Go on editing")["fix"]) == (503, "Renew it.")
    assert refused.press("Send it again").response.url.path == f"/articles/{SLUG}"


@pytest.mark.parametrize("configured", [{"admin_token": SecretStr(TOKEN), "rate_limit": 5}])
def test_typing_does_not_use_up_the_allowance_and_a_form_over_it_is_kept(site, blank):
    for _ in range(6):
        site.post("/write/-/review", data=LEASE)
    pages = [blank.press("Preview", **LEASE) for _ in range(6)]
    assert (pages[0].status, pages[-1].status, pages[-1]["fix"]) == (200, 429, "Renew it.")


def test_a_form_is_carried_through_signing_in_again(site, blank):
    site.post("/sign-out")
    sign_in = blank.press("Publish", **LEASE)
    assert sign_in.status == 401
    assert sign_in.press("Sign in", token=TOKEN).response.url.path == f"/articles/{SLUG}"


def test_a_reader_is_offered_no_editor(site, stock):
    stock(FOLDER)
    site.post("/sign-out")
    for response in (site.get("/articles/lease"), site.post("/match", data={"text": "OSError: new to us all"})):
        assert "/write" not in response.text
