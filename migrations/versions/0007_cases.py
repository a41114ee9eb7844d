"""A row for each case of a page that holds several."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("pages", sa.Column("case_of", sa.BigInteger().with_variant(sa.Integer, "sqlite")))
    op.create_index("pages_by_case_of", "pages", ["case_of"])
