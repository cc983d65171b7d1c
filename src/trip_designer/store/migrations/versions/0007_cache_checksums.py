"""A checksum for each cached value, so that a damaged one is fetched or computed again."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("cache", sa.Column("checksum", sa.BigInteger))
