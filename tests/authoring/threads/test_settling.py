import pytest

from faultbook._authoring.threads.settling import settlement_of
from faultbook._authoring.threads.thread import Issue, Post, Thread, chat_of

LOCK, CACHE = "delete the lock file", "clear the cache"


def fix_of(thread):
    settlement = settlement_of(thread)
    return settlement and [post.text for post in settlement.fix]


def chat(*replies):
    return chat_of([("ana", "my job stops"), *(reply.split(": ", 1) for reply in replies)])


@pytest.mark.parametrize(
    "thanks", ["That worked, thanks!", "works now", "yep, that did the trick", "it’s fixed", "可以了，谢谢", "已解决"]
)
def test_the_reporter_confirms_a_fix(thanks):
    assert fix_of(chat(f"bo: {LOCK}", "cy: +1", "di: which version?", f"ana: {thanks}")) == [LOCK]


@pytest.mark.parametrize(
    "reply",
    [
        "thanks, I'll try it",
        "I will tell you if it works",
        "that didn’t fix it",
        "not fixed",
        "has that worked for you?",
        "it worked yesterday",
        "it works on CPU",
        "it worked once, but then it crashed",
        "never mind, it works now",
        "it works now, no idea why",
        "还是不行",
        "没解决",
        "我试试能不能解决",
        "请问解决了吗",
    ],
)
def test_other_words_of_the_reporter_confirm_nothing(reply):
    assert fix_of(chat(f"bo: {LOCK}", f"ana: {reply}")) is None


@pytest.mark.parametrize(
    ("replies", "fix"),
    [
        ([f"bo: {CACHE}", "ana: still failing", f"cy: {LOCK}", "ana: that fixed it"], [LOCK]),
        ([f"bo: {LOCK}", "cy: the run looks odd", "ana: works now, the run is done"], [LOCK]),
        ([f"bo: {CACHE}", "ana: I have no rights there", f"cy: {LOCK}", "ana: that fixed it"], [LOCK]),
        ([f"bo: {LOCK}", "ana: will try", "ana: that fixed it"], [LOCK]),
        ([f"bo: {LOCK}", f"cy: {CACHE}", "ana: thanks @bo, that fixed it"], [LOCK]),
        ([f"bo: {LOCK}", f"cy: {CACHE}", f"ana: > {LOCK}\nthat fixed it"], [LOCK]),
        ([f"bo: {LOCK}", f"cy: {CACHE}", "ana: that fixed it"], None),
        ([f"bo: {LOCK}", "ana: that fixed it", "bo: you should also upgrade", "ana: all good"], [LOCK]),
        ([f"bo: {LOCK}", "ana: that fixed it", "bo: great", "ana: spoke too soon"], None),
        ([f"bo: {LOCK}", "ana: 可以了", "ana: 又报错了"], None),
        ([f"bo: {LOCK}", "cy: that fixed it for me"], None),
        (["bo: transpose the rows first", "ana: that fixed it"], ["transpose the rows first"]),
        (["bo: the rows look odd", "ana: it works now"], None),
        ([f"helpbot: {LOCK}", "ana: that fixed it"], None),
        (["bo: which version do you use?", "ana: it works now"], None),
        (["bo: have you tried a new lock?", "ana: that fixed it"], ["have you tried a new lock?"]),
        (["ana: solved it by moving the ledger"], ["solved it by moving the ledger"]),
        ([f"bo: {CACHE}", "ana: solved it by moving the ledger"], ["solved it by moving the ledger"]),
        ([f"bo: {CACHE}", "ana: 最后换成新目录就可以了"], ["最后换成新目录就可以了"]),
    ],
)
def test_the_fix_is_the_reply_that_the_reporter_stands_by(replies, fix):
    assert fix_of(chat(*replies)) == fix


OFFICIAL = Post("bo", LOCK, is_by_maintainer=True)


@pytest.mark.parametrize(
    ("state", "replies", "fix"),
    [
        ("completed", [OFFICIAL], [LOCK]),
        ("completed", [OFFICIAL, Post("cy", CACHE, votes=9)], [CACHE]),
        ("completed", [Post("cy", CACHE, votes=1)], None),
        ("completed", [Post("cy", "Same here, I use 2.1", votes=9)], None),
        ("completed", [OFFICIAL, Post("ana", "It did not help.")], None),
        ("completed", [OFFICIAL, Post("stale", "Closed for inactivity.", is_by_bot=True)], None),
        ("completed", [Post("bo", "Please share the command that you run.", is_by_maintainer=True)], None),
        ("completed", [Post("bo", f"Maybe {LOCK}", is_by_maintainer=True)], None),
        ("completed", [OFFICIAL, Post("ana", "There is no such file.")], None),
        ("dropped", [OFFICIAL], None),
        ("dropped", [OFFICIAL, Post("ana", "That worked.")], [LOCK]),
        ("open", [OFFICIAL], None),
    ],
)
def test_an_unconfirmed_answer_counts_only_on_a_completed_issue(state, replies, fix):
    assert fix_of(Thread((Post("ana", "my job stops"), *replies), Issue(state=state))) == fix


@pytest.mark.parametrize(
    "reply",
    ["@bo that made no difference. @cy that fixed it!", "the lock file made no difference, but the cache fixed it"],
)
def test_a_reply_that_turns_one_suggestion_down_may_confirm_another(reply):
    assert fix_of(chat(f"bo: {LOCK}", f"cy: {CACHE}", f"ana: {reply}")) == [CACHE]
