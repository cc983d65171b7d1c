from concurrent.futures import ThreadPoolExecutor
from zoneinfo import ZoneInfo

import pytest
import tzfpy
from hypothesis import given
from hypothesis import strategies as st

from trip_designer.geo import Point, distance_km
from trip_designer.places import index
from trip_designer.places.countries import countries
from trip_designer.places.destinations import destinations
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.index_source import our_entries
from trip_designer.places.names import aliases

LISBON, LONDON, PUNE = Point(38.72, -9.14), Point(51.51, -0.13), Point(18.52, 73.86)


@pytest.fixture(scope="module")
def gazetteer(tmp_path_factory):
    return Gazetteer(tmp_path_factory.mktemp("home"))


def labels(places):
    return [place.label for place in places]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Bali", "Bali, Indonesia"),
        ("queenstown", "Queenstown, New Zealand"),
        ("Saint-Martin", "St Martin, Saint Martin"),
        ("Bombay", "Mumbai, Maharashtra, India"),
        ("NYC", "New York, United States"),
        ("Muenchen", "Munich, Germany"),
        ("東京", "Tokyo, Japan"),
        ("Tromso", "Tromsø, Norway"),
        ("the UK", "United Kingdom"),
        ("Trinidad & Tobago", "Trinidad and Tobago"),
        ("Rajasthan", "Rajasthan, India"),
        ("Paris, Texas", "Paris, Texas, United States"),
        ("Portland OR", "Portland, Oregon, United States"),
        ("Portland, ME, USA", "Portland, Maine, United States"),
        ("Kyoto Japan", "Kyoto, Japan"),
        ("Georgia, USA", "Georgia, United States"),
        ("Florence, Tuscany", "Florence, Italy"),
        ("Lisbon and Porto", "Lisbon, Portugal"),
        ("Rome, Florence and Venice", "Rome, Italy"),
        ("France, Italy", "France"),
        ("Barcelna", "Barcelona, Spain"),
        ("Lisbn, Portugal", "Lisbon, Portugal"),
        ("LAX", "Los Angeles, California, United States"),
    ],
)
def test_a_name_means_the_place_that_a_traveller_most_likely_means(gazetteer, said, meant):
    assert labels(gazetteer.destinations(said)) == [meant]


@pytest.mark.parametrize(
    "said", ["Narnia", "Atlantis", "Gondor", "Wakanda", "Paris, Ohio", "home", "", " ,", "x" * 9999]
)
def test_an_unknown_name_never_becomes_a_real_place(gazetteer, said):
    assert gazetteer.destinations(said) == []


@pytest.mark.parametrize("said", ["Springfield", "San Jose", "Georgia", "Cordoba"])
def test_a_toss_up_gives_a_few_choices_whose_labels_settle_it(gazetteer, said):
    choices = gazetteer.destinations(said)
    assert 2 <= len(choices) <= 4
    assert all(gazetteer.destinations(choice.label) == [choice] for choice in choices)


def test_a_label_finds_its_place_again(gazetteer):
    names = gazetteer._index.own_names(0)[::40] + [entry.location.name for entry in our_entries()]
    places = [place for name in names for place in gazetteer.destinations(name)]
    assert len(places) > 1500
    assert [place.label for place in places if gazetteer.destinations(place.label) != [place]] == []


@pytest.mark.parametrize(
    ("said", "near", "zone"),
    [
        ("AKL", LISBON, "Pacific/Auckland"),
        ("Honolulu (HNL)", None, "Pacific/Honolulu"),
        ("LAX Terminal 4", LISBON, "America/Los_Angeles"),
        ("Heathrow", None, "Europe/London"),
        ("Paris airport", None, "Europe/Paris"),
        ("GOA", PUNE, "Asia/Kolkata"),
        ("Denver", PUNE, "America/Denver"),
        ("Berlin Hbf", LISBON, "Europe/Berlin"),
        ("12 Main St, Denver, CO 80202", LISBON, "America/Denver"),
        ("12 Main St Denver", None, "America/Denver"),
        ("Rua Augusta 10, 1100-053 Lisboa, Portugal", PUNE, "Europe/Lisbon"),
        ("Paris, Texas", LISBON, "America/Chicago"),
        ("Belém", LISBON, "Europe/Lisbon"),
        ("Lagos", LISBON, "Europe/Lisbon"),
        ("Lagos", LONDON, "Africa/Lagos"),
    ],
)
def test_a_segment_is_in_the_zone_of_its_own_place(gazetteer, said, near, zone):
    assert gazetteer.locate(said, near).timezone == zone


