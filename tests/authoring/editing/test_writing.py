import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from backends import on_each_database
from faultbook._base.audience import Audience
from faultbook._base.errors import ConflictError, InvalidInputError, NotFoundError, TooLargeError
from faultbook._base.limits import ARTICLE_BYTES
from faultbook._library import Library
from faultbook._sources.sync import Sync
from waiting import eventually
from written import CHINESE, ERROR, PNG, article

READER = Audience()


def publish(library, text=None, **more):
    return library.writing.create(text or article(), author="ana", publish=True, **more)


def fix_for(library, audience=READER):
    result = library.match(ERROR, audience, record=False)
    return result.matches[0].fix if result.verdict == "match" else None


@on_each_database
def test_an_article_through_its_life(library):
    writing = library.writing
    slug = writing.create(article(fix="First."), author="ana", publish=False).slug
    assert (slug, fix_for(library)) == ("the-scratch-lease-expires", None)

    writing.publish(slug, revision=1, author="ana")
    assert fix_for(library) == "First."
    assert library.search("scratch lease", READER).hits[0].slug == slug

    draft = writing.save(slug, article(fix="Second."), revision=2, author="bo", publish=False)
    assert (draft.has_unpublished_changes, fix_for(library)) == (True, "First.")
    assert [each.slug for each in writing.listing("draft").items] == [slug]

    assert writing.save(slug, CHINESE, language="zh", revision=3, author="bo", publish=True).languages == ["en", "zh"]
    assert (fix_for(library), fix_for(library, Audience("zh"))) == ("Second.", "请先续租，再保存检查点。")

    writing.restore(slug, 2, revision=4, author="cy")
    assert (fix_for(library), library.article(slug, READER).languages) == ("First.", ["en"])

    assert writing.withdraw(slug, revision=5, author="cy").state == "withdrawn"
    assert (fix_for(library), library.articles(READER).total) == (None, 0)
    history = [(each.action, each.author) for each in writing.revisions(slug, limit=3).items]
    assert history == [("withdraw", "cy"), ("restore", "cy"), ("publish", "bo")]
    assert writing.revision(slug, 3).texts == {"en": article(fix="Second.")}


@on_each_database
@pytest.mark.parametrize("publishes", [False, True])
def test_of_writers_on_two_replicas_one_wins(library, settings, publishes):
    slug, start = publish(library).slug, threading.Barrier(4)

    def save(replica, fix):
        start.wait()
        try:
            return replica.writing.save(slug, article(fix=fix), revision=1, author="bo", publish=publishes).texts
        except ConflictError:
            return None

    with Library(settings) as other, ThreadPoolExecutor(4) as pool:
        saved = list(filter(None, pool.map(save, [library, other] * 2, ["A.", "B.", "C.", "D."])))
    assert saved == [library.writing.get(slug).texts]


