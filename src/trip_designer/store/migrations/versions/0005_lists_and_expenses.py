"""A trip's list items and expenses. Its brief and route are part of its details, and are empty where absent."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table in ("list_item", "expense"):
        op.create_table(
            table,
            sa.Column("trip_id", sa.String, sa.ForeignKey("trip.id", ondelete="CASCADE"), primary_key=True),
            sa.Column("id", sa.String, primary_key=True),
            sa.Column("document", sa.String, nullable=False),
        )
