import json
from pathlib import Path

PAGE = Path(__file__).parents[1] / "authoring" / "pages" / "blog.html"
LOG = """Traceback (most recent call last):
  File "/home/someone/env/lib/python3.9/site-packages/mindspore/nn/cell.py", line 3, in run
OSError: ledger rotation refused for token=9fK2mQx7LpZ4vB8n
"""


def test_import_lists_what_it_removed_and_never_overwrites(faultbook, folder):
    first = faultbook("import", PAGE, "--out", folder)
    assert (first.returncode, "removed" in first.stdout) == (0, True)
    (folder / "blog.md").write_text("edited")
    second = faultbook("import", PAGE, folder / "missing.txt", "--out", folder)
    assert (second.returncode, (folder / "blog.md").read_text()) == (1, "edited")
    assert "exists already" in second.stderr
    assert "missing.txt" in second.stderr


def test_a_new_article_holds_the_logs_error_and_check_says_what_is_left_to_write(faultbook, folder):
    assert faultbook("new", folder / "ledger", "--log", "-", stdin=LOG).returncode == 0
    text = (folder / "ledger.md").read_text(encoding="utf-8")
    assert "OSError: ledger rotation refused" in text
    assert "framework: MindSpore" in text
    assert "9fK2" not in text
    assert faultbook("new", folder / "ledger").returncode == 1

    checked = faultbook("check", folder)
    line = text.splitlines().index("## Fix") + 1
    assert (checked.returncode, checked.stdout.splitlines()[-1]) == (1, "Files: 1. Problems: 2.")
    assert f"{folder / 'ledger.md'}:{line}: No section holds the fix." in checked.stdout
    assert faultbook("check", folder, "--skip", "no-fix", "--skip", "no-root-cause").returncode == 0


def test_import_walks_a_folder_and_counts_and_names_what_it_cannot_read(faultbook, folder):
    files = {"a.md": "# One", "a.txt": "# Two", "sub/a.md": "# Three", "empty.md": "", "run.py": "pass"}
    for name, text in (files | {".hidden.md": "# No", "logo.png": "", "out/old.md": "# Old"}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    out = folder / "out"
    result = faultbook("import", folder, "--out", out)
    assert {path.relative_to(out).as_posix() for path in out.rglob("*.md")} == {"a.md", "a-2.md", "sub/a.md", "old.md"}
    assert result.stdout.endswith("3 articles written, 1 file of another format skipped, 1 file could not be read.\n")
    assert (result.returncode, "empty.md" in result.stderr, "run.py" in result.stderr) == (1, True, True)


def test_import_writes_drafts_from_a_piped_export_and_counts_the_unsettled(faultbook, folder):
    comments = [{"author": {"login": "ana"}, "body": "Solved it by deleting the lock."}]
    solved = {"number": 7, "title": "Locked", "body": LOG, "author": {"login": "ana"}, "comments": comments}
    result = faultbook("import", "--out", folder, stdin=json.dumps([solved, solved | {"comments": []}]))
    assert (result.returncode, [path.name for path in folder.iterdir()]) == (0, ["locked-7.md"])
    assert result.stdout.endswith("it is not served.\n1 draft written, 1 unsettled thread skipped.\n")
