"""Articles."""

import uuid

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_BINARY_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    state = op.create_table(
        "state",
        sa.Column("library_id", sa.Text, primary_key=True),
        sa.Column("generation", _NUMBER, nullable=False),
        sa.Column("purged_through", _NUMBER, nullable=False),
        sa.Column("reader_version", sa.Text, nullable=False),
    )
    op.bulk_insert(
        state, [{"library_id": uuid.uuid4().hex, "generation": 0, "purged_through": 0, "reader_version": ""}]
    )
    texts = ("source", "path", "stamp", "digest", "language", "parsed", "terms", "text")
    op.create_table(
        "pages",
        sa.Column("id", _NUMBER, primary_key=True),
        sa.Column("added_in", _NUMBER, nullable=False),
        sa.Column("retired_in", _NUMBER),
        sa.Column("retired_at", _NUMBER),
        sa.Column("slug", _BINARY_TEXT, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("verification", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_index("pages_by_slug", "pages", ["slug", "retired_in", "added_in"])
    op.create_index("pages_by_file", "pages", ["source", "path"])
    op.create_index("pages_by_addition", "pages", ["added_in"])
    op.create_index("pages_by_retirement", "pages", ["retired_at"])
    op.create_table("spellings", sa.Column("word", _BINARY_TEXT, primary_key=True))
