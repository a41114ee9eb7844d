"""Says in SQL which questions are answered, and keeps a group and its questions in step."""

from sqlalchemy import ColumnElement, Connection, Text, case, exists, func, literal, select, update

from faultbook._storage.database.articles import IS_LIVE
from faultbook._storage.database.tables import GROUPS, PAGES, QUESTIONS


def if_published(slug: ColumnElement[str]) -> ColumnElement[str]:
    """Returns the slug while an article has it, and else null."""
    return select(PAGES.c.slug).where(IS_LIVE, PAGES.c.slug == slug).correlate_except(PAGES).limit(1).scalar_subquery()


ANSWER = if_published(QUESTIONS.c.answered_by)
IS_WAITING = ~QUESTIONS.c.is_dismissed & ANSWER.is_(None)
GROUPS_WAITED_FOR = select(QUESTIONS.c.group_id).where(IS_WAITING).correlate(None)


def settle_group(connection: Connection, group_id: str, matching: str | None) -> None:
    """Answers a group's questions, and closes it if it has an answer and no question still waits.

    `matching` is the article that matches it. One that a maintainer chose comes first. No question is answered by the
    article that its asker rejected, nor by a match that was there already when it was asked.
    """
    is_group = (GROUPS.c.id == group_id) & (GROUPS.c.state != "dismissed")
    # The row stays locked, so that a choice made meanwhile is never overwritten.
    row = connection.execute(select(GROUPS.c.chosen).where(is_group).with_for_update()).first()
    if row is None:
        return
    chosen = row.chosen and connection.scalar(select(if_published(literal(row.chosen, Text))))
    is_waiting = (QUESTIONS.c.group_id == group_id) & IS_WAITING
    is_newer = exists().where(IS_LIVE, PAGES.c.slug == matching, PAGES.c.added_in > QUESTIONS.c.asked_in)
    for slug, is_answered in ((chosen, is_waiting), (matching, is_waiting & is_newer)):
        if slug:
            is_welcome = func.coalesce(QUESTIONS.c.rejected, "") != slug
            connection.execute(update(QUESTIONS).where(is_answered, is_welcome).values(answered_by=slug))
    is_waited_for = connection.scalar(select(exists().where(is_waiting)))
    answer = None if is_waited_for else chosen or matching
    connection.execute(update(GROUPS).where(is_group).values(answered_by=answer, state="closed" if answer else "open"))


STATE_OF_QUESTION = case((ANSWER.is_not(None), "answered"), (QUESTIONS.c.is_dismissed, "dismissed"), else_="waiting")
