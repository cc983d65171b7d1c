"""Things that can be fetched or computed again, shared by every worker."""

import time
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import BigInteger, bindparam, select
from sqlmodel import Field, SQLModel, col

from trip_designer.errors import UserError
from trip_designer.store.database import Database

_KEYS_PER_QUERY = 500


class CacheRow(SQLModel, table=True):
    __tablename__ = "cache"

    namespace: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    value: bytes
    stored: int = Field(sa_type=BigInteger)
    checksum: int | None = Field(sa_type=BigInteger)
    """A value that does not match it is damaged, and counts as missing."""


@dataclass(frozen=True)
class Cached:
    value: bytes
    stored: int
    """Seconds since the epoch."""


_READ = select(col(CacheRow.key), col(CacheRow.value), col(CacheRow.stored), col(CacheRow.checksum)).where(
    col(CacheRow.namespace) == bindparam("namespace"), col(CacheRow.key).in_(bindparam("keys", expanding=True))
)


class Cache:
    def __init__(self, database: Database, namespace: str) -> None:
        self._database = database
        self._namespace = namespace

    def get(self, key: str) -> Cached | None:
        return self.get_many([key]).get(key)

    def get_many(self, keys: Iterable[str]) -> dict[str, Cached]:
        wanted = [key for key in keys if "\0" not in key]  # PostgreSQL cannot hold such a key.
        with self._database.reading() as connection:
            return {
                key: Cached(value, stored)
                for first in range(0, len(wanted), _KEYS_PER_QUERY)
                for key, value, stored, checksum in connection.execute(
                    _READ, {"namespace": self._namespace, "keys": wanted[first : first + _KEYS_PER_QUERY]}
                )
                if checksum is None or (isinstance(value, bytes) and checksum == zlib.crc32(value))
            }

    def put(self, key: str, value: bytes) -> None:
        self.put_many({key: value})

    def put_many(self, values: Mapping[str, bytes]) -> None:
        """Keeps what it can: whatever a full or read-only disk turns away is fetched again next time."""
        if not values:
            return
        stamp = {"namespace": self._namespace, "stored": int(time.time())}
        insert = self._database.insert(CacheRow)
        upsert = insert.on_conflict_do_update(
            index_elements=["namespace", "key"],
            set_={name: insert.excluded[name] for name in ("value", "stored", "checksum")},
        )
        # In one order, so that two workers never each hold a row that the other waits for.
        rows = [
            {"key": key, "value": values[key], "checksum": zlib.crc32(values[key]), **stamp} for key in sorted(values)
        ]
        with suppress(UserError), self._database.writing() as connection:
            connection.execute(upsert, rows)
