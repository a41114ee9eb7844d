"""Socket Mode and the long connection: the real SDKs, against stand-ins."""

import json
import logging
import os
import re
import socket
import ssl
import sys
import threading

import psutil
import pytest
import trustme
from fastapi.testclient import TestClient
from pydantic import SecretStr

from chat_sockets import TICKET, FeishuSockets, SlackSockets
from faultbook._base.errors import InvalidInputError, MissingExtraError, UnavailableError
from faultbook._chat import connection
from faultbook._chat.feishu import long_connection
from faultbook._chat.responder import Responder
from faultbook._chat.slack import watched_socket
from faultbook._server.app import create_app
from platforms import posix_only
from relays import Proxy, running
from waiting import eventually

ERROR = "OSError: The volume of /srv/训练 has no free inodes left."
ARTICLE = f"# Disk full\n\n## Error\n\n`{ERROR}`\n\n## Fix\n\nDelete old checkpoints."
PASTE = f"private-words\n{ERROR}"
ADMIN = {"Authorization": "Bearer open sesame"}

only_slack = pytest.mark.parametrize("chat", [SlackSockets], indirect=True)
only_feishu = pytest.mark.parametrize("chat", [FeishuSockets], indirect=True)


@pytest.fixture(params=[SlackSockets, FeishuSockets])
def chat(request, platform, monkeypatch):
    monkeypatch.setattr(connection, "_FIRST_PAUSE_SECONDS", 0.02)
    with request.param(platform).listening() as chat:
        yield chat


@pytest.fixture
def configured(chat):
    given = chat.settings | {"admin_token": "open sesame"}
    return {name: SecretStr(value) if name.endswith(("token", "secret")) else value for name, value in given.items()}


@pytest.fixture
def site(stock, caplog, capfd):
    """Whatever a test does, nothing secret may be logged, at any level."""
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.CRITICAL, "websockets.server")
    caplog.handler.setLevel(logging.DEBUG)
    yield TestClient(create_app(stock({"disk.md": ARTICLE})))
    logged = "".join([*(record.getMessage() for record in caplog.get_records("call")), *capfd.readouterr()])
    assert [secret for secret in (TICKET, "s3cret", "private-words") if secret in logged] == []


def admin_page_with(site, words):
    def page():
        text = site.get("/admin", headers=ADMIN).text
        return words in text and text

    text = eventually(page)
    assert TICKET not in text
    assert "s3cret" not in text
    return text


def sdk_processes(parent):
    children = psutil.Process(parent).children(recursive=True)
    return [each for each in children if is_running(each) and "sdk_process" in "".join(each.cmdline())]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_message_is_acknowledged_and_answered_and_the_connection_closed(site, chat):
    with site:
        chat.send(chat.connection(1), "other", {"event": {"type": "reaction_added"}})
        chat.say(chat.connection(1), "m1", PASTE)
        eventually(lambda: chat.acknowledged == ["other", "m1"])
        page = admin_page_with(site, "Connected since")

    [reply] = chat.replies
    assert "http://127.0.0.1:8000/articles/disk" in reply
    assert "begin with http://127.0.0.1:8000." in page
    assert f"process {os.getpid()} on" in page
    eventually(lambda: chat.connection(1).close_code)
    assert sdk_processes(os.getpid()) == []


def test_a_message_that_cannot_be_queued_is_not_acknowledged(library, chat, monkeypatch):
    taken = []

    def answer_soon(_, message, audience):
        if message.text == "too many":
            raise UnavailableError("Too many messages are waiting.")
        taken.append(message.text)

    monkeypatch.setattr(Responder, "answer_soon", answer_soon)
    with TestClient(create_app(library)):
        chat.say(chat.connection(1), "m1", "too many")
        chat.say(chat.connection(1), "m2", "long " * 50_000)
        assert eventually(lambda: chat.acknowledged) == ["m2"]
    assert taken == [("long " * 50_000).strip()]


def test_it_keeps_trying_and_says_why(site, chat, platform):
    good, platform.answers[chat.OPEN] = platform.answers[chat.OPEN], chat.WRONG_TOKEN
    with site:
        assert "A chat bot is not connected." in admin_page_with(site, "invalid_auth")
        assert site.get("/healthz").is_success
        chat.refusal, platform.answers[chat.OPEN] = 503, good
        admin_page_with(site, "WebSocket")
        chat.refusal = None
        assert "not connected" not in admin_page_with(site, "Connected since")

        chat.drop(chat.connection(1))
        chat.connection(2).close(1011)
        chat.say(chat.connection(3), "m1", PASTE)
        eventually(lambda: chat.replies)


def test_a_platform_that_is_away_is_named_without_the_ticket(site, chat):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        chat.hand_out(f"ws://127.0.0.1:{unused.getsockname()[1]}/?device_id=1&service_id=2&ticket={TICKET}")
        with site:
            admin_page_with(site, "Errno")


