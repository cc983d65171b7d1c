"""What a command works on: the services, a stored trip, a user's file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from trip_designer import progress
from trip_designer.cli.terminal import print_progress

if TYPE_CHECKING:
    from trip_designer.trip.trip import Trip
    from trip_designer.wiring import Services


@contextmanager
def open_services() -> Iterator["Services"]:
    """The services, with the progress of slow work shown on standard error."""
    from trip_designer.settings import load_settings
    from trip_designer.wiring import build_services

    services = build_services(load_settings())
    try:
        with progress.reporting_to(print_progress):
            yield services
    finally:
        services.database.close()


def local_trip(services: "Services", trip_id: str) -> "Trip":
    from trip_designer.store.trips import LOCAL_OWNER

    return services.kit.trips.get(LOCAL_OWNER, trip_id)


def read_upload(file: Path) -> bytes:
    """Stops one byte past the size limit, which is enough for the importer to refuse it."""
    from trip_designer.exchange.unpacking import MAX_FILE_BYTES, unreadable

    try:
        with file.open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise unreadable(str(file), f"{error.strerror}.") from None
