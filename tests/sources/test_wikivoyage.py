import json
from contextlib import contextmanager
from datetime import date

import pytest

from tests.support.wiki import Wiki, centre_of, outside_pages
from trip_designer import progress
from trip_designer.geo import Point
from trip_designer.places.listings import places_in
from trip_designer.sources import cached_lookup, waiting
from trip_designer.sources.http import Fetcher
from trip_designer.sources.mediawiki import MediaWiki
from trip_designer.sources.wikivoyage import DANGER, Wikivoyage

ZED = ("Zed", "Ruritania", Point(10, 20))


def page(sight, at="10|20", parent="Ruritania", more=""):
    lat, lon = at.split("|")
    return (
        f"{more}\n==See==\n{{{{see|name={sight}|lat={lat}|long={lon}}}}}\n==Stay safe==\nMind the '''{sight}'''.\n"
        f"{{{{geo|{at}}}}}{{{{IsPartOf|{parent}}}}}"
    )


@pytest.fixture
def connected(database):
    @contextmanager
    def connect(wiki, **overrides):
        with wiki.running() as settings:
            yield Wikivoyage(settings.model_copy(update=overrides), Fetcher("tests"), database)

    return connect


def names(guide):
    return sorted(listing.name for listing in guide.listings)


@pytest.mark.parametrize("server", [{}, {"formatversion": 1}, {"pages_per_reply": 1}, {"geosearch": False}])
def test_a_city_includes_its_districts_on_any_kind_of_server(connected, server):
    pages = {
        "Zed": "#REDIRECT[[Zedburg]]",
        "Zedburg": page(
            "Hall", more="[[Zedburg/East#See|east]] [[Zedburg/Gone]]\n==Districts==\n|region1name=[[Isle]]"
        ),
        "Zedburg/East": page("Gate", "10.2|20"),
        "Isle": page("Pier", "10.3|20", more="[[Isle/Tip]]"),
        "Isle/Tip": page("Light", "10.4|20"),
    }
    with connected(Wiki(pages, **server)) as wikivoyage:
        guide = wikivoyage.guide(*ZED)
    assert (names(guide), guide.warnings) == (["Gate", "Hall", "Light", "Pier"], [])


@pytest.mark.parametrize(
    "zed", ["[[Zed (Far)]] [[Zed (Near)]] {{disamb}}", page("Wrong", "50|50", more="[[Zed (disambiguation)]]")]
)
def test_of_namesakes_the_one_at_the_destination_is_read(connected, zed):
    pages = {"Zed": zed, "Zed (Far)": page("Wrong", "50|50"), "Zed (Near)": page("Right")}
    pages["Zed (disambiguation)"] = "[[Zed]] [[Zed (Near)]] {{disamb}}"
    with connected(Wiki(pages, geosearch=False)) as wikivoyage:
        assert names(wikivoyage.guide(*ZED)) == ["Right"]


@pytest.mark.parametrize(("parent", "expected"), [("Ruritania", ["Hall"]), ("Elsewhere", [])])
def test_an_article_without_coordinates_must_be_part_of_the_country(connected, parent, expected):
    with connected(Wiki({"Zed": page("Hall", parent=parent).replace("{{geo", "{{x")})) as wikivoyage:
        assert names(wikivoyage.guide(*ZED)) == expected


def test_a_region_gives_its_towns_and_a_thin_town_its_neighbours(connected):
    pages = {
        "Vale": "==Cities==\n* [[Zed]], near [[Abroad]]\n{{geo|11|20}}{{usableregion}}",
        "Zed": page("Hall"),
        "Next Door": page("Mill", "10.05|20"),
        "Abroad": page("Wrong", "12|20"),
    }
    with connected(Wiki(pages)) as wikivoyage:
        assert names(wikivoyage.guide("Vale", "Ruritania", Point(11, 20))) == ["Hall"]
        assert names(wikivoyage.guide(*ZED)) == ["Hall", "Mill"]


def test_wikidata_gives_missing_coordinates_even_beside_a_bad_id(connected, outside_data):
    entities = json.loads((outside_data / "wikivoyage/replies/wikidata-entity.json").read_text())["entities"]
    more = "{{see|name=Found|wikidata=Q17642916}} {{see|name=Typo|wikidata=Q9}} {{see|name=Far|lat=-53|long=-1}}"
    with connected(Wiki({"Zed": page("Hall", "53|-1", more=more)}, entities | {"Q9": "invalid"})) as wikivoyage:
        guide = wikivoyage.guide("Zed", "Ruritania", Point(53, -1))
    assert (names(guide), guide.warnings) == (["Found", "Hall"], [])
    assert guide.sitelinks == {"Q17642916": len(entities["Q17642916"]["sitelinks"])}


def test_recorded_replies_of_the_live_service_are_read(outside_data):
    calls = json.loads((outside_data / "wikivoyage/replies/rhodes.json").read_text())["calls"]
    replies, wiki = {call["name"]: call["response"] for call in calls}, Wiki({})
    with wiki.running() as settings:
        client = MediaWiki(settings.wikivoyage_url, Fetcher("tests"), "Wikivoyage")
        wiki.reply = replies["wikivoyage_geosearch"]
        titles = client.titles_near(Point(36.4455, 28.224))
        wiki.reply = replies["wikivoyage_page_rhodes_city"]
        assert client.pages(titles)["Rhodes (city)"].revision == 5289050
        wiki.reply = replies["wikivoyage_no_article"]
        assert client.pages(["Gate of the Arsenal"]) == {}


