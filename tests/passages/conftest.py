import pytest

from trip_designer.embeddings import Encoder
from trip_designer.passages.advisor import Advisor
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.settings import Settings
from trip_designer.sources.govuk import GovUk
from trip_designer.sources.http import Fetcher
from trip_designer.sources.wikivoyage import Wikivoyage


@pytest.fixture
def place():
    gazetteer = Gazetteer(Settings().home)
    return lambda name: gazetteer.destinations(name)[0]


@pytest.fixture
def advisor_with(database):
    def build(settings):
        fetcher = Fetcher("tests")
        sources = GovUk(settings, fetcher, database), Wikivoyage(settings, fetcher, database)
        return Advisor(settings, Encoder(settings, database), *sources)

    return build


@pytest.fixture
def advisor(advisor_with):
    """Offline, and by keywords alone."""
    return advisor_with(Settings(encoder="off"))


@pytest.fixture
def write_note():
    def write(name, content):
        path = Settings().home / "knowledge" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
