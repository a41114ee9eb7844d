import re

import pytest
from fastapi.testclient import TestClient

from chats import ALERTS, ANA, BORYS, BOT, CLEO
from faultbook._base.errors import InvalidInputError
from faultbook._base.settings import read_settings
from faultbook._chat.posts import Post
from faultbook._chat.saving import is_the_save_command
from faultbook._server.app import create_app

ERROR = "RuntimeError: The shard cache is sealed"
FIX = "Run `cd /srv && pip install shardy==2.1`."
SOLVED = [(ANA, f"My job dies:\n```{ERROR}```"), (BORYS, FIX), (ANA, "That worked, thanks!")]
SAVED = "**Saved as a draft:**"


@pytest.fixture
def configured(monkeypatch):
    monkeypatch.setenv("FAULTBOOK_BOT_WRITERS", f"{BORYS}=borys, {CLEO} = Cleo Marsh")
    return {"bot_writers": read_settings().bot_writers}


@pytest.fixture
def token(library):
    return library.people.add("Borys", "writer")


def save(chat, root, command="save", sender=BORYS):
    return chat.say(command, within=root, sender=sender)


def draft_in(chat, reply):
    [text] = chat.library.writing.get(re.search(r"/write/([^)]+)", reply)[1]).texts.values()
    return text


def test_a_solved_thread_becomes_a_draft_without_names_secrets_or_the_bots_words(chat, token):
    secret = "hf_" + "aB3dE" * 7
    root = chat.thread(
        (ANA, f"<@{CLEO}> my job dies since Borys changed the image, with HF_TOKEN={secret}"),
        (BOT, "Try `rm -rf botword`."),
        (CLEO, "Try restarting the node."),
        (BORYS, f"<@{ANA}> {FIX} Quist's copy is old."),
    )
    chat.post(file=("train.log.1", f"step 1\n{ERROR}\n".encode()), within=root)
    chat.post(f"<@{BORYS}> that worked, thanks!", within=root)

    reply = save(chat, root, "Save this thread, please.")

    assert reply.startswith(SAVED)
    assert reply.endswith("Read it through before you publish it.")
    draft = draft_in(chat, reply)
    assert (ERROR in draft, FIX in draft, "my job dies" in draft) == (True, True, True)
    assert re.findall(f"Borys|Quist|{ANA}|{BORYS}|{CLEO}|#\\d|@|botword|restarting|{secret}", draft) == []
    [article] = chat.library.writing.listing().items
    assert (article.state, article.author) == ("draft", "Borys")
    editor = TestClient(create_app(chat.library), headers={"Authorization": f"Bearer {token}"})
    assert "shardy==2.1" in editor.get(re.search(r"\((http.*?)\)", reply)[1]).text


@pytest.mark.usefixtures("token")
def test_a_thread_gets_one_draft_even_after_it_is_edited_and_published(slack):
    root, writing = slack.thread(*SOLVED), slack.library.writing
    slack.library.people.add("cleo marsh", "admin")
    draft = draft_in(slack, save(slack, root))
    [article] = writing.listing().items
    assert "already saved" in save(slack, root)

    writing.save(article.slug, draft.replace("draft: true\n", ""), revision=1, author="Borys", publish=True)
    again = save(slack, root, "保存", sender=CLEO)
    assert again.startswith("本话题已经保存过")
    assert article.slug in again
    assert writing.listing().total == 1


@pytest.mark.usefixtures("token")
def test_only_someone_who_is_still_a_writer_may_save(chat):
    root, people = chat.thread(*SOLVED), chat.library.people
    assert f"{ANA}=NAME" in save(chat, root, sender=ANA)
    assert chat.say("save", within=root, sender=BORYS, to_bot=False) is None
    assert chat.say("save", sender=BORYS).startswith("Tell me that in the thread")
    people.set_role("Borys", "reader")
    assert save(chat, root).startswith("Only a writer")
    people.remove("Borys")
    assert save(chat, root).startswith("Only a writer")
    assert chat.library.writing.listing().total == 0


