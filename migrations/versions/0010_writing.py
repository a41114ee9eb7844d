"""The editor's articles with their revisions and images, and team notes."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "written_articles",
        sa.Column("id", _NUMBER, primary_key=True),
        sa.Column("slug", sa.Text, nullable=False, unique=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("title", "state")),
        *(sa.Column(name, _NUMBER, nullable=False) for name in ("revision", "published", "synced")),
        *(sa.Column(name, sa.Text) for name in ("group_id", "question_id")),
    )
    op.create_table(
        "revisions",
        *(sa.Column(name, _NUMBER, primary_key=True, autoincrement=False) for name in ("article_id", "number")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("action", "author")),
        sa.Column("saved_at", _NUMBER, nullable=False),
        sa.Column("digests", sa.JSON, nullable=False),
    )
    op.create_table(
        "written_texts",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("markdown", sa.Text, nullable=False),
    )
    op.create_table(
        "written_images",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("unused_since", _NUMBER),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "team_notes",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("slug", "case_id")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("case_title", "markdown", "author")),
        *(sa.Column(name, _NUMBER, nullable=False) for name in ("saved_at", "revision")),
    )
