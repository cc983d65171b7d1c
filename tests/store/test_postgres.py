import socket
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import make_url

from tests.support import postgres
from trip_designer.errors import UserError
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database

PASSWORD = "hunter2"


@pytest.fixture
def dead_address():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unused.getsockname()[1]}"


def refusal_of(url):
    with pytest.raises(UserError) as refusal:
        Database(url)
    assert PASSWORD not in "".join(traceback.format_exception(refusal.value))
    assert "\n" not in refusal.value.message
    return refusal.value.message


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("{password}", "must look like"),
        ("mysql://me:{password}@{address}/trips", "must look like"),
        ("postgresql://me:{password}/trips", "must look like"),
        ("postgresql://me:a@{password}@{address}/trips", "must look like"),
        ("postgresql://me@{address}/trips?{password}=1", "must look like"),
        ("postgres://me:{password}@{address}/trips", "cannot be reached"),
    ],
)
def test_a_bad_url_or_a_dead_server_is_one_line_with_no_password(url, cause, dead_address):
    assert cause in refusal_of(url.format(password=PASSWORD, address=dead_address))


def test_a_missing_driver_says_how_to_install_it(monkeypatch, dead_address):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "psycopg", None)
        assert ".[postgres]" in refusal_of(f"postgresql://me:{PASSWORD}@{dead_address}/trips")


def test_a_missing_database_is_named_as_the_cause(on_postgres, database_url):
    assert "no such database" in refusal_of(make_url(database_url).set(database="missing").render_as_string(False))


def test_dropped_connections_are_replaced(on_postgres, database, database_location):
    cache = Cache(database, "test")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(cache.put, "abcdefgh", [b""] * 8))
    postgres.disconnect(make_url(database_location).query["application_name"])
    assert len(cache.get_many("abcdefgh")) == 8


def test_a_read_only_server_opens_and_reads(on_postgres, database, database_location):
    Cache(database, "test").put("old", b"kept")
    url = make_url(database_location)
    url = url.update_query_dict({"options": f"{url.query['options']} -cdefault_transaction_read_only=on"})
    with closing(Database(url.render_as_string(False))) as standby:
        assert Cache(standby, "test").get("old").value == b"kept"
        with pytest.raises(UserError, match="read-only"), standby.writing() as connection:
            connection.exec_driver_sql("DELETE FROM cache")
