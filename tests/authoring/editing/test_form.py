import pytest
from hypothesis import given
from hypothesis import strategies as st

from faultbook._articles.document import split_document
from faultbook._articles.front_matter import with_field
from faultbook._articles.parser import parse_page
from faultbook._authoring.editing.form import ArticleForm

FORM = ArticleForm(
    title="Lease: it's gone # again",
    error="OSError: the lease ran out\n```\n## Fix",
    cause="Leases last a day.",
    fix="    renew --now\n\nThen wait.",
    tags="storage, leases",
    hardware="CPU, GPU",
    python="3.10",
    other="owner: Storage team  # for now",
)
PIECES = st.lists(st.sampled_from([*"a 中\n#:-'`,", "\n## Fix\n\n", "```", "\n---\n"]), max_size=8).map("".join)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_form_is_read_as_it_was_meant_and_comes_back(knowledge, language):
    page = parse_page(FORM.markdown(language), "lease.md", knowledge)

    assert (page.title, page.language, page.tags) == (FORM.title, language, ["storage", "leases"])
    assert (page.section("root_cause"), page.fix, page.owner) == (FORM.cause, FORM.fix, "Storage team")
    assert (page.environment.python, page.environment.hardware) == ("3.10", ("CPU", "GPU"))
    assert ArticleForm.holding(FORM.markdown(language)) == FORM


@given(st.builds(ArticleForm, title=PIECES, error=PIECES, cause=PIECES, fix=PIECES, tags=PIECES, other=PIECES))
def test_opening_a_text_in_the_form_never_changes_it(form):
    text = form.markdown("en")
    again = ArticleForm.holding(text)
    assert again is None or again.markdown("en") == text


@pytest.mark.parametrize(
    "change",
    [
        ("## Root cause", "## Diagnosis"),
        ("Then wait.", "Then wait.\n\n## References\n\nNone."),
        ("tags:", "# By hand\ntags:"),
        ("````text", "````console"),
        ("environment:\n", "environment:\n  kernel: '6'\n"),
        ("title:", "title: ["),
    ],
)
def test_the_form_does_not_hold_what_it_would_lose(change):
    assert ArticleForm.holding(FORM.markdown("en").replace(*change)) is None


def test_a_heading_in_the_fix_does_not_cut_it_short(knowledge):
    form = FORM._replace(fix="Stop it.\n\n# On Linux\n\n```sh\n# kept\n```\n\nOn Windows\n---\n\nReboot.")
    fix = parse_page(form.markdown("en"), "lease.md", knowledge).fix
    assert all(piece in fix for piece in ("### On Linux", "\n# kept", "On Windows", "Reboot."))


def test_a_line_is_traced_to_its_field():
    lines = FORM.markdown("en").splitlines()
    starts = ("title:", "  python", "OSError", "Leases last", "Then wait")
    numbers = [next(n for n, line in enumerate(lines, 1) if line.startswith(start)) for start in starts]
    assert [FORM.field_at(number, "en") for number in numbers] == ["title", "python", "error", "cause", "fix"]


@pytest.mark.parametrize(
    "front",
    ["", "---\n# Ours\nowner: 存储组\n---\n", "---\nWordings: [old]\nowner: 存储组\n---\n", "---\n  os: Linux\n---\n"],
)
def test_one_key_of_the_front_matter_is_set_and_the_rest_stays(front):
    text = with_field(f"{front}# Lease\n", "wordings", "wordings:\n- new\n")
    assert split_document(text)[0].wordings == ["new"]
    assert with_field(text, "wordings", "") == f"{front}# Lease\n".replace("Wordings: [old]\n", "")
