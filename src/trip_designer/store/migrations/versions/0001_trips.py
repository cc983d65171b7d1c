"""Trips with their segments and revisions, conversations with their turns, and the cache."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _part_of(parent: str) -> sa.Column[str]:
    return sa.Column(f"{parent}_id", sa.String, sa.ForeignKey(f"{parent}.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "trip",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("last_segment_number", sa.Integer, nullable=False),
        sa.Column("details", sa.String, nullable=False),
    )
    op.create_index("trips_of_owner", "trip", ["owner", "created", "id"])
    op.create_table(
        "segment",
        _part_of("trip"),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("document", sa.String, nullable=False),
    )
    op.create_table(
        "revision",
        _part_of("trip"),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("batch", sa.String, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("summary", sa.String, nullable=False),
        sa.Column("delta", sa.String, nullable=False),
    )
    op.create_index("revisions_by_state", "revision", ["trip_id", "state", "number"])
    op.create_table(
        "conversation",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("trip_id", sa.String, sa.ForeignKey("trip.id", ondelete="SET NULL"), index=True),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("memory", sa.String, nullable=False),
        sa.Column("busy_until", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "turn",
        _part_of("conversation"),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("document", sa.String, nullable=False),
    )
    op.create_table(
        "cache",
        sa.Column("namespace", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("value", sa.LargeBinary, nullable=False),
        sa.Column("stored", sa.BigInteger, nullable=False),
    )
