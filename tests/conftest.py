import gc
import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

from tests.support import gazetteer, postgres
from tests.support.empty_database import put_empty_database
from trip_designer.store.database import Database

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
hypothesis_settings.load_profile("seeded")

OUTSIDE_DATA = Path(__file__).parents[2] / "shared" / "data"


def pytest_collection_finish():
    """Scanning every loaded module for garbage, again and again, takes a tenth of the run."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def gazetteer_index():
    gazetteer.open_kept_index()


@pytest.fixture
def new_postgres_url():
    """Makes an empty schema at `TEST_POSTGRES_URL`, if that is set, for as long as the test runs."""
    with ExitStack() as schemas:
        yield lambda: schemas.enter_context(postgres.empty_schema())


@pytest.fixture(autouse=True)
def isolated_environment(monkeypatch, tmp_path, new_postgres_url):
    """No test sees the developer's keys, `.env` or trips, and none calls an outside service."""
    for name in list(os.environ):
        if name.startswith(("TRIP_DESIGNER_", "OPENAI_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TRIP_DESIGNER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TRIP_DESIGNER_LIVE_SOURCES", "off")
    if url := new_postgres_url():
        monkeypatch.setenv("TRIP_DESIGNER_DATABASE_URL", url)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def outside_data():
    if not OUTSIDE_DATA.is_dir():
        pytest.skip("the outside data set (../shared/data) is not beside this checkout")
    return OUTSIDE_DATA


@pytest.fixture
def database_location(tmp_path, new_postgres_url):
    return new_postgres_url() or tmp_path / "test.db"


@pytest.fixture
def database(database_location):
    if isinstance(database_location, Path):
        put_empty_database(database_location)
    database = Database(database_location)
    yield database
    database.close()


@pytest.fixture
def product():
    from tests.support.product import running

    with running() as product:
        yield product
