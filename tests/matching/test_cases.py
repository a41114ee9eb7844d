import pytest
from fastapi.testclient import TestClient

from backends import on_each_engine
from faultbook._base.audience import Audience
from faultbook._server.app import create_app

INODES, LABEL = "OSError: The checkpoint volume has no free inodes left.", "KeyError: 'label' is not among the columns"
SAVING = f"**Q: Why does saving stop?**\n\n```\n{INODES}\n```\n\nCause: Snapshots pile up.\n\nFix: Delete them.\n\n"
LOADING = f"**Q: Why does loading stop?**\n\nIt prints:\n\n```\n{LABEL}\n```\n\nRename the manifest's column.\n\n"
FAQ = f"# Cluster FAQ\n\nAsk the storage team.\n\n{SAVING}{LOADING}"


def answer(library, paste, language="en"):
    result = library.match(paste, Audience(language))
    return result.verdict, *((best.title, best.url, best.root_cause, best.fix) for best in result.matches[:1])


def test_a_match_is_the_case_that_quotes_the_error(stock):
    library = stock({"faq.md": FAQ})
    saving = ("Why does saving stop?", "/articles/faq#q-why-does-saving-stop", "Snapshots pile up.", "Delete them.")
    assert answer(library, INODES) == ("match", saving)
    assert answer(library, LABEL)[1][2:] == (None, f"It prints:\n\n`{LABEL}`\n\nRename the manifest's column.")
    reply = library.match(LABEL, Audience()).reply
    assert "[Why does loading stop?](/articles/faq#q-why-does-loading-stop)" in reply
    assert "Rename the manifest's column." in reply


def test_a_search_finds_the_case_and_the_page_is_listed_once(stock):
    library = stock({"faq.md": FAQ})
    [hit] = library.search("snapshots", Audience()).hits
    assert (hit.title, hit.page_title, hit.fix) == ("Why does saving stop?", "Cluster FAQ", "Delete them.")
    assert [hit.title for hit in library.search("storage team", Audience()).hits] == ["Cluster FAQ"]
    assert [article.slug for article in library.articles(Audience()).items] == ["faq"]


@on_each_engine
def test_a_case_goes_when_it_is_taken_out_of_its_page(stock):
    stock({"faq.md": FAQ})
    library = stock({"faq.md": f"# Cluster FAQ\n\n{LOADING}**Q: Who runs it?**\n\nWe do."})
    assert answer(library, INODES) == ("none",)
    assert answer(library, LABEL)[0] == "match"
    assert library.search("", Audience()).total == 3


def test_translations_of_a_case_are_paired_by_their_error_and_not_their_order(stock):
    chinese = (
        f"# 常见问题\n\n## 加载失败\n\n```\n{LABEL}\n```\n\n改列名。\n\n## 保存失败\n\n```\n{INODES}\n```\n\n删除快照。"
    )
    library = stock({"faq.en.md": FAQ, "faq.zh.md": chinese})
    [match] = library.match(INODES, Audience("zh")).matches
    assert (match.fix, match.url.partition("#")[0]) == ("删除快照。", "/articles/faq?language=zh")
    assert answer(library, INODES)[1][3] == "Delete them."


@pytest.mark.parametrize(("text", "fix"), [("Delete the snapshots.", "Delete the snapshots."), ("", INODES)])
def test_a_match_never_comes_with_only_a_link(stock, text, fix):
    verdict, best = answer(stock({"a.md": f"# Saving stops\n\n```\n{INODES}\n```\n\n{text}"}), INODES)
    assert verdict == "match"
    assert fix in best[3]


def test_a_chat_reply_has_every_cause(stock):
    causes = "## Cause 1: Snapshots\n\nMany.\n\n### Fix: Prune\n\n```\nprune\n```\n\n"
    causes += "## Cause 2: Quota\n\nLow.\n\n### Fix: Ask\n\nMail us."
    reply = stock({"a.md": f"# Saving stops\n\n```\n{INODES}\n```\n\n{causes}"}).match(INODES, Audience()).reply
    assert "- Cause 1: Snapshots — Many.\n- Cause 2: Quota — Low." in reply
    assert "- Fix: Ask — Mail us." in reply


def test_the_pages_link_to_the_case(stock):
    with TestClient(create_app(stock({"faq.md": FAQ}))) as client:
        for response in client.post("/match", data={"text": INODES}), client.get("/search?q=snapshots"):
            assert '#q-why-does-saving-stop"' in response.text
            assert "In “Cluster FAQ”" in response.text
            assert "Rename the manifest" not in response.text
        page = client.get("/articles/faq").text
    assert '<section id="q-why-does-saving-stop"' in page
    assert '<a href="#q-why-does-loading-stop">Why does loading stop?</a>' in page


def test_the_terminal_shows_one_case(stock, faultbook):
    stock({"faq.md": FAQ})
    assert "faultbook show faq#q-why-does-saving-stop" in faultbook("search", "snapshots").stdout
    shown = faultbook("show", "faq#q-why-does-saving-stop").stdout
    assert "Delete them." in shown
    assert "Rename" not in shown


def test_a_system_error_about_another_file_is_no_match(stock):
    error = "Error response from daemon: open /dev/dma_heap: permission denied"
    library = stock({"faq.md": f"{FAQ}**Q: Why is a device refused?**\n\n```\n{error}\n```\n\nChange the policy."})
    assert answer(library, error)[0] == "match"
    assert answer(library, error.replace("/dev/dma_heap", "/var/lib/engine/tmp"))[0] != "match"
