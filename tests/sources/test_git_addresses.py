from pathlib import Path

import pytest

from faultbook._base.errors import InvalidInputError
from faultbook._sources.git.addresses import GitAddress
from faultbook._sources.git.web_links import web_url_of
from faultbook._sources.locations import location_of, typed_locations


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("https://Git.Example.org/team/docs.git/", "https://git.example.org/team/docs.git"),
        ("https://bot:s3cret@example.org/docs", "https://example.org/docs"),
        ("http://s3cret@example.org:3000/docs", "http://example.org:3000/docs"),
        ("ssh://git:s3cret@example.org:2222/docs.git", "ssh://git@example.org:2222/docs.git"),
        ("git@example.org:team/docs.git", "git@example.org:team/docs.git"),
        ("forge:docs.git#v2:./faq/", "forge:docs.git#v2:faq"),
        ("file:///srv/my docs#:手册", "file:///srv/my docs#:手册"),
    ],
)
def test_a_name_holds_no_secret_and_reads_back(typed, name):
    [address] = typed_locations([typed])
    assert (str(address), location_of(name)) == (name, address)
    assert "s3cret" not in repr(address)


@pytest.mark.parametrize(
    "typed",
    [
        "ext::s3cret",
        "ftp://bot:s3cret@example.org/docs",
        "https://bot:s3/cret@example.org/docs",
        "https://bot:12/s3cret@example.org/docs",
        "https://bot:s3#cret@example.org/docs",
        "https://example.org/docs?token=s3cret",
        "bot:s3cret@example.org:docs.git",
        "ssh://-s3cret/docs",
        "git@example.org:-s3cret",
        "https://example.org",
    ],
)
def test_a_wrong_address_is_refused_without_being_quoted(typed):
    with pytest.raises(InvalidInputError, match="not a git address") as refusal:
        typed_locations([typed])
    assert "s3" not in str(refusal.value)


@pytest.mark.parametrize(("subfolder", "branch"), [("../up", None), ("a\nb", None), ("a", "--all"), ("a", "x:y")])
def test_a_wrong_subfolder_or_branch_is_refused(subfolder, branch):
    with pytest.raises(InvalidInputError):
        typed_locations(["https://example.org/docs"], [subfolder], branch)


def test_a_folder_with_a_colon_in_its_name_is_a_folder():
    assert typed_locations(["notes:2024", r"C:\docs"]) == [Path("notes:2024"), Path(r"C:\docs")]
    with pytest.raises(InvalidInputError, match="file://"):
        typed_locations(["notes"], ["faq"])


@pytest.mark.parametrize(
    ("url", "web_url"),
    [
        ("git@github.com:team/docs.git", "https://github.com/team/docs/blob/v1/x/a%20b/"),
        ("ssh://git@gitlab.example.org:2222/a/b/docs", "https://gitlab.example.org/a/b/docs/-/blob/v1/x/a%20b/"),
        ("https://gitee.com/team/docs", "https://gitee.com/team/docs/blob/v1/x/a%20b/"),
        ("https://gitcode.com/team/docs.git", "https://gitcode.com/team/docs/blob/v1/x/a%20b/"),
        ("http://gitea.lan:3000/team/docs", "http://gitea.lan:3000/team/docs/src/branch/v1/x/a%20b/"),
        ("https://me@bitbucket.org/team/docs", "https://bitbucket.org/team/docs/src/v1/x/a%20b/"),
        ("https://git.example.org/team/docs", None),
        ("file:///srv/github/docs", None),
    ],
)
def test_each_host_has_its_shape_of_link(url, web_url):
    assert web_url_of(GitAddress.parse(url).at(subfolder="a b"), "v1/x") == web_url
