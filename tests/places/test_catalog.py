from datetime import date

import pytest

from tests.support.wiki import Wiki
from trip_designer.geo import Point
from trip_designer.places.catalog import Catalog
from trip_designer.places.categories import CATEGORIES, guess_category
from trip_designer.places.countries import countries
from trip_designer.places.place import Place
from trip_designer.places.starter import starters
from trip_designer.settings import Settings
from trip_designer.sources.http import Fetcher
from trip_designer.sources.wikivoyage import Wikivoyage
from trip_designer.store.database import Database


def location(name, code, lat, lon, kind="town"):
    return countries()[code].location(name, kind, "UTC", Point(lat, lon))


PARIS = location("Paris", "FR", 48.8534, 2.3488)
NUUK = location("Nuuk", "GL", 64.18, -51.72)
NUUK_PAGE = """{{geo|64.18|-51.72}}
==See==
{{see|name=Ice Museum (Sikuki)|lat=64.18|long=-51.72|wikidata=Q1|hours=Tu-Su 10:00-16:00|price=50 kr}}
{{see|name=Old Fort|lat=64.19|long=-51.72|hours=Temporarily closed}}
==Do==
{{do|name=Snow Days|lat=64.17|long=-51.72|hours=Early February}}
==Eat==
{{eat|name=Seal Grill|lat=64.18|long=-51.73}}
"""


def catalog_of(database, settings=None):
    settings = settings or Settings()
    return Catalog(settings, database, Wikivoyage(settings, Fetcher("tests"), database))


def own(name, lat, lon, **more):
    fields = {"category": "other", "source": "mine.csv", "licence": "own", "as_of": date(2026, 1, 1)}
    return Place(id=f"own:{name}", name=name, lat=lat, lon=lon, **fields | more)


def by_name(found):
    return {place.name: place for place in found.places}


def test_every_starter_row_loads_with_a_known_category():
    assert {place.category for starter in starters() for place in starter.places} <= set(CATEGORIES)


def test_a_hill_station_is_not_drowned_by_the_city_nearby(database):
    catalog, town = catalog_of(database), location("Mahabaleshwar", "IN", 17.92, 73.66)
    assert catalog.covers(town)
    assert {place.id.split(":")[1] for place in catalog.around(town).places} == {"mahabaleshwar"}
    assert not catalog.covers(NUUK)


def test_a_country_has_its_towns_sights_and_not_its_neighbours(database):
    catalog = catalog_of(database)
    catalog.add([own("Porto pier", 41.15, -8.61), own("Badajoz gate", 38.88, -6.9)])
    names = by_name(catalog.around(location("Portugal", "PT", 38.72, -9.14, "country")))
    assert {"Porto pier", "Belém Tower"} <= set(names)
    assert "Badajoz gate" not in names


def test_imports_are_idempotent_and_seen_by_another_process(database, tmp_path):
    other = Database(tmp_path / "test.db")
    reader, taveuni = catalog_of(other), location("Taveuni", "FJ", -16.8, 179.99)
    assert reader.around(taveuni).places == []
    for description in ("old", "new"):
        assert catalog_of(database).add([own("Date Line Sign", -16.8, -179.99, description=description)]) == 1
    assert [place.description for place in reader.around(taveuni).places] == ["new"]
    assert reader.find("date line sign", taveuni.point)
    other.close()


def test_a_guide_is_fetched_on_first_need_and_kept(database):
    wiki = Wiki({"Nuuk": NUUK_PAGE}, {"Q1": {"sitelinks": {f"wiki{n}": {} for n in range(60)}}})
    with wiki.running() as settings:
        places = by_name(catalog_of(database, settings).around(NUUK))
        wiki.requests.clear()
        assert (by_name(catalog_of(database, settings).around(NUUK)), wiki.requests) == (places, [])
    museum = places["Ice Museum"]
    assert (museum.category, museum.price, museum.hours.week[:2]) == ("museum", "50.00 DKK", ((), ((600, 960),)))
    assert (museum.source, museum.licence, museum.as_of) == ("Wikivoyage: Nuuk", "CC BY-SA 4.0", date(2026, 3, 1))
    assert museum.renown > 0.8 > 0.1 > places["Snow Days"].renown
    assert (set(places["Old Fort"].hours.week), places["Seal Grill"].kind) == ({()}, "eat")
    assert catalog_of(database).find("Visit Sikuki", NUUK.point) == museum


