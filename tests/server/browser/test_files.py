import pytest
from playwright.sync_api import expect

from screenshots import screenshot_of

LOG = "ValueError: For 'MirrorPad', paddings must be a Tensor with type of int64, but got None."

GIVE = """([kind, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "file"));
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    document.querySelector("textarea").dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


@pytest.mark.parametrize("gesture", ["paste", "drop"])
def test_a_screenshot_is_matched_and_its_text_can_be_corrected(open_page, gesture):
    page = open_page()
    page.evaluate(GIVE, [gesture, list(screenshot_of(LOG))])
    expect(page.get_by_role("heading", level=1)).to_have_text("This is a known failure", timeout=60_000)
    assert "MirrorPad" in page.locator("#paste textarea").input_value()

    page.locator("#paste textarea").fill("KeyError: 'gizmo'")
    page.get_by_role("button", name="Find the cause").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("No known match")


def test_a_dropped_log_file_is_read_in_its_own_encoding(open_page):
    page = open_page()
    page.evaluate(GIVE, ["drop", list(f"第一轮训练\r\n{LOG}".encode("gb18030"))])
    expect(page.locator("#line-1")).to_have_text("第一轮训练")


def test_a_file_can_be_chosen_without_scripts(open_page):
    page = open_page(java_script_enabled=False)
    page.get_by_label("Screenshot or log file").set_input_files(
        {"name": "a.log", "mimeType": "", "buffer": LOG.encode()}
    )
    page.get_by_role("button", name="Find the cause").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("This is a known failure")
