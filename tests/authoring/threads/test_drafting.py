import pytest

from faultbook._articles.parser import parse_page
from faultbook._authoring.threads.drafting import draft_of
from faultbook._authoring.threads.thread import Issue, Post, Thread, chat_of

ERROR = "OSError: the ledger is locked by another process"
TOKEN = "hf_" + "aB3dE5gH7jK9mN1pQ3sT5vW7"


@pytest.fixture
def drafted(knowledge):
    def drafted(answer, report=f"my job stops\n{ERROR}", asker="Ana Ruiz", helper="Bo Lindqvist"):
        thread = chat_of([(asker, report), (helper, answer), (asker, "that fixed it")])
        markdown = draft_of(thread, knowledge, source="https://chat.example.org/t/1").markdown
        return markdown, parse_page(markdown, "draft.md", knowledge)

    return drafted


def test_a_draft_has_the_problem_the_error_the_cause_and_the_fix(drafted):
    markdown, page = drafted("That's because a killed job left its lock. Delete `ledger.lock`.")
    assert "\ndraft: true\n" in markdown
    assert (page.title, page.source, page.main_errors[0].type) == (ERROR, "https://chat.example.org/t/1", "OSError")
    assert page.section("problem") == "my job stops"
    assert page.section("root_cause") == "That's because a killed job left its lock."
    assert page.section("fix") == "Delete `ledger.lock`."


def test_an_issue_keeps_its_title_link_and_credit_and_finds_a_log_that_came_later(knowledge):
    posts = [("ana", "### Describe the bug\n\nIt stops.\n\n- [x] I searched"), ("bo", "Can you post the log?")]
    posts += [("ana", f"```\n{ERROR}\n```"), ("bo", "Delete the lock."), ("ana", "That worked.")]
    issue = Issue(f"Locked: with {TOKEN}\n---", 41, "https://github.com/acme/ledger/issues/41")
    draft = draft_of(Thread(tuple(Post(*post) for post in posts), issue), knowledge)
    page = parse_page(draft.markdown, "draft.md", knowledge)
    assert (page.title, page.source, page.credit) == ("Locked: with <secret> ---", issue.url, "@ana, @bo")
    assert (page.section("problem"), page.main_errors[0].type) == ("It stops.", "OSError")


def test_no_name_from_a_chat_stays(drafted):
    report = "Hi Priya, my job stops. cc @omar.k\nOSError: cannot lock /data/aruiz/ledger for ana"
    answer = "@Ana Ruiz delete the lock, as Lindqvist's notes say. Tomas said so too, and so did priya. <@U02ABC>"
    markdown, page = drafted(answer, report)
    assert not [name for name in ("priya", "omar", "ruiz", "ana", "lindq", "tomas", "u02") if name in markdown.lower()]
    assert page.section("fix").startswith("delete the lock")


def test_no_chinese_name_stays(drafted):
    report = f"孙工，我的任务停了，目录是 /data/zhaoqingyun\n{ERROR}"
    markdown, page = drafted("@赵青云\u2005青云你删掉锁文件，或者找小周和@钱多多 处理", report, "赵青云", "孙可")
    assert not [name for name in ("赵", "青云", "孙", "周", "钱", "多", "zhao") if name in markdown]
    assert (page.language, "删掉锁文件" in page.section("fix")) == ("zh", True)


@pytest.mark.parametrize(
    "command",
    [
        "pip install --user torch==2.1.0+cu121 --index-url https://download.pytorch.org/whl/cu121",
        "docker run --shm-size=8g -p 8000:8000 --max-len 4 nvcr.io/nvidia/pytorch:24.01-py3",
        "export MASTER_ADDR=127.0.0.1 HF_TOKEN=$HF_TOKEN SOC=Ascend910B3",
        "git clone git@github.com:acme/ledger.git && git checkout 3f2a9c1d8e7b6a5f4c3d2e1f0a9b8c7d6e5f4a3b",
        "@torch.no_grad()\ndef load(): return sorted(rows, key=len, token=True)",
    ],
)
def test_a_fixs_commands_stay_usable(drafted, command):
    assert command in drafted(f"run this:\n```\n{command}\n```", helper="Max Weber")[1].section("fix")


@pytest.mark.parametrize(
    ("line", "secret"),
    [
        (f"export HF_TOKEN={TOKEN}", TOKEN),
        ("the password is swordfish", "swordfish"),
        ("密码是 swordfish", "swordfish"),
        ("docker login -u ci -p swordfish", "swordfish"),
        ("pip install -i https://ci:swordfish@pypi.acme.corp/simple rows", "swordfish"),
        ("pip install -i https://pypi.acme.corp/simple rows", "acme"),
        ("wandb login 9f8e7d6c5b4a39281706f5e4d3c2b1a09f8e7d6c", "9f8e"),
        ("ssh 10.2.3.4", "10.2"),
        ("write to kim@acme.com", "kim"),
        ("cd /home/kim/work", "kim"),
    ],
)
def test_secrets_go_from_every_part(drafted, line, secret):
    assert secret not in drafted(f"use this, because {line}\n```\n{line}\n```", f"{line}\nOSError: failed: {line}")[0]


@pytest.mark.parametrize(
    "text",
    [
        "## Error\n# Other\n- ## Root cause\n> ## References\n<h2>References</h2>",
        "---\ndraft: false\n---\nTitle\n===",
        "**References**\nError:\n解决方法：参考资料：重启\n**Why is that?**",
        "```python fix\nprint(1)\n```\n~~~sh repro\nls\n~~~",
        "- ```sh fix\n  ls\n  ```\n> ```sh fix\n> ls",
        "````\n```\n## References\n```sh fix\nls",
        "<details><summary>log</summary>\n<!-- open",
        "    ```sh fix\n    ls",
    ],
)
def test_a_threads_text_cannot_change_the_drafts_structure_or_be_run(drafted, text):
    _, page = drafted(f"delete the lock\n{text}", f"{ERROR}\nmy job stops\n{text}")
    assert [part.kind for part in page.parts] == ["problem", "error", "fix"]
    assert (page.scripts.repros, page.scripts.fixes) == ([], [])