def test_fetch_replaces_a_guide_unless_the_source_fails(database):
    wiki = Wiki({"Nuuk": NUUK_PAGE})
    with wiki.running() as settings:
        catalog = catalog_of(database, settings)
        catalog.around(NUUK)
        wiki.pages["Nuuk"] = NUUK_PAGE.replace("Old Fort", "New Fort")
        refreshed = catalog.fetch(NUUK)
        wiki.reply = b"down"
        failed = catalog.fetch(NUUK)
    assert {"Old Fort", "New Fort"} & set(by_name(refreshed)) == {"New Fort"}
    assert failed.places == refreshed.places
    assert [warning.split()[0] for warning in failed.warnings] == ["Wikivoyage", "Wikidata"]


def test_a_failing_source_is_asked_once_and_the_starter_rows_answer(database):
    wiki = Wiki({})
    wiki.reply = {"error": {"code": "readonly"}}
    with wiki.running() as settings:
        catalog = catalog_of(database, settings)
        first = catalog.around(PARIS)
        wiki.requests.clear()
        assert (catalog.around(PARIS), wiki.requests) == (first, [])
    assert "Eiffel Tower" in by_name(first)
    assert "readonly" in first.warnings[0]


def test_one_sight_in_three_sources_is_one_place_with_the_best_of_each(database):
    page = "{{geo|48.85|2.35}}{{see|name=Louvre|lat=48.861|long=2.336|hours=08:00-20:00|price=€22}}"
    with Wiki({"Paris": page}).running() as settings:
        catalog = catalog_of(database, settings)
        catalog.add([own("The Louvre Museum", 48.8608, 2.337, description="Go early")])
        (louvre,) = (place for place in catalog.around(PARIS).places if "Louvre" in place.name)
    assert (louvre.description, louvre.category, louvre.price) == ("Go early", "museum", "22.00 EUR")
    assert louvre.hours.week[:2] == (((480, 1200),), ())
    assert all(source in louvre.source for source in ("mine.csv", "Starter", "Wikivoyage"))


@pytest.mark.parametrize(
    ("segment", "word"),
    [
        *[(name, "Louvre") for name in ("louvre", "Visit the Louvre", "Louvre Museum tour", "The Louvre, Paris")],
        ("musee d’orsay", "Orsay"),
        ("Eifel Tower", "Eiffel"),
        ("Dinner at Chez Zed", "Zed"),
    ],
)
def test_a_segment_that_names_a_place_finds_it(database, segment, word):
    catalog = catalog_of(database)
    catalog.add([own("Chez Zed", 48.86, 2.35, kind="eat")])
    assert word in catalog.find(segment, PARIS.point).name


def test_a_generic_or_distant_name_finds_nothing(database):
    catalog = catalog_of(database)
    catalog.add(own(name, 48.86, 2.35) for name in ("Museum", "The Beach", "Dinner", "Cooking class", "Paris Zoo"))
    segments = ["Museum", "Beach", "Dinner", "Cooking class", "Paris", "Louvre Hotel", "Belém Tower", "", "!"]
    assert [segment for segment in segments if catalog.find(segment, PARIS.point)] == []


@pytest.mark.parametrize(
    ("name", "description", "category"),
    [
        ("Palace Museum", "", "museum"),
        ("Zed National Park", "", "nature"),
        ("Praia da Luz", "", "beach"),
        ("Kelpa", "A waterfall behind a temple", "nature"),
        ("Peace Bell", "Stands in the Peace Park", "other"),
    ],
)
def test_a_category_is_guessed_from_the_name_and_then_the_description(name, description, category):
    assert guess_category(name, description) == category


def test_a_guide_gives_seasons_and_price_bands_and_lists_a_sight_once(database):
    page = """{{geo|64.18|-51.72}}
==See==
{{see|name=SSR Garden|lat=64.18|long=-51.72|wikidata=Q7|hours=May-Sep 09:00-18:00}}
{{see|name=Sir Ramgoolam Garden|lat=64.181|long=-51.72|wikidata=Q7}}
{{see|name=Old Mill|lat=64.19|long=-51.72|hours=May-Sep 09:00-18:00, Oct-Apr 10:00-16:00}}
==Do==
{{do|name=Sisorarfiit Ski Area|lat=64.19|long=-51.67}}
==Sleep==
===Splurge===
{{sleep|name=Harbour House|lat=64.17|long=-51.73}}
"""
    with Wiki({"Nuuk": page}).running() as settings:
        places = by_name(catalog_of(database, settings).around(NUUK))
    assert {name: place.season for name, place in places.items()} == {
        "SSR Garden": (5, 6, 7, 8, 9),
        "Old Mill": None,
        "Sisorarfiit Ski Area": (12, 1, 2, 3, 4),
        "Harbour House": None,
    }
    assert places["SSR Garden"].hours.on(date(2027, 6, 1)) == ((9 * 60, 18 * 60),)
    assert places["Harbour House"].cost_level == "high"
