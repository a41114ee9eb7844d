import datetime

import pytest
from pydantic import SecretStr
from sqlalchemy import text

from backends import on_each_database
from faultbook._storage.database import unanswered as groups
from faultbook._storage.database.connection import Database

pytestmark = on_each_database

KNOWN = "OSError: The checkpoint volume has no free inodes left."
UNKNOWN = "RuntimeError: The conveyor spindle {} jammed against the upper guide rail."
ARTICLE = f"# Jam\n\n## Error\n\n`{UNKNOWN.format(1)}`\n"


def paste(site, log, **fields):
    return site.post("/api/v1/match", json={"text": log, **fields}).raise_for_status().json()


def execute(settings, statement):
    database = Database(settings.database_url, settings.data_dir)
    with database.transaction() as connection:
        connection.execute(text(statement))
    database.close()


def test_reports_are_counted_with_their_environments_and_the_commonest_come_first(site, unanswered, library):
    paste(site, "KeyError: 'gizmo'")
    for number, python in enumerate(["3.9", "3.11", "3.11"]):
        paste(site, f'File "/usr/lib/python{python}/runpy.py", line 1, in run\n{UNKNOWN.format(number)}')
    paste(site, KNOWN)

    jam, gizmo = unanswered()

    assert (jam["count"], jam["type"], gizmo["count"]) == (3, "RuntimeError", 1)
    assert [(each["environment"]["python"], each["count"]) for each in jam["environments"]] == [("3.11", 2), ("3.9", 1)]
    age = datetime.datetime.now(datetime.UTC) - datetime.datetime.fromisoformat(jam["first_seen"])
    assert age < datetime.timedelta(hours=1)
    assert (sum(day.pastes for day in library.days()), sum(day.answered for day in library.days())) == (5, 1)


def test_searches_with_no_hits_are_counted_apart_and_close_too(site, unanswered, stock):
    for query in ("q=Conveyor", "q=conveyor+", "q=disk", "q=disk&tag=none", "q=zebra&record=false"):
        site.get(f"/api/v1/search?{query}")

    assert [(each["message"], each["count"]) for each in unanswered(kind="search")] == [("Conveyor", 2)]
    assert unanswered() == []
    stock({"jam.md": ARTICLE})
    assert unanswered(kind="search") == []


def test_a_group_closes_with_its_article_and_opens_again_without_it(site, unanswered, stock, folder):
    paste(site, UNKNOWN.format(7))
    assert len(unanswered()) == 1

    stock({"jam.md": ARTICLE})
    assert unanswered() == []
    assert [each["answered_by"] for each in unanswered(state="closed")] == ["jam"]

    (folder / "jam.md").unlink()
    stock({})
    assert [(each["count"], each["answered_by"]) for each in unanswered()] == [(1, None)]
    paste(site, UNKNOWN.format(8))
    assert [(each["count"], each["answered_by"]) for each in unanswered()] == [(2, None)]


def test_what_was_redacted_neither_closes_a_group_nor_keeps_it_open(site, unanswered, stock):
    log = "PermissionError: The scheduler lets no job of user={} into the express queue."
    hidden = "marmot"
    paste(site, log.format(hidden))
    stock({"yaml.md": f"# YAML\n\n## Error\n\n`{log.format('yaml')}`"})
    assert [hidden in each["message"] for each in unanswered()] == [False]

    stock({"own.md": f"# Own\n\n## Error\n\n`{log.format(hidden)}`"})
    assert paste(site, log.format(hidden))["verdict"] == "match"
    unanswered()
    paste(site, log.format(hidden))
    assert unanswered() == []
    stock({"unrelated.md": "# Unrelated"})
    assert [each["answered_by"] for each in unanswered(state="closed")] == ["own"]


def test_a_request_can_opt_out(site, unanswered, library):
    paste(site, UNKNOWN, record=False)
    site.post("/api/v1/match?record=false", content=UNKNOWN)
    site.post("/match", data={"text": UNKNOWN, "keep_nothing": "on"})
    site.post("/match", data={"text": "conveyor", "keep_nothing": "on"}, follow_redirects=True)

    assert unanswered() == unanswered(kind="search") == library.days() == []


@pytest.mark.parametrize("configured", [{"admin_token": SecretStr("open sesame"), "record": False}])
def test_a_setting_turns_recording_off(site, unanswered, library):
    paste(site, UNKNOWN)
    site.post("/api/v1/feedback", json={"slug": "disk", "helpful": False, "error": UNKNOWN})

    assert unanswered() == library.days() == []
    assert [each.errors for each in library.voting.rejections("en")] == [[]]
    assert "Nothing of your paste is stored." in site.get("/").text


@pytest.mark.parametrize(("days", "left"), [(89, 1), (91, 0)])
def test_records_expire_after_90_days(site, unanswered, library, settings, days, left):
    paste(site, UNKNOWN)
    site.post("/api/v1/feedback", json={"slug": "disk", "helpful": False})
    unanswered()
    execute(settings, f"UPDATE unanswered SET last_seen = last_seen - {days * 86400}")
    execute(settings, f"UPDATE votes SET cast_at = cast_at - {days * 86400}")
    execute(settings, f"UPDATE tallies SET day = '{library.days()[0].day - datetime.timedelta(days)}'")

    assert [len(unanswered()), len(library.voting.rejections("en")), len(library.days())] == [left] * 3


def test_a_full_table_keeps_the_commonest_and_the_newest(site, unanswered, settings, monkeypatch):
    monkeypatch.setattr(groups, "_MOST_FREQUENT", 2)
    monkeypatch.setattr(groups, "_MOST_RECENT", 1)
    for name in ["apple"] * 3 + ["pear"] * 2 + ["plum", "fig", "lime"]:
        paste(site, f"KeyError: '{name}'")
        unanswered()
        execute(settings, "UPDATE unanswered SET last_seen = last_seen - 60")

    assert [each["message"] for each in unanswered()] == ["'apple'", "'pear'", "'lime'"]


def test_a_table_that_cannot_be_written_fails_no_request(site, settings):
    execute(settings, "DROP TABLE unanswered")
    with site:
        assert paste(site, UNKNOWN)["verdict"] == "none"


def test_the_command_prints_the_same_locally_and_from_a_server(site, faultbook, serve):
    for number in (1, 2):
        faultbook("match", stdin=UNKNOWN.format(number))
    faultbook("match", "--no-record", stdin=UNKNOWN.format(3))
    _, address = serve(FAULTBOOK_ADMIN_TOKEN="open sesame")

    printed = faultbook("unanswered").stdout

    assert printed.split()[0] == "2"
    assert UNKNOWN.format(1) in printed
    assert faultbook("unanswered", "--url", address, FAULTBOOK_ADMIN_TOKEN="open sesame").stdout == printed
    own_token = faultbook("user", "add", "Wen", "--role", "writer").stdout.split()[-1]
    assert faultbook("unanswered", "--url", address, FAULTBOOK_TOKEN=own_token).stdout == printed
    assert "401" in faultbook("unanswered", "--url", address).stderr
