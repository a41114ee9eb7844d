"""The writers' part of the tour that takes every branch of every template."""

from fastapi.testclient import TestClient

from editor_texts import FOLDER, OTHER_WORDING, SECRET
from faultbook._base.errors import UnavailableError
from faultbook._server.app import create_app
from forms import Shown, opened
from written import ERROR, article

SLIP = "OSError: the belt of the sorter slips on the drum"
FAQ = f"# FAQ\n\n## Why is the belt slow?\n\n```\n{SLIP}\n```\n\nWait.\n\n## Who?\n\nWe."


def tour_the_editor(library, stock, token, monkeypatch):
    site = TestClient(create_app(library))
    site.post("/sign-in", data={"token": token})
    opened(site, "/write/-/articles")
    blank = opened(site, "/write")
    _tour_an_article(site, library, blank)
    stock(FOLDER | {"belt.md": FAQ})
    for error in (ERROR, OTHER_WORDING, "Segmentation fault (core dumped)"):
        editor = opened(site, f"/write?question={library.questions.ask(error, '' if error == ERROR else 'Help.')}")
        editor.press("Preview", title="", error="", problem="Odd.", language="zh", os=SECRET)
    Shown(site, site.post("/match", data={"text": "OSError: new to us all"})).press("Write the answer")
    for error in (ERROR, "Segmentation fault (core dumped)"):
        blank.press("Preview", error=error)
    opened(site, "/write/lease/note")
    blank.press("Publish", title="Odd", fix="Wait.", new_slug="a/b")
    blank.press("Edit as Markdown", title="Odd").press("Preview", markdown="---\ntitle: Open")
    blank.follow("Start from a pasted thread").press("Draft an article", thread="No chat.")
    _tour_a_note(site, library)

    with monkeypatch.context() as outage:
        for owner, name in ((library.writing, "create"), (library.writing.notes, "set")):
            outage.setattr(owner, name, _away)
        blank.press("Save as draft", title="Odd")
        opened(site, "/write/belt/note").press("Save the note", note="Ours.")

    site.post("/sign-out")
    site.get("/articles/lease")
    site.post("/match", data={"text": ERROR})


def _tour_an_article(site, library, blank):
    draft = blank.press("Save as draft", title="Lease ends", error=ERROR, fix="Renew it.")
    draft.follow("History").follow("Revision 1")
    opened(site, "/write/-/articles")
    editor = draft.press("Publish").follow("Edit")
    editor.follow("+ 中文").press("Save as draft", title="租约", fix="续租。")
    editor.press("Publish", fix=SECRET).press("Publish", tick=True).press("Publish mine over theirs")
    library.writing.save("lease-ends", article(), revision=4, author="ana", publish=False, language="en")
    history = opened(site, "/write/-/articles").follow("The scratch lease expires").follow("History")
    for number in (2, 4):
        history.follow(f"Revision {number}")
    opened(site, f"/write?question={library.questions.ask(OTHER_WORDING, '')}")
    restored = history.press("Withdraw the article").follow("Revision 1").press("Restore it")
    restored.follow("Edit it and publish it again").press("Publish")
    blank.press("Save and add a second language", title="Unpublished", fix="Wait.")
    library.writing.create("No title.", author="an agent", publish=False)
    opened(site, "/write/-/articles").follow("Untitled").follow("History")


def _tour_a_note(site, library):
    question = library.questions.ask(SLIP, "")
    mine = opened(site, f"/write?question={question}").press("Add a team note")
    mine.press("Save and answer the question", note="x" * 20_000)
    mine.press("Save and answer the question", note="Theirs.")
    refused = mine.press("Save and answer the question", note=SECRET)
    conflict = refused.press("Save and answer the question", tick=True)
    stale = conflict.press("Preview", note="Mine.", revision="1")
    stale.press("Remove it for good")
    stale.press("Save and answer the question")


def _away(*_, **__):
    raise UnavailableError("Away.")
