"""Users, their recent turns and their idempotency keys."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "account",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("token_hash", sa.String, unique=True),
    )
    op.create_table(
        "recent_turn",
        sa.Column("name", sa.String, sa.ForeignKey("account.name", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("started", sa.Double, nullable=False),
    )
    op.create_table(
        "idempotency_key",
        sa.Column("owner", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("created", sa.Double, nullable=False, index=True),
        sa.Column("attempt", sa.String, nullable=False, index=True),
        sa.Column("leased_until", sa.Double, nullable=False),
        sa.Column("changed_trip", sa.Boolean, nullable=False),
        sa.Column("status", sa.Integer),
        sa.Column("content_type", sa.String),
        sa.Column("body", sa.LargeBinary),
    )
