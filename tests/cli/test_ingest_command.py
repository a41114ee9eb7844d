import shutil
from importlib.util import find_spec
from pathlib import Path

from platforms import posix_only


def test_ingest_counts_what_changed(faultbook, folder):
    (folder / "disk.md").write_text("# The disk is full\n\nDelete old checkpoints.\n")
    first, second = faultbook("ingest", folder), faultbook("ingest", folder)
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout == "1 added, 0 updated, 0 renamed, 0 removed, 0 unchanged, 0 refused.\n"
    assert second.stdout == "0 added, 0 updated, 0 renamed, 0 removed, 1 unchanged, 0 refused.\n"


def test_a_refused_file_is_named_and_the_rest_load(faultbook, folder):
    (folder / "disk.md").write_text("# The disk is full\n\nDelete old checkpoints.\n")
    (folder / "[red]broken.md").write_text("---\ntitle: [unclosed\n---\nText.\n")
    done = faultbook("ingest", folder)
    assert done.returncode == 1
    assert "[red]broken.md: " in done.stderr
    assert "Delete old checkpoints." in faultbook("show", "disk").stdout


def test_a_missing_folder_is_refused(faultbook, tmp_path):
    done = faultbook("ingest", tmp_path / "nowhere")
    assert done.returncode == 1
    assert "nowhere" in done.stderr


def test_watch_picks_up_an_edit(start, folder):
    (folder / "disk.md").write_text("# The disk is full\n\nDelete old checkpoints.\n")
    watcher = start("ingest", folder, "--watch")
    watcher.wait_for(lambda: "Watching" in watcher.output)
    (folder / "disk.md").write_text("# The disk is full\n\nBuy a larger one.\n")
    assert watcher.wait_for(lambda: "1 updated" in watcher.output)


@posix_only
def test_what_is_skipped_is_counted_and_briefly_named(faultbook, folder, tmp_path):
    for name in ("disk.md", "plot.png", ".gitignore", "#12.md", *(f"guide-{number}.pdf" for number in range(6))):
        (folder / name).write_text("# The disk is full")
    (folder / "shared").symlink_to(tmp_path)
    done = faultbook("ingest", folder)
    assert (done.returncode, done.stdout) == (0, "1 added, 0 updated, 0 renamed, 0 removed, 0 unchanged, 0 refused.\n")
    files, folders = done.stderr.replace(f"{folder}/", "").splitlines()
    assert files.startswith("Skipped 7 files: #12.md, guide-0.pdf, guide-1.pdf, guide-2.pdf, guide-3.pdf and 2 more.")
    assert folders.startswith("Skipped 1 symlinked folder: shared.")


def test_compiling_whoosh_for_the_first_time_prints_no_warning(fresh_faultbook, folder, tmp_path):
    whoosh = Path(find_spec("whoosh").origin).parent
    shutil.copytree(whoosh, tmp_path / "fresh" / "whoosh", ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "disk.md").write_text("# The disk is full")
    done = fresh_faultbook("ingest", folder, PYTHONPATH=str(tmp_path / "fresh"))
    assert (done.returncode, done.stderr) == (0, "")


def test_drafts_and_files_that_cannot_be_converted_are_named_but_fail_nothing(faultbook, folder):
    (folder / "soon.md").write_text("---\ndraft: true\n---\n# Soon")
    (folder / "broken.html").write_bytes(b"\x89PNG\0\0\0\rIHDR")
    done = faultbook("ingest", folder)
    assert done.returncode == 0
    assert "broken.html: It is not text" in done.stderr
    assert f"draft: 1 file: {folder / 'soon.md'}" in done.stderr
