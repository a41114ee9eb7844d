import json
import logging
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError
from faultbook._feedback.notifications import notifier
from faultbook._feedback.notifications.messages import inert
from faultbook._library import Library
from faultbook._server.app import create_app
from faultbook._storage.database import outbox
from faultbook._storage.database.outbox import DAY, Message, Outbox
from waiting import eventually

ERROR = "RuntimeError: The shard planner ran out of slots."
both_databases = pytest.mark.parametrize("database", ["sqlite", "postgres"])


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        message, server = json.loads(self.rfile.read(int(self.headers["content-length"]))), self.server
        status = server.status
        (server.taken if status == 200 else server.refused).append(message["message"])
        server.may_answer.wait()
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver(monkeypatch):
    monkeypatch.setattr(notifier, "_TICK_SECONDS", 0.02)
    monkeypatch.setattr(outbox, "_FIRST_PAUSE_SECONDS", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Hook) as server:
        server.status, server.taken, server.refused, server.may_answer = 200, [], [], threading.Event()
        server.may_answer.set()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture
def configured(receiver):
    url = f"json://127.0.0.1:{receiver.server_port}/s3cret"
    return {"notify": SecretStr(url), "public_url": "https://kb.example.org", "admin_token": SecretStr("open sesame")}


@both_databases
def test_two_replicas_send_each_question_once_after_an_outage_and_a_restart(library, settings, receiver, caplog):
    caplog.set_level(logging.INFO)
    receiver.status = 500
    asked = [library.questions.ask(ERROR, f"Number {number}") for number in range(7)]
    library.questions.withdraw(asked.pop())
    assert receiver.refused == []
    with library.notifier.in_the_background():
        eventually(library.notifier.failing)
    page = TestClient(create_app(library)).get("/admin", headers={"Authorization": "Bearer open sesame"}).text
    assert "Receiver 1 (JSON) of FAULTBOOK_NOTIFY is failing" in page

    receiver.status = 200
    with Library(settings) as other, library.notifier.in_the_background(), other.notifier.in_the_background():
        eventually(lambda: len(receiver.taken) >= len(asked) and not library.notifier.failing())
    link = f"https://kb.example.org/admin/unanswered/{library.questions.get(asked[0]).group_id}"
    lines = sorted(message.splitlines() for message in receiver.taken)
    assert lines == [[f"Question: {ERROR}", f"Note: Number {number}", link] for number in range(6)]
    assert "s3cret" not in page + caplog.text


@both_databases
def test_a_message_is_leased_retried_with_growing_pauses_and_given_up_after_a_day(library, monkeypatch):
    monkeypatch.setattr(outbox, "_FIRST_PAUSE_SECONDS", 1000)
    box = Outbox(library._database)
    box.queue(Message("key", "Title", "Body"), ["one", "two"], now=0)
    assert box.claim("one", 0)
    assert (box.claim("one", 119), box.claim("one", 120).attempts) == (None, 2)

    for now, too_soon in ((0, 999), (1000, 2999), (3000, 6599), (DAY, 9 * DAY)):
        box.note_failure(box.claim("two", now), now)
        assert box.claim("two", too_soon) is None
    assert box.failure_of("two").unsent == 1


def test_a_hanging_receiver_does_not_hold_up_the_end(library, receiver, monkeypatch):
    monkeypatch.setattr(notifier, "_SECONDS_TO_FINISH", 0)
    receiver.may_answer.clear()
    before = set(threading.enumerate())
    library.questions.ask(ERROR, "")
    with library.notifier.in_the_background():
        eventually(lambda: receiver.taken)
    left = set(threading.enumerate()) - before
    assert any("_keep_working" in thread.name for thread in left)
    assert all(thread.daemon for thread in left)
    receiver.may_answer.set()
    for thread in left:
        thread.join()


def test_the_digest_comes_once_a_day_and_only_if_an_error_is_new(library, receiver):
    for text in ("KeyError: 'rare'", ERROR, ERROR):
        library.match(text, Audience())
    library.unanswered()
    [to] = library.notifier._receivers.values()
    for days in (0, 1, 1, 2):
        library.notifier._queue_digest(to, int(time.time()) + days * DAY)
    box, later = Outbox(library._database), int(time.time()) + 3 * DAY
    assert box.claim(to.id, later).message.body == f"2× {ERROR}\n1× KeyError: 'rare'\nhttps://kb.example.org/admin"
    assert box.claim(to.id, later) is None


@pytest.mark.parametrize("configured", [{"notify": SecretStr("json://127.0.0.1:1/ nosuch://s3cret")}])
def test_a_wrong_url_is_refused_without_being_repeated(library, caplog):
    with pytest.raises(InvalidInputError, match="URL number 2") as refusal:
        library.notifier.check()
    assert "s3cret" not in str(refusal.value) + caplog.text


def test_no_text_is_a_mention_markup_or_a_link():
    text = inert(
        '@all @everyone ＠所有人 @13800000000 <!channel> <@U1> <at user_id="all">x</at> &lt;b&gt; [a](https://example.org)\n'
        "# www.example.org mailto:a **b** _c_ __d__ ~e~ `f` ||g|| :tada: /start #general max_split_size 3.5"
    )
    assert re.findall(r"[@＠<>&\[\]*~`|#\n]|://|\.[a-z]|:\S| /|\b_", text) == []
    assert text.endswith("max_split_size 3.5")
