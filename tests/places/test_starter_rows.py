import pytest

from tests.support.starter_rules import faults
from trip_designer.geo import Point
from trip_designer.places.climate import typical_weather
from trip_designer.places.gazetteer import well_known
from trip_designer.places.starter import starter_for, starters


def test_every_file_keeps_the_rules():
    assert {starter.name: found for starter in starters() if (found := faults(starter))} == {}


def test_every_destination_is_found_by_its_name_and_gets_its_own_file():
    found = {starter: well_known(starter.location.name) for starter in starters()}
    assert [starter.name for starter, place in found.items() if not place or starter_for(place) is not starter] == []


@pytest.mark.parametrize("name", ["Japan", "Italy"])
def test_a_country_is_not_taken_for_its_capital(name):
    assert starter_for(well_known(name)) is None


def test_typical_weather_is_that_of_a_destination_close_by():
    tivoli, atlantic = Point(41.96, 12.80), Point(30, -40)
    assert typical_weather(tivoli, 7)[:4] == ("Rome", 31, 19, 2)
    assert typical_weather(atlantic, 7) is None