@pytest.mark.parametrize(
    "said",
    [
        *("the beach", "Old Town", "Juniper Court", "hotel", "airport", "home", "Café de Paris", "Hotel California"),
        *("Alfama", "Oriente", "Victoria Station", "Santa Cruz", "Union Station", "SPA", "TBD", "the Met", "pub"),
        *("sea", "Gare centrale", "La gare routière", "Èze", "Bay Town", "Museum of the United Nations (ONU)"),
    ],
)
def test_a_local_name_does_not_move_the_traveller(gazetteer, said):
    place = gazetteer.locate(said, LISBON)
    assert place is None or distance_km(place.point, LISBON) < 100


def test_an_address_that_gives_only_the_country_leaves_the_traveller_where_they_are(gazetteer):
    assert gazetteer.locate("Juniper Court, USA", Point(39.74, -104.99)) is None
    assert gazetteer.locate("Juniper Court, Japan", LISBON).timezone == "Asia/Tokyo"


@given(st.text(max_size=40))
def test_any_text_gives_only_places_with_real_zones(gazetteer, text):
    for place in filter(None, [*gazetteer.destinations(text), gazetteer.locate(text, LISBON)]):
        assert ZoneInfo(place.timezone)


def test_a_point_belongs_to_its_city_rather_than_its_suburb(gazetteer):
    assert gazetteer.nearest(Point(38.697, -9.206)).name == "Lisbon"
    assert gazetteer.nearest(Point(0, -30)) is None


def test_look_ups_are_safe_across_threads(gazetteer):
    with ThreadPoolExecutor(8) as threads:
        assert {place.name for place in threads.map(gazetteer.locate, ["Denver"] * 200)} == {"Denver"}


def test_our_tables_agree_with_the_world(gazetteer):
    assert len(destinations()) >= 150
    assert all(ZoneInfo(country.timezone) for country in countries().values())
    for place in (destination.location for destination in destinations()):
        assert tzfpy.get_tz(place.point.lon, place.point.lat) == place.timezone
        assert place.country_code in {
            match.location.country_code for match in gazetteer._index.around(place.point, 150) if match.population
        }
    for meant in aliases():
        assert meant in labels(gazetteer.destinations(meant)) or gazetteer.locate(meant).kind == "airport"


def test_a_damaged_or_stale_index_is_replaced(tmp_path):
    current, stale = tmp_path / f"gazetteer-{index._fingerprint()}.db", tmp_path / "gazetteer-0.db"
    current.write_text("not a database")
    stale.touch()
    assert index.open_index(tmp_path).airport("AKL").location.country == "New Zealand"
    assert list(tmp_path.iterdir()) == [current]
    assert current.read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize("while_open", [False, True])
def test_a_damaged_stretch_in_the_index_is_rebuilt(tmp_path, monkeypatch, while_open):
    path = tmp_path / f"gazetteer-{index._fingerprint()}.db"

    def build(*_command, **_options):
        index._save(index._build(our_entries()), path)

    monkeypatch.setattr(index.subprocess, "run", build)
    opened, whole = index.open_index(tmp_path), path.read_bytes()
    path.write_bytes(whole[:4096].ljust(len(whole), b"x") if while_open else whole.replace(b"Bali", b"Balx"))
    assert (opened if while_open else index.open_index(tmp_path)).named("bali")[0].location.name == "Bali"
    assert path.read_bytes() == whole


def test_a_home_that_cannot_be_written_still_gives_an_index(tmp_path, monkeypatch):
    monkeypatch.setattr(index, "all_entries", our_entries)
    (tmp_path / "file").touch()
    assert index.open_index(tmp_path / "file" / "home").named("bali")[0].location.country == "Indonesia"


def test_a_japanese_city_goes_by_its_plain_name(gazetteer):
    assert [place.label for place in gazetteer.destinations("Nara")] == ["Nara, Japan"]
