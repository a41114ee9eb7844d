import json

import pytest

from faultbook._authoring.threads.github_export import is_export, threads_in_export
from faultbook._authoring.threads.pasted import thread_in
from faultbook._base.errors import InvalidInputError

ERROR = "OSError: the ledger is locked by another process"
REPORT, ANSWER, THANKS = f"my job stops, any idea?\n{ERROR}", "delete the stale lock file", "that fixed it"

CHATS = {
    "slack": "Ana Ruiz  10:02 AM\n{}\n\n2 replies\n\nBo  10:05 AM\n{}\n:tada:\n2\n\nAna Ruiz  10:11 AM\n{} (edited)",
    "slack on two lines": "Thread\nAna Ruiz\n  Today at 10:02\n{}\nBo\n  10:05\n{}\nAna Ruiz\n  2 minutes ago\n{}",
    "slack in brackets": "Ana Ruiz [10:02 AM]\n{}\nBo  [10:05 AM]\n{}\n[10:06 AM]\nAna Ruiz [10:11 AM]\n{}",
    "discord": "ana — Today at 10:02\u202fAM\n{}\nbo_7 — 03/01/2026 10:05 AM\n{}\nana — 10:11\n{}",
    "teams": "[10:02 AM] Ruiz, Ana\n{}\n[10:05 AM] Bo (Platform)\n{}\n[3/1 10:11 AM] Ruiz, Ana\n{}",
    "irc": "[10:02] ana: {}\n[10:05] bo: {}\n[10:11] ana: {}",
    "feishu": "赵青 2026-03-01 10:02\n{}\n孙可 2026年3月1日 10:05\n{}\n赵青 昨天 下午3:11\n{}",
    "dingtalk": "赵青(算法) 3-1 10:02:11\n{}\n孙可 3-1 10:05:40\n{}\n赵青(算法) 3-1 10:11:02\n{}",
    "wechat": "赵青:\n{}\n\n孙可:\n{}\n\n赵青:\n{}",
    "chinese colons": "赵青：{}\n孙可：{}\n赵青：{}",
    "colons": "ana: {}\nbo: {}\nana: {}",
}
PAGES = {
    "old": """Ledger stays locked #41
Closed
ana opened this issue on Mar 3 · 2 comments
Comments
@ana
ana commented on Mar 3 • edited
{}
The text was updated successfully, but these errors were encountered:
@ana ana added the bug label on Mar 3
@bo
Member
bo commented on Mar 4
{}
👍 4
@ana
Author
ana commented 2 days ago
{}
@ana ana closed this as completed 2 days ago
Sign up for free to join this conversation on GitHub.""",
    "new": """Ledger stays locked
#41
Closed
Description
@ana
ana
opened on Mar 3, 2026 · edited by ana
Issue body actions
{}
Activity
bo
added
bug
 on Mar 3
bo
bo commented on Mar 4, 2026
@bo
bo
on Mar 4, 2026
Member
More actions
{}
👍
4
ana commented last week
@ana
ana
last week
Author
{}
ana
closed this as completedlast week
Metadata""",
    "gh": """Ledger stays locked acme/ledger#41
Closed • ana opened about 3 days ago • 2 comments
Labels: bug

{}

bo (Member) • 2d • Edited
4 👍

  {}

ana commented • Mar 5, 2026 • Newest comment

  {}

View this issue on GitHub: https://github.com/acme/ledger/issues/41""",
    "gh piped": "title:\tLedger stays locked\nstate:\tCLOSED\nauthor:\tana\nlabels:\t\nnumber:\t41\n--\n{}\n"
    "author:\tbo\nassociation:\tmember\nedited:\tfalse\nstatus:\tnone\n--\n{}\n--\n"
    "author:\tana\nassociation:\tnone\nedited:\tfalse\nstatus:\tnone\n--\n{}\n--\n",
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", CHATS)
def test_a_chat_is_read_in_each_programs_layout(layout, line_end):
    posts = thread_in(CHATS[layout].format(REPORT, ANSWER, THANKS).replace("\n", line_end)).posts
    assert [post.text for post in posts] == [REPORT, ANSWER, THANKS]
    assert posts[0].speaker == posts[2].speaker != posts[1].speaker


@pytest.mark.parametrize("layout", PAGES)
def test_an_issue_is_read_from_each_layout_of_its_page(layout):
    thread = thread_in(PAGES[layout].format(REPORT, ANSWER, THANKS))
    assert [(post.speaker, post.text) for post in thread.posts] == [("ana", REPORT), ("bo", ANSWER), ("ana", THANKS)]
    assert [post.is_by_maintainer for post in thread.posts] == [False, True, False]
    assert (thread.issue.title, thread.issue.number, thread.issue.state) == ("Ledger stays locked", 41, "completed")
    assert thread.posts[1].votes == (0 if layout == "gh piped" else 4)


def test_a_log_within_a_chat_has_no_speakers():
    log = "it died at 10:02\n```\n[10:01] loader: I cannot go on\n```\n[10:02] ERROR: stopped"
    assert [post.text for post in thread_in(CHATS["irc"].format(log, ANSWER, THANKS)).posts] == [log, ANSWER, THANKS]


@pytest.mark.parametrize(
    "text",
    [
        "[10:02] INFO: starting\n[10:03] ERROR: did you mount it?\n[10:04] INFO: try again",
        "[10:02:01] scheduler: queued\n[10:02:02] loader: opened the ledger\n[10:02:03] scheduler: stopped",
        "2026-03-01 10:02:01 loader: opened\n2026-03-01 10:02:02 trainer: you should try a restart\n"
        "2026-03-01 10:02:03 loader: closed",
        "Q: Why does my job stop?\nA: You left a lock.\nQ: How do I remove it?\nA: Delete it.",
        "问：我的任务为什么停了？\n答：删掉锁文件。\n问：还有呢？\n答：重启。",
        "现象：我的任务停了\n原因：锁文件\n解决方法：删掉\n现象：又停了",
        "Symptom: my job stops\nCause: a lock\nFix: delete it\nSymptom: it stops again",
        "赵青 2026-03-01 10:02\n问题现象\n我的任务停了\n解决方法\n删掉锁文件\n孙可 2026-03-02 09:00\n谢谢",
        "Ana Ruiz 2026-03-01 10:02\nMy job stopped, and I deleted the lock.",
        "# A locked ledger\n\n" + CHATS["slack"].format(REPORT, ANSWER, THANKS),
        "# A locked ledger\n\nSee bug #41\n\nana commented on Mar 3\nit stops\nbo commented on Mar 4\ndelete it",
        "",
    ],
)
def test_a_log_a_post_or_an_article_is_no_thread(text):
    assert thread_in(text) is None


def test_comments_without_their_issue_are_refused_with_the_command_to_run():
    with pytest.raises(InvalidInputError, match="gh issue view NUMBER --json"):
        thread_in("author:\tbo\nassociation:\tmember\nedited:\tfalse\nstatus:\tnone\n--\ndelete it\n--\n")


ISSUE = {
    "body": "it stops\r\n",
    "author": None,
    "stateReason": "NOT_PLANNED",
    "comments": [
        {"author": {"login": "spam"}, "body": "buy", "isMinimized": True, "minimizedReason": "spam"},
        {"author": {"login": "github-actions"}, "body": "stale"},
        {"author": None, "body": ANSWER, "reactionGroups": [{"content": "THUMBS_UP", "users": {"totalCount": 3}}]},
    ],
}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([ISSUE]),
        json.dumps(ISSUE, indent=2),
        json.dumps(ISSUE) + "\n[]",
        f"```json\n{json.dumps(ISSUE)}\n```\n",
    ],
)
def test_an_export_is_a_list_or_single_issues_with_any_of_the_fields(text):
    [thread] = threads_in_export(text)
    assert is_export(text)
    assert [(post.is_by_bot, post.votes) for post in thread.posts] == [(False, 0), (True, 0), (False, 3)]
    assert (thread.posts[0].text, thread.issue.state) == ("it stops", "dropped")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"number": 1, "title": "a"}]', "no `body` or `comments`"),
        ('[{"body": "a", "comments": 3}]', "no `comments`"),
        ('[{"body": "a", "comments": [{"body": 3}]}]', "`comments.0.body` of entry 1"),
        ('[{"body": "a", "comm', "cut short at line 1"),
    ],
)
def test_a_wrong_export_is_refused_with_its_cause_and_the_command_to_run(text, cause):
    with pytest.raises(InvalidInputError, match=f"{cause}.*gh issue list"):
        threads_in_export(text)
