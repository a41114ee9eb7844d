import pytest
from playwright.sync_api import expect

ERROR = "OSError: The checkpoint volume has no free inodes left."


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_reader_whom_a_match_did_not_help_comments_and_asks(open_page, stock, has_scripts):
    library = stock({"disk.md": f"# Disk full\n\n## Error\n\n`{ERROR}`\n\n## Fix\n\nTidy up."})
    page = open_page(library=library, java_script_enabled=has_scripts)
    page.goto("/")
    page.get_by_role("textbox").fill(ERROR)
    page.get_by_role("button", name="Find the cause").click()
    page.get_by_role("button", name="This is not my problem").click()
    page.get_by_label("How is your problem different?").fill("Mine is on NFS")
    page.get_by_role("button", name="Send the comment").click()
    expect(page.get_by_text("Sent to the maintainers")).to_be_visible()

    page.get_by_role("button", name="Send the question").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Your question is with the team")
    question = library.questions.get(page.url.rpartition("/")[2])
    assert (question.text, question.rejected) == (ERROR, "disk")
    assert [comment.text for comment in library.comments.listing("en").items] == ["Mine is on NFS"]
