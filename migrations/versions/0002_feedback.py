"""Unanswered errors, votes, and the verdicts of each day."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "unanswered",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "state", "message")),
        sa.Column("type", sa.Text),
        sa.Column("verdict", sa.Text),
        sa.Column("environments", sa.JSON, nullable=False),
        *(sa.Column(name, _NUMBER, nullable=False) for name in ("count", "first_seen", "last_seen", "asked_in")),
        sa.Column("answered_by", sa.Text),
    )
    op.create_table(
        "votes",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("slug", "error_id", "reader")),
        sa.Column("helpful", sa.Boolean, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("cast_at", _NUMBER, nullable=False),
    )
    op.create_index("votes_by_time", "votes", ["cast_at"])
    op.create_table(
        "tallies",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("verdict", sa.Text, primary_key=True),
        sa.Column("count", _NUMBER, nullable=False),
    )
