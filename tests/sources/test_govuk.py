import json

import jsonschema
import pytest
import yaml

from tests.support.govuk import GovUkServer, travel_advice
from trip_designer.settings import Settings
from trip_designer.sources import govuk
from trip_designer.sources.govuk import CountryPage, GovUk, slugs
from trip_designer.sources.html_blocks import blocks
from trip_designer.sources.http import Fetcher

ALERTS = ["avoid_all_travel_to_parts", "avoid_all_but_essential_travel_to_whole_country", "new_level"]
PERU = travel_advice("Peru", "peru", {"Health": "Beware of altitude."}, ALERTS)


@pytest.fixture
def server():
    return GovUkServer({"peru": PERU})


@pytest.fixture
def client(server, database):
    with server.running() as address:
        yield lambda live=True: GovUk(Settings(live_sources=live, govuk_url=address), Fetcher("tests"), database)


def test_a_page_has_its_publication_date_and_every_alert(client):
    page, warnings = client().advice("PE")
    assert (page.date, warnings) == ("2026-08-01", [])
    assert page.alert.startswith(
        "The UK Foreign Office advises against all travel to parts of Peru, "
        "against all but essential travel to Peru and “new level” for Peru"
    )


def test_a_page_is_fetched_again_only_when_old(client, server, monkeypatch):
    client().advice("PE")
    server.documents["peru"] = travel_advice("Peru", "peru", {})
    assert client().advice("PE")[0].alert
    monkeypatch.setattr(govuk, "FRESH_SECONDS", 0)
    assert client().advice("PE")[0].alert is None
    assert len(server.requests) == 2


@pytest.mark.parametrize(("status", "reply"), [(500, PERU), (404, PERU), (200, {"details": {}}), (200, b"<html>")])
def test_a_failure_gives_the_saved_page_with_a_warning(client, server, monkeypatch, status, reply):
    saved, _ = client().advice("PE")
    monkeypatch.setattr(govuk, "FRESH_SECONDS", 0)
    server.status, server.documents["peru"] = status, reply
    page, [warning] = client().advice("PE")
    assert page == saved
    assert "may be out of date" in warning


def test_nothing_is_fetched_with_live_sources_off_or_for_a_country_with_no_page(client, server):
    page, [warning] = client(live=False).advice("PE")
    assert page is None
    assert "not included" in warning
    assert client().advice("GB") == (None, [])
    assert server.requests == []


def test_our_test_replies_follow_the_published_schema(outside_data):
    jsonschema.validate(PERU, json.loads((outside_data / "govuk" / "travel_advice.schema.json").read_bytes()))


def test_every_slug_is_one_that_gov_uk_lists(outside_data):
    listed = yaml.safe_load((outside_data / "govuk" / "countries.yml").read_bytes())
    assert set(slugs().values()) <= {country["slug"] for country in listed}


def test_the_published_example_reply_is_read(outside_data):
    page = CountryPage.model_validate_json((outside_data / "govuk" / "older-example.json").read_bytes())
    assert page.url.endswith("/albania")
    assert blocks(page.details.parts[0].body)[0].headings == ("Crime",)
