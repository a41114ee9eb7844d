"""One tour of the site that takes every branch of every template, so that none can crash unseen."""

import socket

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from editor_tour import tour_the_editor
from faultbook._base import packs
from faultbook._base.errors import UnavailableError
from faultbook._base.paths import TEMPLATES
from faultbook._library import Library
from faultbook._server.api import docs
from faultbook._server.app import create_app
from faultbook._server.pages import rendering
from faultbook._sources import ingester
from faultbook._sources.git.addresses import GitAddress
from screenshots import screenshot_of
from template_branches import Branches

TOKEN = "open sesame"
CONV = "ValueError: For 'Conv2D', the channels of the input must equal 3, but got 4."
STACK = "RuntimeError: Cannot stack samples with different shapes in column 0."
LEDGER = "OSError: The journal of the scheduler has been sealed for the night."
UNKNOWN = "LookupError: the flux capacitor is unplugged"
RUN = "- {{framework: Python, version: {}, python: '3.11', device: CPU, date: 2026-01-01, code: '{}', {}}}\n"
SCRIPT, DIGEST = "```python repro\n1 / 0\n```", "5bc509996ec5"


def article(title, error, front="tags: []"):
    top = f"---\n{front}\n---\n# {title}"
    return f"{top}\n\n## Error\n\n```\n{error}\n```\n\n## Cause\n\nWhy.\n\n## Fix\n\nHow.\n\n{SCRIPT}"


FILES = {
    "conv.en.md": article(
        "Conv channels",
        CONV,
        "tags: shapes\nframework: MindSpore\nframework_version: 1.8.0\nhardware: Ascend\naffects: <2\n"
        "source: https://example.org/1\ncredit: Model-written.\nowner: Vision team",
    ),
    "conv.zh.md": article("卷积通道数", CONV),
    "conv.verified.yaml": "format: 1\nruns:\n"
    + RUN.format("'3.9'", DIGEST, "outcome: reproduces, fixes: 1")
    + RUN.format("'3.10'", DIGEST, "outcome: reproduces")
    + RUN.format("''", "old", "outcome: fix_broken, detail: Broken."),
    "stack.md": article("Stack shapes in conv channels", STACK, "source: A chat\nhardware: CPU"),
    "twin.md": article("Stack twin", STACK),
    "bare.md": "说明\n\n```\nOSError: tenant quota ledger is locked\n```",
    "links.md": "# Links\n\n[folder](tools/)",
    "tools/run.sh": "true",
    "tools/notes.md": "# Notes",
    "faq.md": f"# FAQ\n\n## Why is conv slow?\n\n```\n{LEDGER}\n```\n\nWait.\n\n## Who knows?\n\nWe do.",
    "empty.md": "# Filler without text",
    "wrapped.md": article("Load", "RuntimeError: Preprocess failed before run graph"),
    "coded.md": "# EI0006 建链超时\n\n对端没有启动。",
    **{f"filler-{n}.md": f"---\ntags: tag{n}\n---\n# Filler\n\n{SCRIPT}" for n in range(42)},
    **{
        f"filler-{n}.verified.yaml": "format: 1\nruns:\n" + RUN.format(3, "old", "outcome: reproduces")
        for n in range(11)
    },
}
PASTES = [
    f"MindSpore version: 2.7.0\npython3.9 device_target='CPU'\n{CONV}",
    CONV.replace("Conv2D", "MaxPool"),
    STACK,
    LEDGER,
    STACK.replace("shapes", "types"),
    "OSError: tenant quota ledger is locked",
    "EI0006: Getting socket times out.",
    "step\n" * 70 + UNKNOWN + "\nstep" * 70,
    "Segmentation fault (core dumped)",
    "[ERROR] the gate is jammed",
    "RuntimeError: Preprocess failed before run graph",
    f"python3.9\n{UNKNOWN}",
    "Traceback (most recent call last):",
    "nothing\nwrong",
    "\n$ python job.py\n".join([CONV, UNKNOWN, STACK.replace("shapes", "types"), STACK]),
]
PAGES = [
    *("/", "/articles", "/articles?page=2", "/articles?page=3", "/api/docs", "/admin", "/admin?done=delete"),
    *(f"/articles/{slug}" for slug in ("conv", "stack", "bare", "empty", "faq")),
    "/articles/links/file?language=en&path=tools/",
    *("/search", "/search?q=chanels", "/search?q=quokka", "/search?q=quokka&tag=shapes", f"/search?q={CONV}"),
    *("/search?q=conv&hardware=Ascend", "/search?q=卷积", "/search?q=conv+filler+twin+ledger", "/admin?kind=search"),
]


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield unused.getsockname()[1]


