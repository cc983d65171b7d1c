"""How the storage fails, in words that are safe to show: no password, no stored text."""

from trip_designer.errors import UserError


class StorageError(UserError):
    """The database is at fault, not the request. The transaction that met it saved nothing."""


def full() -> StorageError:
    return StorageError("storage_full", "The database's disk is full. Free some space and try again.")


def unavailable(message: str) -> StorageError:
    return StorageError("storage_unavailable", message)