def test_advice_runs_from_the_town_to_its_country_and_no_further(connected):
    pages = {
        "Zed": page("Hall", parent="The_Vale"),
        "The Vale": page("Bog"),
        "Ruritania": page("Wolf", parent="Europe") + "{{usablecountry}}",
        "Europe": page("Wrong"),
    }
    with connected(Wiki(pages)) as wikivoyage:
        sections, warnings = wikivoyage.advice(*ZED)
        unknown, _ = wikivoyage.advice("Nowhere", "Ruritania", Point(1, 1))
        foreign, _ = wikivoyage.advice("Zed", "Freedonia", Point(10, 20))
    assert [section.text for section in sections] == ["Mind the Hall.", "Mind the Bog.", "Mind the Wolf."]
    assert (sections[0].heading, sections[0].date, warnings) == ("Stay safe", date(2026, 3, 1), [])
    assert sections[1].url.endswith("/wiki/The_Vale#Stay_safe")
    assert ([section.page for section in unknown], foreign) == (["Ruritania"], [])


def test_pages_are_fetched_once_with_progress_and_then_serve_offline(connected):
    wiki, said = Wiki({"Zed": page("Hall")}), []
    with connected(wiki, live_sources=False) as offline:
        assert (names(offline.guide(*ZED)), wiki.requests) == ([], [])
    with connected(wiki) as wikivoyage, progress.reporting_to(said.append):
        wikivoyage.guide(*ZED)
        wiki.requests.clear()
        wikivoyage.guide(*ZED)
    with connected(wiki, live_sources=False) as offline:
        assert (names(offline.guide(*ZED)), wiki.requests, said) == (
            ["Hall"],
            [],
            ["Reading Wikivoyage: Zed and Ruritania"],
        )


@pytest.mark.parametrize(
    "reply",
    [b"<html>", [], {}, {"error": {"code": "maxlag"}}, {"query": {"pages": [7]}}, {"query": {}, "continue": {"a": 1}}],
)
def test_an_old_page_is_used_with_a_warning_when_its_refresh_fails(connected, monkeypatch, reply):
    wiki = Wiki({"Zed": page("Hall")})
    with connected(wiki) as wikivoyage:
        wikivoyage.guide(*ZED)
        monkeypatch.setattr(cached_lookup, "FRESH_SECONDS", -5)
        wiki.reply = reply
        guide = wikivoyage.guide(*ZED)
    assert names(guide) == ["Hall"]
    assert guide.warnings[0].startswith("Wikivoyage ")


def test_a_guide_cut_short_by_the_time_budget_is_finished_by_later_calls(connected, monkeypatch):
    @contextmanager
    def one_request_each(allowance):
        yield
        allowance.seconds -= 2  # Once for the queue, and once for the reply.

    monkeypatch.setattr(waiting, "REPLY_SECONDS", 4)
    monkeypatch.setattr(waiting.Allowance, "spending", one_request_each)
    with connected(Wiki({"Zed": page("Hall", more="[[Zed/East]]"), "Zed/East": page("Gate")})) as wikivoyage:
        first, *_, last = (wikivoyage.guide(*ZED) for _ in range(3))
    assert (names(first), len(first.warnings)) == (["Hall"], 1)
    assert (names(last), last.warnings) == (["Gate", "Hall"], [])


def test_a_real_city_page_leads_to_its_real_district(connected, outside_data):
    pages = outside_pages(outside_data)
    with connected(Wiki(pages)) as wikivoyage:
        guide = wikivoyage.guide("Tokyo", "Japan", centre_of(pages["Tokyo"]))
    assert sum(listing.page.title == "Tokyo/Roppongi" and listing.kind == "see" for listing in guide.listings) >= 10


def test_a_region_has_the_sights_of_the_parts_in_its_list(connected):
    region = "==Regions==\n{{Regionlist\n|region1name = [[Isle]]\n}}{{geo|10|20}}{{outlineregion}}"
    with connected(Wiki({"Zed": region, "Isle": page("Crater", at="11|21")})) as wikivoyage:
        assert names(wikivoyage.guide(*ZED)) == ["Crater"]


def test_a_danger_box_is_advice_wherever_it_stands(connected):
    with connected(Wiki({"Zed": page("Hall", more="{{Warningbox|A '''curfew''' applies.|lastedit=2026}}")})) as guide:
        sections, _ = guide.advice(*ZED)
    assert (sections[0].heading, sections[0].text) == (DANGER, "A curfew applies.")


def test_bars_cafes_and_shops_become_places_but_not_a_supermarket(connected):
    entries = [("drink", "The Anchor"), ("drink", "Café Zed"), ("buy", "Flea Market"), ("buy", "Zed Supermarket")]
    listings = "".join(f"{{{{{kind}|name={name}|lat=10|long=20}}}}" for kind, name in entries)
    with connected(Wiki({"Zed": page("Hall", more=listings)})) as wikivoyage:
        bar, cafe, market, _ = places_in(wikivoyage.guide(*ZED), "EUR")
    assert (bar.kind, bar.category, bar.tags) == ("do", "nightlife", ("adults", "evening"))
    assert (cafe.kind, cafe.tags, market.category) == ("eat", ("snack",), "market")


def test_with_no_contact_a_large_city_and_its_advice_leave_requests_for_the_next_town(connected):
    def sights(district):
        ids = range(district * 20 + 1, district * 20 + 21)
        return "".join(f"{{{{see|name=Sight {n}|wikidata=Q{n}{'|lat=10|long=20' * (n % 2)}}}}}" for n in ids)

    districts = {f"Zed/{number}": page("Gate", more=sights(number)) for number in range(30)}
    wiki = Wiki({"Zed": page("Hall", more="".join(f"[[{title}]]" for title in districts)), "Ruritania": "A land."})
    wiki.pages |= districts
    with connected(wiki) as wikivoyage:
        wikivoyage.guide(*ZED)
        wikivoyage.advice(*ZED)
    assert len(wiki.requests) == 5
