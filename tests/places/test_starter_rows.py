import pytest

from trip_designer.geo import distance_km
from trip_designer.places.categories import CATEGORIES
from trip_designer.places.starter import starters


def test_the_starter_catalog_has_25_destinations():
    assert len(starters()) >= 25


@pytest.mark.parametrize("starter", starters(), ids=lambda starter: starter.name)
def test_a_destination_has_20_varied_sights_within_a_day_trip(starter):
    places = starter.places
    assert len({place.id for place in places}) == len(places) >= 20
    assert len({place.category for place in places}) >= 7
    for place in places:
        assert place.category in CATEGORIES
        assert all([place.description, place.cost_level, place.minutes])
        assert distance_km(place.point, starter.centre) < 100
