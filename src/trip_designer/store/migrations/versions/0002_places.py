"""Imported and fetched places."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "place",
        sa.Column("shelf", sa.String, primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("lat", sa.Float, nullable=False, index=True),
        sa.Column("lon", sa.Float, nullable=False),
        sa.Column("document", sa.String, nullable=False),
    )
    edition = op.create_table("place_edition", sa.Column("number", sa.Integer, primary_key=True, autoincrement=False))
    op.bulk_insert(edition, [{"number": 0}])