def test_what_cannot_be_published_is_refused_with_its_cause_but_may_be_a_draft(library):
    causes = {
        "": "empty",
        article().partition("\n")[2]: "needs a title",
        article().partition("## Fix")[0]: "needs a fix",
        article(fix="<!-- What do you change? -->"): "needs a fix",
        "---\ntitle: [\n---\n" + article(): "front matter is broken",
        "---\ndraft: true\n---\n" + article(): "draft: true",
        "---\nslug: other\n---\n" + article(): "another slug",
        "---\nlanguage: zh\n---\n" + article(): "another language",
        article(fix="a\0b"): "NUL",
        article(fix="a\ud800b"): "surrogate",
    }
    for number, (text, cause) in enumerate(causes.items()):
        names = {"slug": f"try-{number}", "language": "en", "author": "ana"}
        with pytest.raises(InvalidInputError, match=cause):
            library.writing.create(text, publish=True, **names)
        assert library.writing.create(text, publish=False, **names).revision == 1
    with pytest.raises(TooLargeError):
        library.writing.create("错" * (ARTICLE_BYTES // 3 + 1), author="ana", publish=False)
    assert library.articles(READER).total == 0


def test_slugs_are_made_from_titles_and_are_never_another_articles(stock, folder):
    library = stock({"the-scratch-lease-expires.md": article()})
    assert [publish(library, text).slug for text in (article(), article(), CHINESE)] == [
        "the-scratch-lease-expires-2",
        "the-scratch-lease-expires-3",
        "临时卷租约过期",
    ]
    with pytest.raises(ConflictError, match=str(folder)):
        publish(library, "---\nslug: the-scratch-lease-expires\n---\n" + article())
    draft = library.writing.create("---\nslug: the-scratch-lease-expires\n---\n# Ours", author="ana", publish=False)
    assert draft.slug == "ours"
    with pytest.raises(ConflictError, match="written here"):
        publish(library, slug="临时卷租约过期")
    with pytest.raises(ConflictError, match="team note"):
        library.writing.save("the-scratch-lease-expires", article(), revision=1, author="ana", publish=True)
    for slug in ("../up", ".hidden", "a b", "a\0", "\ud800", "长" * 70):
        with pytest.raises(InvalidInputError, match="A slug"):
            publish(library, slug=slug)


def test_a_draft_gets_another_slug_if_it_had_no_title_or_its_own_was_taken(library, stock):
    writing = library.writing
    untitled = writing.create("", author="ana", publish=False)
    assert writing.save(untitled.slug, CHINESE, revision=1, author="ana", publish=True).slug == "临时卷租约过期"
    assert library.article("临时卷租约过期", READER).languages == ["zh"]

    writing.create(article(), slug="lease", author="ana", publish=False)
    stock({"lease.md": article()})
    with pytest.raises(ConflictError):
        writing.publish("lease", revision=1, author="ana")
    assert writing.save("lease", article(), new_slug="ours", revision=1, author="ana", publish=True).revision == 2
    assert (writing.owns("ours"), writing.owns("lease")) == (True, False)


def test_no_ingest_touches_them(library, folder, monkeypatch):
    publish(library, article(fix="Ours."), slug="lease")
    (folder / "lease.en.md").write_text(article(fix="Theirs."))
    [refusal] = library.ingest([folder]).refused
    assert "belongs to the editor" in refusal.cause

    library.forget(folder)
    monkeypatch.chdir(folder)
    with pytest.raises(NotFoundError):
        library.forget(folder / "editor")
    assert fix_for(library) == "Ours."
    assert [(each.kind, each.articles) for each in library.source_states().items] == [("editor", 1)]
    assert (library.sources(), library.is_new()) == ([], False)


def test_links_reach_articles_and_shown_images_but_no_file(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "editor").mkdir()
    (tmp_path / "editor" / "local.png").write_bytes(PNG)
    shown, unshown = library.writing.add_image(PNG), library.writing.add_image(PNG + b"2")
    publish(library, slug="other")
    publish(library, article(fix=f"![a]({shown}) ![b](local.png) [c](other.md)"), slug="lease")

    files = library.catalogue.linked_files("lease", "en")
    assert (files.image(shown), files.article("other.md").slug, files.exists("local.png")) == (PNG, "other", False)
    for path in (unshown, "local.png"):
        with pytest.raises(NotFoundError):
            files.image(path)
    with pytest.raises(InvalidInputError, match="PNG"):
        library.writing.add_image(b"<svg xmlns='http://www.w3.org/2000/svg'/>")


@on_each_database
def test_images_are_bounded_in_number(library, monkeypatch):
    monkeypatch.setattr("faultbook._authoring.editing.writing.UNUSED_IMAGES", 1)
    first = library.writing.add_image(PNG)
    assert library.writing.add_image(PNG) == first
    with pytest.raises(TooLargeError):
        library.writing.add_image(PNG + b"2")
    library.writing.create(f"![]({first})", author="ana", publish=False)
    assert library.writing.image(library.writing.add_image(PNG + b"2")) == PNG + b"2"
    with pytest.raises(TooLargeError):
        publish(library, article(fix=" ".join(f"![](images/{number:024}.png)" for number in range(101))))


@pytest.fixture
def crashed_while_publishing(library, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Sync, "sources", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            publish(library, article(fix="Ours."), slug="lease")
    assert fix_for(library) is None


@pytest.mark.usefixtures("crashed_while_publishing")
def test_a_server_finishes_an_interrupted_publication(library):
    with library.keep_current():
        eventually(lambda: fix_for(library) == "Ours.")


@pytest.mark.usefixtures("crashed_while_publishing")
def test_an_ingest_finishes_it_first(library, folder):
    (folder / "lease.md").write_text(article(fix="Theirs."))
    assert len(library.ingest([folder]).refused) == 1
    assert fix_for(library) == "Ours."


@on_each_database
def test_a_draft_is_saved_during_an_ingest(library, folder):
    slug = publish(library).slug
    (folder / "other.md").write_text(article())
    with ThreadPoolExecutor(1) as pool:

        def save(*_):
            pool.submit(library.writing.save, slug, "More", revision=1, author="bo", publish=False).result(20)

        library.ingest([folder], save)
    assert library.writing.get(slug).texts == {"en": "More"}


def test_publishing_answers_what_the_draft_was_for_and_whatever_it_matches(library):
    chosen, matched = (library.questions.ask(text, "") for text in ("OSError: The tape robot is jammed.", ERROR))
    slug = library.writing.create(article(), author="ana", publish=False, question_id=chosen, group_id="expired").slug
    assert library.questions.get(chosen).answered_by is None

    library.writing.publish(slug, revision=1, author="ana")
    assert (library.questions.get(chosen).answered_by, library.writing.get(slug).question_id) == (slug, None)
    assert (library.unanswered().total, library.questions.get(matched).answered_by) == (0, slug)


def test_a_pack_neither_loses_a_slug_to_them_nor_takes_one(library, folder, monkeypatch):
    monkeypatch.setattr("faultbook._base.packs.ARTICLES", folder)
    (folder / "disks").mkdir()
    for name in ("lease", "full"):
        (folder / "disks" / f"{name}.md").write_text(f"# {name}")
    publish(library, article(fix="Ours."), slug="disks-lease")
    library.ingest([folder])
    assert fix_for(library) == "Ours."
    with pytest.raises(ConflictError, match=r"disks \(pack\)"):
        publish(library, slug="disks-full")
