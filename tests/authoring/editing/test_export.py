import json
import sqlite3
from contextlib import closing

import pytest

from faultbook._authoring.verify.script_runner import ScriptLimits
from faultbook._authoring.verify.verifier import Verifier
from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError
from faultbook._library import Library
from faultbook._logs.reader_config import load_reader_config
from libraries import settings_for
from written import CHINESE, ERROR, PNG, article

CODE = "```python repro\nraise SystemExit(1)\n```"
JAM = "OSError: The belt of the tape robot is jammed."


@pytest.fixture
def image(stock):
    """Fills the library with articles in each state, and returns the name of their image."""
    writing = stock({"theirs.md": "# Theirs"}).writing
    writing.notes.set("theirs", "Ask us.", author="ana")
    image = writing.add_image(PNG)
    text = f"---\nunreviewed_code: no\ntags: storage\n---\n{article(fix=f'See ![it]({image}).')}\n{CODE}"
    writing.create(text, slug="lease.en", author="ana", publish=True)
    writing.save("lease.en", CHINESE, language="zh", revision=1, author="ana", publish=True)
    writing.save("lease.en", article(fix="Not yet."), language="en", revision=2, author="ana", publish=False)
    writing.create(article("磁带卡住", f"重启。\n\n{CODE}", JAM), author="ana", publish=True)
    writing.create("---\ntitle: [\n---\nHalf", author="ana", publish=False)
    writing.create(f"---\ndraft: false\n---\n{article('Gone')}", author="ana", publish=True)
    writing.withdraw("gone", revision=1, author="ana")
    return image


def what_readers_get(library, image):
    readers, slugs = [Audience("en"), Audience("zh")], ["lease.en", "磁带卡住"]
    return (
        [library.article(slug, each).model_dump(exclude={"revision", "updated"}) for slug in slugs for each in readers],
        [library.match(error, each).matches[0].fix for error in (ERROR, JAM) for each in readers],
        library.catalogue.linked_files("lease.en", "en").image(image),
    )


def test_an_export_ingests_to_the_same_articles(library, image, tmp_path):
    assert library.export(tmp_path / "out") == {"published": 3, "draft": 3, "image": 1, "notes": 1}
    with Library(settings_for(tmp_path / "fresh")) as fresh:
        report = fresh.ingest([tmp_path / "out"])
        assert (report.added, len(report.withdrawn), report.refused) == (3, 3, [])
        *theirs, file = what_readers_get(fresh, image)
        assert (*theirs, file.read_bytes()) == what_readers_get(library, image)
    assert json.loads((tmp_path / "out" / "team-notes.json").read_text())[0]["markdown"] == "Ask us."


@pytest.mark.usefixtures("image")
def test_it_replaces_no_file(library, tmp_path):
    assert library.export(tmp_path / "out") == library.export(tmp_path / "out")
    (tmp_path / "used").mkdir()
    (tmp_path / "used" / "gone.en.md").write_text("Mine")
    with pytest.raises(InvalidInputError, match="nothing was written"):
        library.export(tmp_path / "used")
    assert [path.read_text() for path in (tmp_path / "used").iterdir()] == ["Mine"]


@pytest.mark.usefixtures("image")
def test_verify_refuses_exported_code(library, tmp_path):
    library.export(tmp_path / "out")
    files = [path for path in (tmp_path / "out").glob("*.md") if CODE in path.read_text(encoding="utf-8")]
    reports = list(Verifier([], "CPU", ScriptLimits(1, 64, (), {}), load_reader_config()).verify(files, 1))
    assert ["unreviewed_code" in report.cause for report in reports] == [True, True]


def test_a_backup_of_the_database_holds_everything(library, image, settings, tmp_path):
    (tmp_path / "restored").mkdir()
    with (
        closing(sqlite3.connect(settings.data_dir / "faultbook.db")) as live,
        closing(sqlite3.connect(tmp_path / "restored" / "faultbook.db")) as backup,
    ):
        live.backup(backup)
    with Library(settings_for(tmp_path / "restored")) as restored:
        restored.prepare()
        assert what_readers_get(restored, image) == what_readers_get(library, image)
        assert restored.writing.listing() == library.writing.listing()
        assert restored.writing.notes.get("theirs").markdown == "Ask us."
