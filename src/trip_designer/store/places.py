"""Places that were imported or fetched, on shelves: one for the user's own, one for each guide."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, or_, select, update
from sqlmodel import Field, SQLModel, col

from trip_designer.geo import Point
from trip_designer.store.database import Database


class PlaceRow(SQLModel, table=True):
    __tablename__ = "place"

    shelf: str = Field(primary_key=True)
    id: str = Field(primary_key=True)
    lat: float = Field(index=True)
    lon: float
    document: str


class EditionRow(SQLModel, table=True):
    """One row, counting the writes, so that any process can tell when its memory is out of date."""

    __tablename__ = "place_edition"

    number: int = Field(primary_key=True)


_EDITION = select(col(EditionRow.number))


class StoredPlace(NamedTuple):
    id: str
    point: Point
    document: str


class PlaceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def edition(self) -> int:
        with self._database.reading() as connection:
            return connection.execute(_EDITION).scalar_one()

    def put(self, shelf: str, places: Iterable[StoredPlace], *, clear: bool = False) -> None:
        """Adds places, replacing those of the same id, or with `clear` the whole shelf."""
        rows: list[dict[str, Any]] = [
            {"shelf": shelf, "id": id_, "lat": point.lat, "lon": point.lon, "document": document}
            for id_, point, document in places
        ]
        on_shelf = delete(PlaceRow).where(col(PlaceRow.shelf) == shelf)
        with self._database.writing() as connection:
            _next_edition(connection)
            if clear:
                connection.execute(on_shelf)
            elif rows:
                connection.execute(on_shelf.where(col(PlaceRow.id) == bindparam("id")), [{"id": r["id"]} for r in rows])
            if rows:
                connection.execute(insert(PlaceRow), rows)

    def near(self, centre: Point, north: float, east: float, shelf: str | None) -> list[tuple[str, str]]:
        """The shelf and document of each place within so many degrees of `centre`, or on `shelf`."""
        lon = col(PlaceRow.lon)
        across_date_line = [lon.between(centre.lon + turn - east, centre.lon + turn + east) for turn in (-360, 0, 360)]
        inside: ColumnElement[bool] = col(PlaceRow.lat).between(centre.lat - north, centre.lat + north)
        query = select(col(PlaceRow.shelf), col(PlaceRow.document)).where(
            (inside & or_(*across_date_line)) | (col(PlaceRow.shelf) == shelf)
        )
        with self._database.reading() as connection:
            return sorted((shelf, document) for shelf, document in connection.execute(query))


def _next_edition(connection: Connection) -> None:
    # Done first, its row lock also queues concurrent writers on PostgreSQL.
    connection.execute(update(EditionRow).values(number=col(EditionRow.number) + 1))
