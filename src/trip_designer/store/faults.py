"""How the storage fails, in words that are safe to show: no password, no stored text."""

from collections.abc import Iterator
from contextlib import contextmanager

from trip_designer.errors import UserError


class StorageError(UserError):
    """The database is at fault, not the request. The transaction that met it saved nothing."""


def full() -> StorageError:
    return StorageError("storage_full", "The database's disk is full. Free some space and try again.")


def unavailable(message: str) -> StorageError:
    return StorageError("storage_unavailable", message)


@contextmanager
def reading_back(what: str, way_out: str) -> Iterator[None]:
    """For a block that parses stored documents. The parser's own message would quote them."""
    try:
        yield
    except (ValueError, TypeError):
        raise unavailable(f"{what} is damaged in the database. Restore a backup, or {way_out}.") from None
