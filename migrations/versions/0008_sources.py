"""The state of each source, renamed articles' old slugs, embedded images, and when each page last changed."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "sources",
        sa.Column("name", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text) for name in ("web_url", "branch", "revision", "problem")),
        *(sa.Column(name, _NUMBER) for name in ("synced_at", "rewritten_at", "refused", "skipped")),
    )
    op.create_table(
        "redirects",
        sa.Column("slug", sa.Text().with_variant(sa.Text(collation="C"), "postgresql"), primary_key=True),
        sa.Column("target", sa.Text, nullable=False, index=True),
    )
    op.create_table(
        "images",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.add_column("votes", sa.Column("salt", sa.Text))
    op.add_column("pages", sa.Column("slug_prefix", sa.Text, nullable=False, server_default=""))
    op.add_column("pages", sa.Column("changed_at", _NUMBER))
    _date_pages_by_their_stamps()


def _date_pages_by_their_stamps() -> None:
    """A stamp begins with the file's size and its time of modification in nanoseconds, with a colon after each."""
    pages = sa.table("pages", sa.column("id"), sa.column("stamp"), sa.column("changed_at"))
    connection = op.get_bind()
    stamps = connection.execute(sa.select(pages.c.id, pages.c.stamp).where(pages.c.stamp.like("%:%:%"))).all()
    if dates := [{"page": page, "date": int(stamp.split(":")[1]) // 10**9} for page, stamp in stamps]:
        statement = sa.update(pages).where(pages.c.id == sa.bindparam("page"))
        connection.execute(statement.values(changed_at=sa.bindparam("date")), dates)
