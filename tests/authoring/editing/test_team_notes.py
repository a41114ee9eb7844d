import pytest
from fastapi.testclient import TestClient

from backends import on_each_database
from faultbook._base.audience import Audience
from faultbook._base.errors import ConflictError, NotFoundError, TooLargeError
from faultbook._server.app import create_app
from faultbook._text.plain_answers import article_text
from written import ERROR, article

READER = Audience()
SEALED = "OSError: The journal of the scheduler has been sealed for the night."
CASES = [
    f"## Why does the lease end?\n\n```\n{ERROR}\n```\n\nRenew it.\n\n",
    f"## Why is it sealed?\n\n```\n{SEALED}\n```\n\nWait.\n\n",
]


def note_for(library, error):
    note = library.match(error, READER).matches[0].team_note
    return note and note.markdown


def test_a_note_comes_before_the_fix_in_every_answer_and_stays_text(stock):
    library = stock({"lease.md": article(fix="Upstreamfix.")})
    library.writing.notes.set("lease", "Ourway <script>alert(1)</script> <!channel> \x1b[2J", author="<b>ana")
    site = TestClient(create_app(library))
    pages = [site.post("/match", data={"text": ERROR}).text, site.get("/articles/lease").text]
    texts = [
        site.post("/api/v1/match", content=ERROR, headers={"Accept": "text/plain"}).text,
        reply := site.post("/api/v1/ask", json={"text": ERROR}).json()["reply"],
        article_text(library.article("lease", READER), READER),
    ]
    documents = [site.post("/api/v1/match", content=ERROR).text, site.get("/api/v1/articles/lease").text]

    assert all(each.index("Ourway") < each.index("Upstreamfix") for each in (*pages, *texts, *documents))
    assert not any("<script>alert" in page or "<b>ana" in page for page in pages)
    assert not any("\x1b" in text for text in texts)
    assert "<!channel>" not in reply
    assert "Ourway" in site.post("/api/v1/ask", json={"text": "scratch lease"}).json()["reply"]


def test_a_reply_without_room_for_the_note_has_no_fix(stock):
    library = stock({"lease.md": article(fix="Upstreamfix.")})
    library.writing.notes.set("lease", "```sh\n" + "module load storage\n" * 100 + "```", author="ana")
    assert library.match(ERROR, READER).reply.endswith("**Team note:**")


@on_each_database
def test_two_writers_never_overwrite_each_others_note(stock):
    notes = stock({"lease.md": article()}).writing.notes
    assert notes.set("lease", "One", author="ana").revision == 1
    with pytest.raises(ConflictError):
        notes.set("lease", "Two", author="bo")
    assert notes.set("lease", "", author="bo", revision=1) is None
    notes.set("lease", "Three", author="bo")
    with pytest.raises(ConflictError):
        notes.set("lease", "Four", author="ana", revision=1)
    with pytest.raises(TooLargeError):
        notes.set("lease", "x" * 17_000, author="ana", revision=3)
    assert (notes.get("lease").markdown, notes.get("lease").author) == ("Three", "bo")


@on_each_database
def test_notes_follow_their_article_and_their_case(stock, folder):
    library = stock({"faq.md": "# FAQ\n\n" + "".join(CASES)})
    library.writing.notes.set("faq", "For the lease.", author="ana", case="why-does-the-lease-end")
    assert (note_for(library, ERROR), note_for(library, SEALED)) == ("For the lease.", None)
    with pytest.raises(NotFoundError):
        library.writing.notes.set("faq", "Lost.", author="ana", case="nowhere")

    library.writing.notes.set("faq", "For all.", author="bo")
    (folder / "faq.md").rename(folder / "storage.md")
    stock({})
    stock({"storage.md": "# FAQ\n\n" + "".join(reversed(CASES)).replace("does the lease end", "no lease")})
    assert (note_for(library, ERROR), note_for(library, SEALED)) == ("For the lease.\n\nFor all.", "For all.")
    assert [note.case for note in library.article("storage", READER).case_notes] == ["why-no-lease"]
