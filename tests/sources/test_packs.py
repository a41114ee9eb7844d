import shutil

import pytest
from fastapi.testclient import TestClient

from faultbook._base import packs
from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError
from faultbook._feedback.voting import Voter
from faultbook._server.app import create_app
from faultbook._sources import ingester

ERROR = "OSError: The checkpoint volume has no free inodes left."


def article(slug, error=ERROR):
    return f"---\nslug: {slug}\n---\n# {slug}\n\n## Error\n\n`{error}`\n\n## Fix\n\nTidy up."


@pytest.fixture
def articles(tmp_path, monkeypatch):
    """Stands in for the shipped folder, with two packs."""
    root = tmp_path / "new" / "articles"
    for pack, slug, error in (("linux", "disk", ERROR), ("belts", "jam", "OSError: The belt jammed at the gate.")):
        (root / pack).mkdir(parents=True)
        (root / pack / f"{slug}.md").write_text(article(slug, error))
    for module in (packs, ingester):
        monkeypatch.setattr(module, "ARTICLES", root)
    return root


def served(library):
    return {item.slug: item.pack for item in library.articles(Audience()).items}


def test_the_chosen_packs_stay_chosen_until_others_are_named(library, articles):
    library.ingest([articles], packs=packs.chosen_packs(["Belts"]))
    library.ingest([articles])
    assert served(library) == {"jam": "belts"}
    library.ingest([articles], packs=packs.chosen_packs(["all"]))
    assert served(library) == {"disk": "linux", "jam": "belts"}
    with pytest.raises(InvalidInputError, match="belts, linux, or all"):
        packs.chosen_packs(["nope"])


def test_a_teams_article_comes_first_and_takes_a_packs_slug(library, articles, stock):
    library.ingest([articles])
    stock({"ours.md": article("ours"), "jam.md": "# Our own jam"})

    assert library.ingest([articles]).refused == []
    assert served(library) == {"disk": "linux", "jam": None, "ours": None}
    assert [each.slug for each in library.match(ERROR, Audience()).matches] == ["ours", "disk"]


def test_the_library_of_an_earlier_installation_is_taken_over_with_its_votes(library, articles, tmp_path):
    old = tmp_path / "old" / "_data" / "articles"
    shutil.copytree(articles / "linux", old)
    library.ingest([old])
    library.voting.cast("disk", Voter("U1", ""), helpful=False)

    assert library.holds_shipped_articles()
    assert library.ingest([articles]).refused == []
    assert (served(library), library.sources()) == ({"disk": "linux", "jam": "belts"}, [articles])
    assert [(each.title, each.rejected) for each in library.voting.rejections("en")] == [("disk", 1)]


def test_unchanged_articles_are_packs_again_after_the_installation_has_moved(library, articles, tmp_path):
    old = tmp_path / "old" / "_data" / "articles"
    shutil.copytree(articles, old)
    library.ingest([old])
    assert library.ingest([articles]).unchanged == 2
    assert served(library) == {"disk": "linux", "jam": "belts"}


def test_readers_browse_by_pack_and_hear_that_an_article_was_not_run(library, articles):
    library.ingest([articles])
    site = TestClient(create_app(library))

    assert 'href="/search?pack=belts"' in site.get("/").text
    assert [hit["slug"] for hit in site.get("/api/v1/search?pack=belts").json()["hits"]] == ["jam"]
    assert "Not run" in site.get("/articles/disk").text
    assert "Not run" in library.match(ERROR, Audience()).reply
