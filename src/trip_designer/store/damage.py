"""Reads every stored document back. SQLite checks its own pages, but not the text that they hold."""

import json
from collections.abc import Callable, Iterator

from sqlalchemy import Connection, LargeBinary, String, cast, column, select, table

from trip_designer.store.history import Delta
from trip_designer.store.trips import PART_MODELS, PART_TABLES, details_of

_Reader = Callable[[bytes], object]
_DOCUMENTS: list[tuple[str, str, str, str, _Reader]] = [
    # What a row belongs to, its table, the column that names its owner, the document's column, and how it is read.
    ("trip", "trip", "id", "details", details_of),
    *(
        ("trip", str(rows.__tablename__), "trip_id", "document", PART_MODELS[name].model_validate_json)
        for name, rows in PART_TABLES.items()
    ),
    ("trip", "revision", "trip_id", "delta", Delta.model_validate_json),
    ("conversation", "conversation", "id", "memory", json.loads),
    ("conversation", "turn", "conversation_id", "document", json.loads),
    ("place", "place", "id", "document", json.loads),
]


def damaged(connection: Connection) -> list[str]:
    """What cannot be read in a SQLite database, such as `trip 4f1c09a2b7d3`."""
    return list(dict.fromkeys(_unreadable(connection)))


def _unreadable(connection: Connection) -> Iterator[str]:
    for kind, rows, key, document, read in _DOCUMENTS:
        query = select(column(key, String), cast(column(document), LargeBinary)).select_from(table(rows))
        for name, content in connection.execute(query.execution_options(yield_per=500)):
            try:
                read(content)
            except (ValueError, TypeError):
                yield f"{kind} {name}"
