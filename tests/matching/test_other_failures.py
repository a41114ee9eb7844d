"""A log with several failures: the last is answered, and the others are listed on every door."""

import json

import pytest
from fastapi.testclient import TestClient

from faultbook._base.audience import Audience
from faultbook._server.app import create_app

QUOTA, LEASE = "OSError: tenant quota ledger is locked", "OSError: worker lease expired before renewal"
UNKNOWN = "LookupError: the flux capacitor is unplugged"
LOG = "\n".join(
    f'$ python job.py\nTraceback (most recent call last):\n  File "job.py", line 3, in <module>\n    run()\n{error}'
    for error in (QUOTA, UNKNOWN, LEASE)
)


@pytest.fixture
def stocked(stock):
    errors = {"Quota": QUOTA, "Lease": LEASE}
    return stock({f"{name}.md": f"# {name} trouble\n## Error\n```\n{error}\n```" for name, error in errors.items()})


def test_each_failure_has_its_own_verdict(stocked):
    result = stocked.match(LOG, Audience())

    assert (result.verdict, result.matches[0].title) == ("match", "Lease trouble")
    others = [(each.cause.line, each.verdict, [m.title for m in each.matches]) for each in result.other_failures]
    assert others == [(5, "match", ["Quota trouble"]), (10, "none", [])]


def test_a_chat_reply_lists_them_without_the_askers_text(stocked):
    reply = stocked.match(LOG, Audience()).reply

    assert "- Line 5: [Quota trouble]" in reply
    assert "- Line 10: no known match." in reply
    assert "flux" not in reply


def test_the_page_and_the_api_list_them(stocked):
    site = TestClient(create_app(stocked))
    others = site.post("/match", data={"text": LOG}).text.partition("Other failures in this log")[2]

    assert "Quota trouble" in others
    assert len(site.post("/api/v1/match", json={"text": LOG}).json()["other_failures"]) == 2


def test_the_terminal_lists_them(stocked, faultbook):
    printed = faultbook("match", stdin=LOG).stdout

    assert printed.index("Lease trouble") < printed.index("Quota trouble") < printed.index("flux capacitor")
    assert len(json.loads(faultbook("match", "--json", stdin=LOG).stdout)["other_failures"]) == 2


def test_a_match_for_another_line_than_the_cause_says_so(stocked):
    result = stocked.match(f"{UNKNOWN}\n{LEASE}", Audience())
    assert (result.cause.line, result.matches[0].title) == (1, "Lease trouble")
    assert result.matches[0].summary.startswith("Same error as on line 2 ")
