"""The chat messages that have been taken up."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "deliveries",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("taken_at", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False, index=True),
    )
