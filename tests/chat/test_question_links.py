import html
import re
from dataclasses import replace

import pytest
from pydantic import SecretStr

from faultbook._base.audience import Audience
from faultbook._chat.ask import ask
from faultbook._chat.question_links import draft_about, offers_to_ask

KNOWN = "OSError: The volume <data> has no free inodes left & cannot grow."
FORM = "[Ask the team](http://testserver/questions"


@pytest.fixture
def configured():
    secrets = {"slack_signing_secret": SecretStr("signing"), "slack_bot_token": SecretStr("xoxb-1")}
    return {"contact_url": "https://example.org/help(me)", **secrets}


def test_the_link_opens_the_form_with_only_the_askers_own_redacted_error(chat, site):
    def form_at(url):
        return html.unescape(re.search(r"(?s)<textarea[^>]*>(.*?)</textarea>", site.get(url).text)[1]).strip()

    def link_for(error):
        [url] = re.findall(r"\[Ask the team\]\((\S+)\)", chat.say(error))
        chat.library.unanswered()
        return url

    first = link_for("RuntimeError: shard 7 is sealed by ana@example.org")
    assert re.fullmatch(r"http://testserver/questions\?about=[0-9a-f-]+", first)
    assert form_at(first) == "RuntimeError: shard 7 is sealed by <email>"
    assert site.get(first).headers["cache-control"] == "no-store"

    second = link_for("RuntimeError: shard 9 is sealed by bo@example.org")
    group = first.rpartition("-")[0]
    assert second.startswith(group)
    assert [form_at(url) for url in (second, group, f"{group}-{'0' * 32}", f"{group}-é")] == [""] * 4


def test_the_offer_ends_all_but_a_match_and_always_fits(slack, stock):
    contact = "[Contact the team directly](https://example.org/help%28me%29)"
    assert FORM not in slack.say(KNOWN)
    assert slack.say("quokka").endswith(f"{FORM}) · {contact}")
    assert "[向团队提问](" in slack.say("怎么办 `KeyError: 'gizmo'`")

    stock({f"{number}.md": f"# Wombat {'burrow ' * 12}{number}\n\nDig." for number in range(3)})
    slack.audience = replace(slack.audience, reply_limit=400)
    reply = slack.say("wombat")
    assert (len(reply) <= 400, "Wombat" in reply, reply.endswith(contact)) == (True, True, True)


@pytest.mark.parametrize("configured", [{"contact_url": "mailto:team@example.org?subject=Help"}])
def test_without_a_bots_secret_no_link_fills_the_form(library):
    answer = ask(library, "KeyError: 'gizmo'", Audience(), record=True)
    offer = offers_to_ask(answer, library.settings, Audience())[0]
    assert offer.endswith("Contact the team directly `team@example.org`")
    assert library.unanswered().total == 1
    assert draft_about(re.search("about=([^)]*)", offer)[1], library).text == ""


def test_any_bot_is_told_the_forms_address_beside_the_reply(site):
    known, unknown = (site.post("/api/v1/ask", json={"text": text}).json() for text in (KNOWN, "KeyError: 'x'"))
    assert known.get("question_form_url") is None
    assert (unknown["question_form_url"], unknown["reply"]) == ("http://testserver/questions", "**No known match.**")
