import pytest

from trip_designer.embeddings import Encoder
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.reader.tagging import Tagging
from trip_designer.reader.wishes import WishListener
from trip_designer.settings import Settings


@pytest.fixture(scope="session")
def gazetteer(tmp_path_factory):
    return Gazetteer(tmp_path_factory.mktemp("home"))


@pytest.fixture
def listener(gazetteer, database):
    settings = Settings(encoder="off")
    return WishListener(Tagging(settings), gazetteer, Encoder(settings, database))
