"""A PostgreSQL server. The driver's own messages can quote the URL or a row, so none is passed on."""

from sqlalchemy import URL, Engine, create_engine, make_url
from sqlalchemy.exc import ArgumentError

from trip_designer.errors import UserError
from trip_designer.store import faults

_SETTING = "TRIP_DESIGNER_DATABASE_URL"
_DEFAULTS = {"connect_timeout": "10", "tcp_user_timeout": "30000", "client_encoding": "utf8"}
_BAD_URL = f"{_SETTING} must look like postgresql://USER:PASSWORD@HOST:5432/NAME, with @ in a password written as %40."

# A failure to connect has no SQLSTATE, only words.
_CAUSE_OF_WORDS = {
    "invalid connection option": _BAD_URL,
    "password": f"PostgreSQL refused the user name or password. Check {_SETTING}.",
    "does not exist": f"PostgreSQL has no such database or user. Create it, or check {_SETTING}.",
    "pg_hba.conf": "PostgreSQL accepts no connection from this user and host. Check its pg_hba.conf.",
    "too many": "PostgreSQL has no connection to spare. Raise its max_connections, or run fewer workers.",
}
_UNREACHABLE = f"PostgreSQL cannot be reached. Check that it is running, and {_SETTING}."
_CAUSE_OF_STATE = {
    "08": _UNREACHABLE,
    "25006": f"PostgreSQL is read-only. Point {_SETTING} at the primary server.",
    "3F000": f"PostgreSQL has no schema to keep the tables in. Create it, or check {_SETTING}.",
    "40": "PostgreSQL gave way to another change. Try again.",
    "42501": "PostgreSQL denies this user the tables. Make the user the database's owner.",
    "5": "PostgreSQL is short of resources or shutting down. Try again, and see its log.",
    "XX": "PostgreSQL reports damage or an internal fault. See its log.",
}
_DISK_FULL = "53100"


def engine(url: str, connections: int) -> Engine:
    try:
        return create_engine(
            _parsed(url), pool_size=connections, max_overflow=-1, pool_pre_ping=True, hide_parameters=True
        )
    except (ArgumentError, ValueError):
        raise UserError("invalid_settings", _BAD_URL) from None
    except ImportError:
        raise UserError(
            "invalid_settings", "PostgreSQL needs its driver: in the checkout, pip install '.[postgres]'."
        ) from None


def explain(error: BaseException) -> UserError | None:
    import psycopg

    state = error.sqlstate if isinstance(error, psycopg.Error) else None
    if state == _DISK_FULL:
        return faults.full()
    if isinstance(error, psycopg.DataError):
        return UserError("invalid_arguments", "A value cannot be stored: it is too large, or holds a NUL character.")
    if state:
        cause = next((cause for prefix, cause in _CAUSE_OF_STATE.items() if state.startswith(prefix)), None)
    else:
        otherwise = _UNREACHABLE if isinstance(error, psycopg.OperationalError) else None
        cause = next((cause for words, cause in _CAUSE_OF_WORDS.items() if words in str(error)), otherwise)
    return faults.unavailable(cause) if cause else None


def _parsed(text: str) -> URL:
    url = make_url(text.strip())
    if url.get_backend_name() not in ("postgres", "postgresql") or "@" in (url.host or ""):
        raise ValueError
    return url.set(drivername="postgresql+psycopg", query={**_DEFAULTS, **url.query})