def test_the_websocket_goes_through_the_proxy(site, chat, tmp_path, monkeypatch, caplog):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("localhost").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    with running(Proxy("bot:s3cret")) as proxy, chat.listening(tls):
        monkeypatch.setenv("https_proxy", f"http://bot:s3cret@127.0.0.1:{proxy.server_port}")
        right, proxy.authorization = proxy.authorization, "another"
        with site:
            admin_page_with(site, "A chat bot is not connected.")
            proxy.authorization = right
            chat.say(chat.connection(1), "m1", PASTE)
            eventually(lambda: chat.replies)
    assert len(proxy.tunnels) == 1
    assert re.search(r"Not connected.*407", caplog.text)


@only_slack
def test_slack_may_ask_for_a_new_connection_or_turn_it_off(site, chat, caplog):
    with site:
        chat.connection(1).send(json.dumps({"type": "disconnect", "reason": "refresh_requested"}))
        chat.connection(2).send(json.dumps({"type": "disconnect", "reason": "link_disabled"}))
        chat.connection(3)
    assert "link_disabled" in caplog.text
    assert "refresh_requested" not in caplog.text
    assert {call.authorization for call in chat.platform.calls} == {"Bearer xapp-s3cret"}


@only_slack
def test_a_quiet_connection_is_kept_and_a_dead_one_replaced(site, chat, monkeypatch, caplog):
    monkeypatch.setattr(watched_socket, "_PING_AFTER_SECONDS", 0.1)
    monkeypatch.setattr(watched_socket, "_DEAD_AFTER_SECONDS", 2)
    with site:
        first, pings, is_deaf = chat.connection(1), [], threading.Event()
        answer = first.protocol.send_frame
        monkeypatch.setattr(first.protocol, "send_frame", lambda pong: is_deaf.is_set() or pings.append(answer(pong)))
        eventually(lambda: len(pings) > 2)
        assert len(chat.sockets) == 1
        is_deaf.set()
        chat.connection(2)
    assert "Slack stopped answering." in caplog.text


@only_feishu
def test_a_request_that_feishu_never_answers_is_given_up(chat, monkeypatch):
    monkeypatch.setattr(long_connection, "_CONNECTING_SECONDS", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        transport = long_connection.LongConnection(f"http://127.0.0.1:{silent.getsockname()[1]}", "cli_1", "secret")
        with pytest.raises(UnavailableError, match="did not answer in time"):
            transport.listen(connection.Listener(threading.Event(), None, None))
    assert sdk_processes(os.getpid()) == []


@posix_only
@only_slack
def test_two_workers_answer_once_on_each_platform_and_end_with_the_server(stock, serve, chat, platform):
    stock({"disk.md": ARTICLE})
    with FeishuSockets(platform).listening() as feishu:
        server, address = serve("--workers", "2", FAULTBOOK_BOT_LANGUAGE="zh", **chat.variables, **feishu.variables)
        for each in (chat, feishu):
            for number in (1, 2):
                each.say(each.connection(number), "m1", f"```\n{PASTE}\n```")
            eventually(lambda each=each: each.acknowledged == ["m1", "m1"])
        children = psutil.Process(server.process.pid).children(recursive=True)
        server.process.kill()
        eventually(lambda: not any(map(is_running, children)))

    for each in (chat, feishu):
        [reply] = each.replies
        assert f"{address}/articles/disk" in reply
    assert re.search("[一-鿿]", chat.replies[0])
    assert [secret for secret in (TICKET, "s3cret", "private-words", "WARNING") if secret in server.output] == []


@posix_only
@only_feishu
def test_the_sdk_does_not_outlive_a_killed_server(stock, serve, chat):
    stock({"disk.md": ARTICLE})
    server, _ = serve(FAULTBOOK_PUBLIC_URL="https://kb.example.org", **chat.variables)
    chat.say(chat.connection(1), "m1", PASTE)
    assert "https://kb.example.org/articles/disk" in eventually(lambda: chat.replies)[0]
    [child] = sdk_processes(server.process.pid)

    server.process.kill()

    eventually(lambda: not is_running(child))


def test_a_missing_extra_is_named_at_the_start(library, chat, monkeypatch):
    monkeypatch.delitem(sys.modules, "faultbook._chat.slack.socket_mode", raising=False)
    monkeypatch.setitem(sys.modules, chat.SDK, None)
    with pytest.raises(MissingExtraError, match=f"needs the `{chat.EXTRA}` extra"):
        create_app(library)


@pytest.mark.parametrize(
    ("configured", "missing"),
    [
        ({"slack_app_token": "x"}, "FAULTBOOK_SLACK_BOT_TOKEN."),
        ({"slack_bot_token": "x"}, "FAULTBOOK_SLACK_APP_TOKEN or FAULTBOOK_SLACK_SIGNING_SECRET."),
        ({"feishu_app_id": "x"}, "FAULTBOOK_FEISHU_APP_SECRET."),
        (
            {"feishu_app_id": "x", "feishu_app_secret": "x", "feishu_encrypt_key": "x"},
            "FAULTBOOK_FEISHU_VERIFICATION_TOKEN.",
        ),
    ],
)
def test_half_a_setup_says_what_is_missing(library, missing):
    with pytest.raises(InvalidInputError, match=f"It also needs {missing}$"):
        create_app(library)