@pytest.mark.usefixtures("token")
def test_without_a_confirmation_the_likeliest_fix_is_taken_and_that_is_said(slack):
    threads = [
        [(ANA, ERROR), (BORYS, FIX), (CLEO, "lunch is here folks"), (ANA, "one moment")],
        [(ANA, ERROR), (CLEO, "Try restarting the node."), (ANA, "Still failing."), (BORYS, FIX)],
        [(ALERTS, ERROR), (BORYS, FIX), (CLEO, "That worked.")],
        [(ANA, ERROR), (CLEO, "Try restarting the node."), (BORYS, f"Fixed by this, as Marsh knows. {FIX}")],
    ]
    for thread in threads:
        reply = save(slack, slack.thread(*thread))
        assert "did not confirm a fix" in reply, thread
        draft = draft_in(slack, reply)
        assert (FIX in draft, ERROR in draft) == (True, True)
        assert re.findall("lunch|moment|restarting|works now|Marsh", draft) == []


@pytest.mark.usefixtures("token")
def test_an_unsettled_thread_is_not_saved_until_someone_says_what_fixed_it(slack):
    threads = [
        [(ANA, ERROR)],
        [(ANA, ERROR), (BOT, FIX), (ANA, "That worked, thanks!")],
        [(ANA, ERROR), (BORYS, "Can you share the whole log?")],
        [(ANA, ERROR), (BORYS, FIX), (CLEO, "Try restarting the node.")],
        [(ANA, ERROR), (BORYS, FIX), (ANA, "I ran `pip install shardy`, still failing.")],
    ]
    for thread in threads:
        root = slack.thread(*thread)
        assert save(slack, root).startswith("**Nothing was saved."), thread
    assert slack.library.writing.listing().total == 0

    slack.post("解决方法：把 shardy 升级到 2.2", sender=BORYS, within=root)
    assert save(slack, root, "保存").startswith("**已保存为草稿")


@pytest.mark.usefixtures("token")
def test_missing_scopes_and_long_threads_are_told(chat):
    chat.refuse("users")
    assert "look for names in the draft" in save(chat, chat.thread(*SOLVED))
    assert "over the limit of 200" in save(chat, chat.thread(*SOLVED, *[(CLEO, "+1")] * 200))
    assert "over the limit of 500,000" in save(chat, chat.thread(*SOLVED, (CLEO, "x " * 260_000)))
    chat.refuse("conversations.replies", "/messages?")
    assert "the scope" in save(chat, chat.thread(*SOLVED))
    assert chat.library.writing.listing().total == 1


@pytest.mark.usefixtures("token")
def test_a_chain_of_replies_on_feishu_is_a_thread_too(feishu):
    last = None
    for sender, text in SOLVED:
        last = feishu.post(text, sender=sender, quoting=last)
    assert FIX in draft_in(feishu, feishu.say("save", quoting=last, sender=BORYS))


def test_the_command_is_the_whole_message():
    commands = ["save", "SAVE!", "please save this as a draft", "保存", "请保存一下这个话题。", "把这个话题存为草稿"]
    others = ["save fails", "how do I save this", "torch.save", "保存模型失败", "存", ""]
    assert [text for text in commands + others if is_the_save_command(Post(f"<@U1> {text}"))] == commands


@pytest.mark.parametrize("value", ["U1", "U1=", "=ana", f"U1={'a' * 101}"])
def test_a_bad_list_of_writers_is_refused(monkeypatch, value):
    monkeypatch.setenv("FAULTBOOK_BOT_WRITERS", value)
    with pytest.raises(InvalidInputError, match="FAULTBOOK_BOT_WRITERS"):
        read_settings()


def test_a_labelled_link_keeps_its_address_and_a_chinese_mention_leaves_nothing(slack, token):
    slack.platform.answers[f"users.info?user={ANA}"] = {"ok": True, "user": {"real_name": "张三"}}
    words = [
        {"type": "user", "user_id": ANA},
        {"type": "text", "text": f" {FIX} See "},
        {"type": "link", "url": "https://example.org/shards", "text": "this page"},
        {"type": "text", "text": " and "},
        {"type": "link", "url": "http://train.py", "text": "train.py"},
    ]
    root = slack.thread(SOLVED[0])
    slack.post(blocks=[{"type": "rich_text", "elements": [{"elements": words}]}], within=root, sender=BORYS)
    slack.post("That worked, thanks!", within=root)
    draft = draft_in(slack, save(slack, root))
    assert f"\n{FIX} See [this page](https://example.org/shards) and train.py\n" in draft
