import re

import pytest
from playwright.sync_api import expect

LOG = """epoch 1, 第 2 步
Traceback (most recent call last):
  File "/home/li/a/rather/long/path/to/the/project/of/this/particular/user/pad.py", line 41, in <module>
    out = net(x, widths)
ValueError: For 'MirrorPad', paddings must be a Tensor with type of int64, but got None.
"""
ARTICLE = "/articles/mirrorpad-paddings-none"
CLIPBOARD = ["clipboard-read", "clipboard-write"]

with_and_without_scripts = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no-scripts"])


def send(page, text):
    page.get_by_role("textbox").fill(text)
    page.get_by_role("button", name="Find the cause").click()


def headline(page):
    return page.get_by_role("heading", level=1)


@with_and_without_scripts
def test_paste_switch_language_and_read(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    send(page, LOG)
    expect(headline(page)).to_have_text("This is a known failure")
    expect(page).to_have_url("/match")
    expect(page.locator("#line-5 mark")).to_contain_text("MirrorPad")

    page.get_by_role("button", name="中文").click()
    expect(headline(page)).to_have_text("这是一个已知问题")
    expect(page.locator("#paste textarea")).to_have_value(LOG)

    page.get_by_role("link", name="阅读全文").click()
    expect(page).to_have_url(re.compile(rf"{ARTICLE}\?asked=[0-9a-f]{{16}}$"))
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    page.get_by_role("link", name="English", exact=True).click()
    expect(page.get_by_role("heading", name="Root cause")).to_be_visible()


def test_a_paste_can_be_edited_and_sent_by_keyboard(open_page):
    page = open_page()
    send(page, "LookupError: the flux capacitor is unplugged\nbye")
    expect(headline(page)).to_have_text("No known match")
    page.wait_for_load_state()
    page.get_by_text("Edit the paste").press("Enter")
    page.locator("#paste textarea").fill(LOG)
    page.keyboard.press("Control+Enter")
    expect(headline(page)).to_have_text("This is a known failure")


@with_and_without_scripts
def test_search_and_filter(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    send(page, "reversed slice")
    expect(page).to_have_url("/search?q=reversed+slice")
    expect(page.locator(".entry-title").first).to_have_attribute("href", re.compile("reversed-slice"))
    page.locator("#filters").get_by_role("link", name="Ascend").click()
    expect(page).to_have_url("/search?q=reversed+slice&hardware=Ascend")
    page.get_by_role("link", name="Remove the filter Ascend").click()
    expect(page).to_have_url("/search?q=reversed+slice")


def test_suggestions_work_by_keyboard(open_page):
    page = open_page("/search")
    page.get_by_role("combobox").press_sequentially("MirrorP")
    expect(page.get_by_role("option").first).to_contain_text("MirrorPad")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(ARTICLE)


def test_a_log_pasted_into_the_search_field_never_enters_an_address(open_page):
    page = open_page("/articles", permissions=CLIPBOARD)
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.evaluate("text => navigator.clipboard.writeText(text)", LOG)
    page.get_by_role("combobox").press("ControlOrMeta+V")
    expect(headline(page)).to_have_text("This is a known failure")
    assert not any("Traceback" in address for address in addresses)


@pytest.mark.parametrize("clipboard_api", [True, False], ids=["https", "plain-http"])
def test_a_folded_log_is_copied_whole(open_page, library, folder, clipboard_api):
    log = "\n".join(f"step {n}" for n in range(60))
    (folder / "long.md").write_text(f"# Long\n\n```\n{log}\n```\n")
    library.ingest([folder])
    page = open_page("/articles/long", library, permissions=CLIPBOARD)
    page.evaluate("window.kept = navigator.clipboard; kept.writeText('')")
    if not clipboard_api:
        page.evaluate("delete Navigator.prototype.clipboard")
    expect(page.get_by_text("step 30")).to_be_hidden()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("kept.readText()") == log


def test_an_svg_cannot_run_script(open_page, library, folder):
    (folder / "art.md").write_text("# Art\n\n![plot](plot.svg)")
    (folder / "plot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" id="inert">'
        "<script>document.documentElement.id = 'ran'</script></svg>"
    )
    library.ingest([folder])
    page = open_page("/articles/art", library)
    image = page.get_by_role("img", name="plot")
    expect(image).to_have_js_property("naturalWidth", 9)
    tab = page.context.new_page()
    tab.goto(image.get_attribute("src"))
    assert tab.evaluate("document.documentElement.id") == "inert"


def test_a_known_message_pasted_into_the_search_field_gets_its_answer(open_page):
    page = open_page("/articles", permissions=CLIPBOARD)
    page.evaluate("navigator.clipboard.writeText('The int64_t value(-3) is less than 0.')")
    page.get_by_role("combobox").press("ControlOrMeta+V")
    page.keyboard.press("Enter")

    expect(headline(page)).to_have_text("This is a known failure")
    expect(page).to_have_url("/match")


def test_the_cause_can_be_copied_and_no_button_covers_code(open_page):
    page = open_page(permissions=CLIPBOARD, viewport={"width": 340, "height": 700})
    send(page, LOG)
    page.locator(".cause").get_by_role("button", name="Copy").click()

    assert page.evaluate("navigator.clipboard.readText()") == LOG.splitlines()[-1]
    block = page.locator(".code").first
    button, code = block.locator(".copy").bounding_box(), block.locator("pre").bounding_box()
    assert button["y"] + button["height"] <= code["y"]


def test_a_reload_is_no_new_report(open_page, library):
    page = open_page(library=library)
    send(page, "LookupError: the flux capacitor is unplugged")
    expect(headline(page)).to_have_text("No known match")
    page.reload()
    page.goto("/search?q=quokka")
    page.reload()

    assert [group.count for kind in ("error", "search") for group in library.unanswered(kind).items] == [1, 1]
    assert [day.pastes for day in library.days()] == [1]
