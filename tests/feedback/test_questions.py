import pytest

from faultbook._base.audience import Audience

ERROR = "RuntimeError: The shard planner ran out of slots for /data/bob/run7 after 3 GiB."


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_chosen_article_closes_a_group_for_as_long_as_it_is_published(stock, folder):
    library = stock({"other.md": "# Other", "third.md": "# Third"})
    asked = library.questions.ask(ERROR, "Since Monday")
    assert [group.open_questions for group in library.unanswered().items] == [1]

    library.questions.answer("other", question_id=asked)
    library.match(ERROR, Audience())
    stock({"fourth.md": "# Fourth"})
    assert [group.answered_by for group in library.unanswered(state="closed").items] == ["other"]
    assert library.questions.get(asked).answered_by == "other"

    (folder / "other.md").unlink()
    stock({})
    assert library.questions.get(asked).state == "waiting"
    assert [(group.count, group.open_questions) for group in library.unanswered().items] == [(1, 1)]