@pytest.fixture
def configured(closed_port):
    return {
        "notify": SecretStr(f"json://127.0.0.1:{closed_port}"),
        "contact_url": "mailto:help@example.org",
        "admin_token": SecretStr(TOKEN),
        "edit_url": "https://git.example.org/{path}",
    }


@pytest.fixture
def branches(monkeypatch):
    branches = Branches()
    branches.install(monkeypatch)
    docs._templates.cache.clear()
    rendering._templates.cache_clear()
    yield branches
    docs._templates.cache.clear()
    rendering._templates.cache_clear()


@pytest.fixture
def shipped_folder(tmp_path, monkeypatch):
    root = tmp_path / "shipped"
    (root / "belts").mkdir(parents=True)
    (root / "belts" / "jam.md").write_text("# The belt jams")
    for module in (packs, ingester):
        monkeypatch.setattr(module, "ARTICLES", root)
    return root


def visitor(library, language):
    site = TestClient(create_app(library), headers={"Accept-Language": language})

    def visit(path, status=200, **posted):
        response = site.post(path, **posted) if posted else site.get(path)
        assert response.status_code == status, path
        return response.text

    visit("/admin", 401)
    visit("/sign-in", 401, data={"token": "guess"})
    visit("/")
    visit("/sign-in", data={"token": TOKEN})
    return visit


def tour_the_answers(visit):
    for paste in PASTES:
        visit("/match", data={"text": paste})
    visit("/match", data={"text": UNKNOWN, "keep_nothing": "on"}, files={"file": b"old"})
    visit("/match", files={"file": screenshot_of(UNKNOWN)})
    visit("/match", 400, data={"text": ""})
    for slug in ("conv", "twin"):
        visit(f"/articles/{slug}/feedback", data={"helpful": "false", "error": UNKNOWN})
    for path, status in (("/nowhere", 404), ("/articles/nothing", 404), ("/articles?page=x", 422)):
        visit(path, status)


def tour_the_questions(visit, library):
    visit("/articles/conv/feedback", data={"helpful": "true"})
    for slug in ("conv", "twin"):
        visit(f"/articles/{slug}/feedback", data={"helpful": "false", "comment": "Mine differs", "error": UNKNOWN})
    visit("/articles/conv/feedback", data={"comment": "A typo"})
    for helpful in ("", "false"):
        visit("/articles/conv/feedback", 413, data={"helpful": helpful, "comment": "Long" * 600})
    visit("/questions", 400, data={"question": ""})
    visit("/questions", data={"question": UNKNOWN, "os": "Linux", "note": "token=hunter2"})
    for text, slug in ((CONV, "conv"), (LEDGER, "faq"), ("who else", "faq")):
        asked = library.questions.ask(text, "")
        library.questions.answer(slug, question_id=asked)
        visit(f"/questions/{asked}")
    dismissed = library.questions.ask(UNKNOWN.replace("flux", "the flux"), "")
    visit(f"/admin/questions/{dismissed}/dismiss", data={"sent": "1"})
    visit(f"/questions/{dismissed}")
    visit(f"/questions/{asked}", data={"action": "withdraw"})
    library.notifier._send_next(*library.notifier._receivers.values(), stop=None)


def tour_the_groups(visit, library):
    for kind, state in (("error", "open"), ("error", "closed"), ("search", "open")):
        visit(f"/admin?kind={kind}&state={state}")
        for group in library.unanswered(kind, state).items:
            visit(f"/admin/unanswered/{group.id}")
    for action in ("dismiss", "reopen"):
        visit(f"/admin/unanswered/{group.id}", data={"action": action})
        visit(f"/admin/unanswered/{group.id}")


