"""Lists that run from the latest to the earliest, a page at a time, and the timestamps that order them."""

import re
import time
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, Select, tuple_

from trip_designer.errors import UserError


def timestamp() -> int:
    """Now, in microseconds since 1970."""
    return time.time_ns() // 1000


def time_of(stamp: int | None) -> datetime | None:
    """`None` for a row from a release that kept no time."""
    return datetime.fromtimestamp(stamp / 1e6, UTC) if stamp else None


def latest_first(
    connection: Connection, query: Select[*tuple[Any, ...]], by: str, limit: int, cursor: str | None
) -> tuple[list[Row[*tuple[Any, ...]]], str | None]:
    """One page, ordered by the timestamp column `by` and then by `id`, and the cursor of the next page."""
    stamp, key = query.selected_columns[by], query.selected_columns["id"]
    if cursor:
        if not (position := re.fullmatch(r"([0-9]{1,18})-(\w+)", cursor)):
            raise UserError("invalid_arguments", "That cursor did not come from this list.")
        query = query.where(tuple_(stamp, key) < (int(position[1]), position[2]))
    rows = list(connection.execute(query.order_by(stamp.desc(), key.desc()).limit(limit + 1)))
    if len(rows) <= limit:
        return rows, None
    return rows[:limit], f"{getattr(rows[limit - 1], by)}-{rows[limit - 1].id}"
