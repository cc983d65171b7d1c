"""Empty schemas on the PostgreSQL server that `.ci/with-postgres` starts."""

import os
import secrets
from contextlib import contextmanager

from sqlalchemy import make_url

SERVER_URL = os.environ.get("TEST_POSTGRES_URL")


def administer(statement):
    import psycopg

    with psycopg.connect(SERVER_URL, autocommit=True) as connection:
        connection.execute(statement)


@contextmanager
def empty_schema():
    """Yields a URL whose connections see only that schema, and bear its name; with no server, `None`."""
    if not SERVER_URL:
        yield None
        return
    name = f"test_{secrets.token_hex(8)}"
    url = make_url(SERVER_URL).update_query_dict({"options": f"-csearch_path={name}", "application_name": name})
    administer(f"CREATE SCHEMA {name}")
    try:
        yield url.render_as_string(hide_password=False)
    finally:
        disconnect(name)
        administer(f"DROP SCHEMA {name} CASCADE")


def disconnect(name):
    administer(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = '{name}'")
