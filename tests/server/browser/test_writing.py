import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from pydantic import SecretStr

from screenshots import screenshot_of
from written import ERROR

TOKEN = "open sesame"
HAND_OVER = """([field, kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  document.querySelector(field).dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


@pytest.fixture
def configured():
    return {"admin_token": SecretStr(TOKEN)}


def sign_in(page):
    page.get_by_label("Token").fill(TOKEN)
    page.keyboard.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize("database", ["postgres"])
def test_a_reader_asks_on_one_replica_and_a_writer_answers_on_another(browser, replica):
    with replica("first") as first, replica("second") as second, ExitStack() as contexts:
        reader, writer = (
            contexts.enter_context(browser.new_context(base_url=site, locale="en-US")).new_page()
            for site in (first, second)
        )
        reader.goto("/")
        reader.get_by_role("textbox").fill(f"python3.11\n{ERROR}")
        press(reader, "Find the cause")
        press(reader, "Send the question")
        reader.wait_for_url("**/questions/*")
        link = reader.url.removeprefix(first)

        writer.goto("/admin")
        sign_in(writer)
        writer.get_by_role("link", name="Write the answer").click()
        expect(writer.locator("[name=fix]")).to_be_focused()
        writer.keyboard.type("Renew the lease first.")
        expect(writer.locator(".preview")).to_contain_text("Renew the lease first.")
        expect(writer.locator(".findings")).to_contain_text("will get a match")
        writer.get_by_role("button", name="Publish").dblclick()
        writer.wait_for_url("**/articles/*")

    with replica("first") as restarted, browser.new_context(base_url=restarted, locale="en-US") as context:
        reader = context.new_page()
        reader.goto(link)
        expect(reader.get_by_role("main")).to_contain_text("Renew the lease first.")
        assert context.request.get("/api/v1/articles").json()["total"] == 1
        assert context.request.post("/api/v1/match", data={"text": ERROR}).json()["verdict"] == "match"


def test_screenshots_go_in_and_unsaved_text_is_kept_until_it_is_saved_or_one_signs_out(open_page, library):
    page = open_page("/write", library)
    sign_in(page)
    page.get_by_role("textbox", name="Title").fill("The lease expires")
    page.locator("[name=fix]").fill("Renew it.")
    for field, kind in (("[name=fix]", "paste"), ("[name=cause]", "drop")):
        page.evaluate(HAND_OVER, [field, kind, list(screenshot_of(kind))])
        expect(page.locator(field)).to_have_value(re.compile(r"!\[Screenshot\]\(images/"))
    expect(page.locator(".preview img")).to_have_count(2)

    editor = page.url
    page.route("**/write", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        press(page, "Publish")
    page.close()
    page = page.context.new_page()
    page.goto(editor)
    press(page, "Continue with it")
    expect(page.get_by_role("textbox", name="Title")).to_have_value("The lease expires")

    page.context.clear_cookies()
    page.locator("[name=fix]").press("Space")
    expect(page.get_by_role("alert")).to_contain_text("no longer signed in")
    press(page, "Publish")
    sign_in(page)
    expect(page.locator(".article img")).to_have_count(2)
    unsaved = "Object.keys(localStorage).filter((key) => key.startsWith('unsaved')).length"
    page.wait_for_load_state()
    assert page.evaluate(unsaved) == 0

    page.get_by_role("link", name="Edit", exact=True).click()
    page.wait_for_load_state()
    page.get_by_role("textbox", name="Title").fill("Half a thought")
    page.keyboard.press("Enter")
    page.wait_for_url("**/write")
    assert (page.evaluate(unsaved), library.writing.get("the-lease-expires").revision) == (1, 1)
    press(page, "Sign out")
    page.wait_for_url("**/")
    assert page.evaluate(unsaved) == 0
