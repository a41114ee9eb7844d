"""Named people, whose session is whose, and the sign-ins that are under way at a provider."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("key", sa.Text().with_variant(sa.Text(collation="C"), "postgresql"), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("token_hash", sa.Text, nullable=False, index=True, unique=True),
    )
    for name in ("name", "name_key", "role", "token_hash"):
        op.add_column("sessions", sa.Column(name, sa.Text))
    op.create_table(
        "pending_sign_ins",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False, index=True),
        sa.Column("onward", sa.Text, nullable=False),
    )
