import pytest

from tests.support.product import LISBON, running
from trip_designer.settings import Settings

ENCODER = Settings.model_fields["encoder"].default


@pytest.fixture(scope="package")
def shared_product(tmp_path_factory):
    with running(
        home=tmp_path_factory.mktemp("reader"), model="builtin", live_sources=False, encoder=ENCODER
    ) as product:
        if product.services.agent.reader.notice:
            pytest.skip("the reader's encoder could not be downloaded")
        yield product


@pytest.fixture
def newcomer(shared_product):
    """No trip and no conversation."""
    shared_product.trip_id = shared_product.conversation_id = None
    return shared_product


@pytest.fixture
def lisbon(newcomer):
    """The trip that docs/builtin.md describes."""
    newcomer.create(LISBON, budget="2000")
    newcomer.call("add_activity", name="Tile Museum", day=2, time="10am")
    newcomer.call("add_activity", name="Dinner at Ramiro", day=3, cost=80)
    newcomer.call("add_activity", name="Surf lesson", day=4, time="2pm")
    newcomer.call("add_hotel", name="Casa Azul", check_in=1, check_out=5)
    newcomer.call("add_transport", mode="train", day=5, time="9am", origin="Lisbon", destination="Sintra")
    return newcomer
