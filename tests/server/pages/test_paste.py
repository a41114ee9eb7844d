import re
from html import unescape
from pathlib import Path

import pytest

from faultbook._base.limits import PASTE_BYTES
from faultbook._server.pages.paste_box import PasteBox

KNOWN = """Traceback (most recent call last):
  File "/home/li/pad.py", line 41, in <module>
    out = net(x, widths)
ValueError: For 'MirrorPad', paddings must be a Tensor with type of int64, but got None.
"""
UNKNOWN = KNOWN.partition("ValueError")[0] + "LookupError: the flux capacitor <b>hunter2</b> is unplugged\n"


def paste(site, text, path="/match"):
    return site.post(path, files={"text": (None, text.replace("\n", "\r\n"))})


def box(response):
    return unescape(re.search(r'<textarea name="text"[^>]*>\n(.*)</textarea>', response.text, re.DOTALL)[1])


def test_a_known_error_shows_its_cause_root_cause_and_fix(site):
    html = paste(site, KNOWN).text
    assert 'data-verdict="match"' in html
    assert '<div id="line-4" data-number="4"><mark>ValueError: For' in html
    assert "while the graph is being compiled" in html
    assert "so that it is a constant of the graph" in html


def test_an_unknown_error_gets_an_honest_no_and_stays_text_and_out_of_links(site):
    html = paste(site, UNKNOWN).text
    assert 'data-verdict="none"' in html
    assert "&lt;b&gt;hunter2" in html
    assert "<b>hunter2" not in html
    assert not re.search(r'(href|action)="[^"]*hunter2', html)


def test_a_wrapper_alone_gets_advice(site):
    html = paste(
        site, "subprocess.CalledProcessError: Command '['python', 'a.py']' returned non-zero exit status 1."
    ).text
    assert 'data-verdict="incomplete"' in html
    assert "What to do next" in html


def test_a_match_without_a_root_cause_or_fix_links_to_its_article(site_with):
    html = paste(site_with({"bare.md": f"# Bare\n\n```\n{KNOWN}```\n"}), KNOWN).text
    assert re.search(r'href="/articles/bare\?asked=\w+">Read the whole article', html)
    assert "Root cause</h3>" not in html


def test_words_go_to_search(site):
    response = paste(site, " reversed slice\n")
    assert (response.status_code, response.headers["location"]) == (303, "/search?q=reversed+slice")


@pytest.mark.parametrize(
    "text", ["two lines\nof words", "word " * 300, "login failed password=Hunter2xyz", KNOWN.splitlines()[-1]]
)
def test_anything_else_stays_out_of_the_address(site, text):
    assert paste(site, text).status_code == 200


def test_a_blank_box_is_explained(site):
    response = paste(site, " \n")
    assert response.status_code == 400
    assert "type a few words first" in response.text


@pytest.mark.parametrize("path", ["/match?lang=zh", "/?lang=zh"])
def test_the_language_switch_keeps_the_paste(site, path):
    text = "\n" + UNKNOWN + "</textarea> &amp; 中文"
    response = paste(site, text, path)
    assert '<html lang="zh-Hans">' in response.text
    assert box(response) == text


def test_a_paste_may_fill_the_limit_though_the_browser_doubles_its_line_breaks(site):
    full = (("." * 1023 + "\n") * (PASTE_BYTES // 1024) + KNOWN)[-PASTE_BYTES:]
    assert 'data-verdict="match"' in paste(site, full).text
    refusal = paste(site, "." + full)
    assert refusal.status_code == 413
    assert "5 MiB" in refusal.text


def test_the_example_matches(site):
    example = unescape(re.search(r'type="hidden" name="text" value="([^"]*)"', site.get("/").text)[1])
    assert 'data-verdict="match"' in paste(site, example).text


def test_the_match_address_alone_leads_home(site):
    assert site.get("/match").headers["location"] == "/"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_log_fixture_gets_a_page_with_the_apis_verdict(site, language):
    logs = sorted((Path(__file__).parents[2] / "logs" / "forms").glob("*.log"))
    assert len(logs) > 40
    for path in logs:
        verdict = site.post(f"/api/v1/match?lang={language}", content=path.read_bytes()).json()["verdict"]
        page = site.post(f"/match?lang={language}", files={"file": path.read_bytes()})
        assert (page.status_code, f'data-verdict="{verdict}"' in page.text) == (200, True), path.name


def test_a_known_message_alone_gets_its_answer(site):
    assert 'data-verdict="match"' in paste(site, "The int64_t value(-3) is less than 0.").text


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [({}, "none"), ({"file_is_new": "true"}, "match"), ({"shown": PasteBox(UNKNOWN).checksum}, "match")],
    ids=["new text", "a script chose the file", "old text"],
)
def test_new_text_wins_over_a_file_that_may_be_old(site, fields, verdict):
    html = site.post("/match", data={"text": UNKNOWN, **fields}, files={"file": KNOWN.encode()}).text
    assert f'data-verdict="{verdict}"' in html
    assert ("empty the box" in html) == (verdict == "none")
