import pytest

from trip_designer.places.gazetteer import Gazetteer


@pytest.fixture(scope="session")
def gazetteer(tmp_path_factory):
    return Gazetteer(tmp_path_factory.mktemp("home"))
