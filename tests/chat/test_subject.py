"""Which error a bot takes a message to be about."""

import gzip

from chats import ALERTS, ANA, BORYS, BOT

ERROR = "OSError: The volume <data> has no free inodes left & cannot grow."
OTHER = "KeyError: 'gizmo'"
KNOWN, UNKNOWN = "**Known failure", "**No known match"
LOG = ("train.log.1", ERROR.encode())


def rich(**parts):
    elements = [
        {"type": f"rich_text_{kind}", "elements": [{"type": "text", "text": text}]} for kind, text in parts.items()
    ]
    return [{"type": "rich_text", "elements": elements}]


def test_rotated_logs_are_read_and_other_files_are_not_fetched(chat):
    names = "train.log.1 a.log.2.gz a.log.2026-12-30 a.log-20261230 a.log-20261230.gz slurm-12.out nohup.out A.LOG.1"
    for name in names.split():
        data = gzip.compress(ERROR.encode()) if name.endswith(".gz") else ERROR.encode()
        assert chat.say(file=(name, data), to_bot=False).startswith(KNOWN), name
    for name in ("model.ckpt.1", "a.log.zip", "catalog.1", "a.output"):
        assert chat.say(file=(name, ERROR.encode()), to_bot=False) is None, name


def test_a_forwarded_error_is_read_unless_there_is_ones_own_or_it_is_the_bots(chat):
    known = chat.post(ERROR)
    assert chat.say(forwards=known, to_bot=False).startswith(KNOWN)
    assert chat.say(forwards=chat.post(file=LOG), to_bot=False).startswith(KNOWN)
    assert chat.say(forwards=chat.post(OTHER), to_bot=False) is None
    assert chat.library.unanswered().total == 0

    assert chat.say("any idea?", forwards=known).startswith(KNOWN)
    assert chat.say(OTHER, forwards=known).startswith(UNKNOWN)
    assert chat.say(forwards=chat.post(ERROR, sender=BOT)).startswith("Send me an error")


def test_a_mention_reads_the_newest_error_in_its_thread(chat):
    root = chat.thread((ANA, ERROR), *[(BORYS, "hm")] * 5, (BOT, OTHER))
    for words in ("", "any idea?", "quokka", "is this a full disk?", "disk full, how do I fix it?"):
        reply = chat.say(words, within=root)
        assert reply.startswith(KNOWN), words
        assert reply.endswith("This answers an earlier message of the thread.")
    assert chat.say("帮忙看看", within=root).startswith("**已知问题")
    assert chat.say("disk full?", within=root).startswith("**These articles")

    assert chat.say(OTHER, within=root).startswith(UNKNOWN)
    assert chat.say(within=root).startswith(UNKNOWN)


def test_a_mention_reads_the_files_the_forward_or_the_question_that_began_its_thread(chat):
    assert chat.say(within=chat.post(file=LOG)).startswith(KNOWN)
    assert chat.say(within=chat.post(forwards=chat.post(ERROR))).startswith(KNOWN)
    assert chat.say(within=chat.thread((ANA, "disk full?"), (BORYS, "no clue"))).startswith("**These articles")
    assert chat.say(within=chat.post(ERROR, sender=BOT)).startswith("Send me an error")


def test_talk_in_a_thread_is_not_answered_again_and_fetches_nothing(chat):
    root = chat.post("the job died")
    assert chat.say(ERROR, within=root, to_bot=False).startswith(KNOWN)
    for talk in ("any idea?", f"> {ERROR}\nme too", ERROR):
        assert chat.say(talk, within=root, to_bot=False) is None
    assert not any("?" in call.path for call in chat.platform.calls)
    assert chat.say(ERROR, within=root).startswith(KNOWN)


def test_a_missing_scope_is_named_and_costs_only_the_thread(chat):
    root = chat.post(ERROR)
    chat.refuse("conversations.replies", "/messages?", "/messages/om_1?")
    assert "the scope" in chat.say(within=root)
    assert "the scope" in chat.say("quokka", within=root)
    assert chat.say(ERROR, within=root).startswith(KNOWN)


def test_slacks_quotations_yield_to_ones_own_error(slack):
    assert slack.say(blocks=rich(quote=ERROR, section="any idea?")).startswith(KNOWN)
    assert slack.say(blocks=rich(section=OTHER, quote=ERROR)).startswith(UNKNOWN)
    assert slack.say(blocks=rich(quote=OTHER, section=ERROR)).startswith(KNOWN)
    assert slack.say(f"> {ERROR}\nany idea?").startswith(KNOWN)
    assert slack.say(f"> {ERROR}\n{OTHER}").startswith(UNKNOWN)


def test_slacks_alerts_and_shared_blocks_are_read_but_not_a_links_preview(slack):
    section = {"type": "section", "text": {"type": "mrkdwn", "text": f"```{OTHER}```"}}
    button = {"type": "actions", "elements": [{"type": "button", "text": {"type": "plain_text", "text": "Open"}}]}
    alerts = [
        {"blocks": [section, button]},
        {"attachments": [{"blocks": [section]}]},
        {"attachments": [{"fields": 7}, {"title": "Job 7", "text": OTHER}]},
        {"attachments": [{"fields": [{"title": "Error", "value": OTHER}, {"value": 7}]}]},
        {"attachments": [{"is_share": True, "message_blocks": [{"message": {"blocks": rich(preformatted=OTHER)}}]}]},
    ]
    for alert in alerts:
        assert slack.say(within=slack.post(sender=ALERTS, **alert)).startswith(UNKNOWN), alert
    assert slack.say(attachments=[{"from_url": "https://example.org", "text": ERROR}]).startswith("Send me")


def test_an_attachment_cannot_send_the_token_to_slacks_api(slack):
    file = {"name": "a.log", "url_private": f"{slack.platform.url}/api/auth.revoke"}
    assert slack.say(attachments=[{"is_share": True, "files": [file]}]).startswith("Send me")
    assert slack.platform.calls_to("auth.revoke") == []


def test_feishus_quoted_messages_and_cards_are_read(feishu):
    answer = feishu.post(OTHER, sender=BOT, quoting=feishu.post(ERROR))
    assert feishu.say(quoting=answer).startswith(KNOWN)
    cards = [
        {"title": "Job 7", "elements": [[{"tag": "text", "text": ERROR[:9]}, {"tag": "text", "text": ERROR[9:]}]]},
        {"elements": [{"tag": "div", "text": {"tag": "lark_md", "content": f"<font color='red'>{ERROR}</font>"}}]},
        {"schema": "2.0", "body": {"elements": [{"tag": "markdown", "content": f"```\n{ERROR}\n```"}]}},
    ]
    for card in cards:
        assert feishu.say(quoting=feishu.post(sender=ALERTS, card=card)).startswith(KNOWN), card


def test_a_feishu_app_that_may_not_list_a_thread_still_reads_its_first_message(feishu):
    feishu.refuse("/messages?")
    assert feishu.say(within=feishu.post(ERROR)).startswith(KNOWN)
