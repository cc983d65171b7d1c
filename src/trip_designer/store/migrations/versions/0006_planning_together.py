"""Invitations, who changed a trip and when, shares without notes, and what a list of conversations shows."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "invitation",
        sa.Column("trip_id", sa.String, sa.ForeignKey("trip.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.String, nullable=False, unique=True),
        sa.Column("token", sa.String, nullable=False, unique=True),
    )
    op.add_column("share", sa.Column("notes", sa.Boolean, nullable=False, server_default=sa.true()))

    op.add_column("trip", sa.Column("changed", sa.BigInteger, nullable=False, server_default="0"))
    op.execute("UPDATE trip SET changed = created")
    op.create_index("trips_by_change", "trip", ["owner", "changed", "id"])

    op.add_column("revision", sa.Column("author", sa.String, nullable=False, server_default=""))
    op.add_column("revision", sa.Column("rewound_by", sa.String))
    op.add_column("revision", sa.Column("saved", sa.BigInteger))
    op.execute("UPDATE revision SET author = (SELECT owner FROM trip WHERE trip.id = revision.trip_id)")

    op.add_column("conversation", sa.Column("title", sa.String, nullable=False, server_default=""))
    op.add_column("conversation", sa.Column("changed", sa.BigInteger, nullable=False, server_default="0"))
    op.create_index("conversations_by_change", "conversation", ["owner", "changed", "id"])
    connection, entitle = op.get_bind(), sa.text("UPDATE conversation SET title = :title WHERE id = :id")
    for key, turn in connection.execute(sa.text("SELECT conversation_id, document FROM turn WHERE number = 1")).all():
        connection.execute(entitle, {"id": key, "title": _title(turn)})


def _title(turn: str) -> str:
    try:
        return " ".join(json.loads(turn)["message"].replace("\0", " ").split())[:80]
    except (ValueError, KeyError):  # One damaged turn must not keep the whole database from opening.
        return ""
