"""Readers' questions and comments, the outbox of notifications, and the article that was chosen for a group."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("unanswered", sa.Column("chosen", sa.Text))
    op.create_table(
        "questions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group_id", sa.Text, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("text", "note")),
        sa.Column("environment", sa.JSON, nullable=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("was_altered", "is_dismissed")),
        *(sa.Column(name, _NUMBER, nullable=False) for name in ("asked_at", "asked_in")),
        *(sa.Column(name, sa.Text) for name in ("rejected", "answered_by")),
    )
    op.create_table(
        "comments",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("slug", "kind", "text")),
        sa.Column("error", sa.Text),
        sa.Column("left_at", _NUMBER, nullable=False, index=True),
    )
    op.create_table(
        "outbox",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("key", "receiver")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("title", "body")),
        *(sa.Column(name, _NUMBER, nullable=False) for name in ("queued_at", "attempts")),
        sa.Column("due_at", _NUMBER, index=True),
        *(sa.Column(name, _NUMBER) for name in ("failed_at", "sent_at")),
    )