def tour_the_sources(visit, library, remote, git_config):
    git_config.write_text(f'[url "{remote.url}"]\ninsteadOf = https://gitlab.example/kb')
    address = GitAddress.parse("https://gitlab.example/kb")
    remote.commit({"far.md": "# Far", "far.html": "Built", "bad.md": "---\ntitle: Open"}, date="@1 +0000")
    library.ingest([address])
    remote.commit({}, "--amend")
    library.ingest([address])
    remote.git("checkout", "--orphan", "nothing")
    library.ingest([address])
    # As an earlier release left it.
    library._ingester._records.delete([str(library.sources()[0])])
    for path in ("/articles/far", "/admin"):
        visit(path)


def tour_the_team_notes(visit, library, stock):
    for case in (None, "why-is-conv-slow", "who-knows"):
        library.writing.notes.set("faq", "Ask us.", author="ana", case=case)
    stock({"faq.md": FILES["faq.md"].replace("Who knows", "Who else knows")})
    visit("/articles/faq")


def tour_the_people(visit, library, settings):
    with Library(settings.model_copy(update={"admin_token": None})) as other:
        assert "Sign in" not in TestClient(create_app(other)).get("/").text
    visit("/admin/people")
    for status in (200, 400):
        visit("/admin/people", status, data={"action": "add", "name": "Ana", "role": "writer"})
    visit("/admin/people", data={"action": "set_role", "name": "Ana", "role": "writer"})
    changes = {"private": True, "oidc_issuer": "https://id.example", "oidc_client_id": "kb"}
    with Library(settings.model_copy(update=changes)) as other:
        site = TestClient(create_app(other))
        for path in ("/write", "/match", "/sign-out"):
            assert site.post(path, data={"text": UNKNOWN}).status_code == 401
        for token, path in ((TOKEN, "/admin/people"), (library.people.replace_token("Ana"), "/admin")):
            assert site.post("/sign-in", data={"token": token, "onward": path}).status_code == 200
        assert site.get("/sign-in/done").status_code == 200


def tour_the_bots(settings):
    bots = {"slack_app_token": "xapp", "slack_bot_token": "xoxb", "feishu_app_id": "cli", "feishu_app_secret": "s"}
    for public_url in (None, "http://testserver"):
        with Library(settings.model_copy(update=bots | {"public_url": public_url})) as other:
            # Outside `with`, the client does not start the app, and so nothing connects.
            site = TestClient(create_app(other), headers={"Authorization": f"Bearer {TOKEN}"})
            assert "Connecting…" in site.get("/admin").text
            slack, feishu = site.app.state.connections
            slack._note_connected()
            feishu._note_problem("Away.")
            assert "Away." in site.get("/admin").text


def tour_the_outages(visit, library, monkeypatch):
    for error, status in ((KeyError(), 500), (UnavailableError("Away."), 503)):

        def fail(*_, error=error, **__):
            raise error

        monkeypatch.setattr(library, "search", fail)
        visit("/search", status)
    visit("/admin")
    monkeypatch.setattr(library, "articles", fail)
    visit("/")


def test_every_branch_of_every_template_is_taken(
    branches, library, stock, settings, folder, shipped_folder, remote, git_config, monkeypatch
):
    for path in ("/", "/articles", "/admin", "/api/docs"):
        visitor(library, "en")(path)
    stock(FILES)
    for language in ("en", "zh"):
        visit = visitor(library, language)
        tour_the_answers(visit)
        for path in PAGES:
            visit(path)
    library.ingest([shipped_folder], packs=["belts"])
    visit("/articles/belts-jam")
    tour_the_questions(visit, library)
    (folder / "twin.md").unlink()
    stock({"gate.md": article("Gate", "[ERROR] the gate is jammed")})
    tour_the_team_notes(visit, library, stock)
    tour_the_groups(visit, library)
    tour_the_sources(visit, library, remote, git_config)
    with Library(
        settings.model_copy(
            update={"record": False, "read_token": SecretStr("r"), "edit_url": None, "contact_url": None}
        )
    ) as other:
        private = TestClient(create_app(other))
        assert private.post("/match", data={"text": UNKNOWN}).status_code == 401
        for path in ("/", "/admin", "/articles/conv", "/api/docs", "/questions"):
            assert private.post("/sign-in", data={"token": TOKEN, "onward": path}).status_code == 200
    tour_the_editor(library, stock, TOKEN, monkeypatch)
    tour_the_people(visit, library, settings)
    tour_the_bots(settings)
    tour_the_outages(visit, library, monkeypatch)

    assert branches.templates >= {path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.html")}
    assert not branches.missed(), "\n".join(map(str, branches.missed()))
