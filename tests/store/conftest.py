import os

import pytest

from tests.support import postgres


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def database_url():
    """Of the database that the product uses; `None` for SQLite."""
    return os.environ.get("TRIP_DESIGNER_DATABASE_URL")


@pytest.fixture
def on_sqlite(isolated_environment, monkeypatch):
    monkeypatch.delenv("TRIP_DESIGNER_DATABASE_URL", raising=False)


@pytest.fixture
def on_postgres():
    if not postgres.SERVER_URL:
        pytest.skip("needs PostgreSQL: run under .ci/with-postgres")
