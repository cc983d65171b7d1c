"""The gazetteer's index: a SQLite file, built once, so that look-ups cost neither start-up time nor memory."""

import gc
import os
import sqlite3
import subprocess
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from operator import itemgetter
from pathlib import Path
from threading import Lock
from typing import Any, BinaryIO, NamedTuple

from trip_designer.geo import Point, box_degrees
from trip_designer.places.countries import countries
from trip_designer.places.index_source import SOURCE_FILES, IndexEntry, all_entries
from trip_designer.places.location import Location
from trip_designer.places.starter import starters
from trip_designer.replacing import replacing

_SCHEMA = """
CREATE TABLE place (id INTEGER PRIMARY KEY, name, kind, country, timezone, lat, lon, region, fame, population, code);
CREATE TABLE name (key, place, own, PRIMARY KEY (key, place)) WITHOUT ROWID;
"""
_INDEXES = """
CREATE INDEX by_code ON place (code) WHERE code IS NOT NULL;
CREATE INDEX by_position ON place (lat, lon);
"""
_COLUMNS = "name, kind, country, timezone, lat, lon, region, fame, population"
_HEADER_BYTES = 100
_CHECKSUM = slice(60, 64)
"""SQLite leaves these bytes of its header, the `user_version`, to the application."""


class Match(NamedTuple):
    location: Location
    fame: int
    population: int = 0
    own_name: bool = True


class Index:
    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        self._connect, self._connection = connect, connect()
        self._lock = Lock()

    def named(self, name: str) -> list[Match]:
        return self._matches(f"SELECT {_COLUMNS}, own FROM name JOIN place ON id = place WHERE key = ?", name)

    def airport(self, code: str) -> Match | None:
        return next(iter(self._matches(f"SELECT {_COLUMNS}, 1 FROM place WHERE code = ?", code)), None)

    def around(self, point: Point, km: float) -> list[Match]:
        """Towns and our destinations in a box that reaches `km` each way."""
        north, east = box_degrees(point, km)
        return self._matches(
            f"SELECT {_COLUMNS}, 1 FROM place WHERE lat BETWEEN ? AND ? AND abs(lon - ?) NOT BETWEEN ? AND ?"
            " AND kind IN ('town', 'region')",
            *(point.lat - north, point.lat + north, point.lon, east, 360 - east),
        )

    def own_names(self, least_fame: int) -> list[str]:
        query = "SELECT DISTINCT key FROM name JOIN place ON id = place WHERE own AND fame >= ? AND code IS NULL"
        return [name for (name,) in self._rows(query, least_fame)]

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            with suppress(sqlite3.DatabaseError):
                return self._connection.execute(query, values).fetchall()
            self._connection.close()  # The file was damaged while it was open.
            self._connection = self._connect()
            return self._connection.execute(query, values).fetchall()

    def _matches(self, query: str, *values: object) -> list[Match]:
        return [
            Match(countries()[country].location(name, kind, zone, Point(lat, lon), region), fame, people, bool(own))
            for name, kind, country, zone, lat, lon, region, fame, people, own in self._rows(query, *values)
        ]


_opening = Lock()
_opened: list[Index] = []


def shared_index(home: Path) -> Index:
    """The process's one index. Its content is the same in every home, so the first to ask decides where it lives."""
    with _opening:
        if not _opened:
            _opened.append(open_index(home))
        return _opened[0]


def open_index(home: Path) -> Index:
    return Index(lambda: _connect(home))


def _connect(home: Path) -> sqlite3.Connection:
    """Opens the index under `home`, building it if it is missing, stale or damaged; in memory if it can't be saved."""
    path = home / f"gazetteer-{_fingerprint()}.db"
    with suppress(OSError, sqlite3.Error):
        return _open(path)
    with suppress(OSError, sqlite3.Error):
        home.mkdir(parents=True, exist_ok=True)
        if os.access(home, os.W_OK):
            # Python keeps much of the memory that a build takes, so another process does it.
            command = [sys.executable, "-P", "-m", __name__, str(path.absolute())]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
            return _open(path)
    return _build(all_entries())


def _fingerprint() -> str:
    stamps = [(file.stat().st_size, file.stat().st_mtime_ns) for file in SOURCE_FILES]
    towns = [starter.heading["destination"] for starter in starters()]
    return f"{zlib.crc32(repr((stamps, towns)).encode()):08x}"


def _open(path: Path) -> sqlite3.Connection:
    if not _is_whole(path):
        raise sqlite3.DatabaseError("the index is damaged")
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, check_same_thread=False)
    try:
        connection.execute("SELECT max(id) FROM place")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _is_whole(path: Path) -> bool:
    """SQLite notices a damaged page only when a query reaches it, and a damaged value never."""
    with path.open("rb") as file:
        return file.read(_HEADER_BYTES)[_CHECKSUM] == _checksum_of_rest(file)


def _checksum_of_rest(file: BinaryIO) -> bytes:
    checksum = 0
    while block := file.read(1 << 18):
        checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(4)


def _build(entries: Iterable[IndexEntry]) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    connection.executescript(_SCHEMA)
    places, names = [], []
    for number, entry in enumerate(entries):
        place = entry.location
        where = (place.country_code, place.timezone, *place.point, place.region)
        places.append((number, place.name, place.kind, *where, entry.fame, entry.population, entry.code))
        names += [(name, number, int(name in entry.names)) for name in entry.names | entry.other_names if name]
    connection.executemany("INSERT INTO place VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", places)
    connection.executemany("INSERT INTO name VALUES (?, ?, ?)", sorted(names, key=itemgetter(0)))
    connection.executescript(_INDEXES)
    return connection


def _save(built: sqlite3.Connection, path: Path) -> None:
    with replacing(path) as draft:
        with closing(sqlite3.connect(draft)) as copy:
            built.backup(copy)
        with draft.open("rb+") as file:
            file.seek(_HEADER_BYTES)
            checksum = _checksum_of_rest(file)
            file.seek(_CHECKSUM.start)
            file.write(checksum)
    for stale in set(path.parent.glob("gazetteer-*.db")) - {path}:
        stale.unlink(missing_ok=True)


if __name__ == "__main__":
    gc.disable()
    _save(_build(all_entries()), Path(sys.argv[1]))
