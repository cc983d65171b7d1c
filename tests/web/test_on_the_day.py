"""The app on a phone during the trip, with and without a network."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.open_meteo import everything_at, forecast
from tests.support.wiki import send
from tests.support.wiki import serving as serving_sources
from tests.web.serving import serving
from tests.web.traveller import PHONE
from trip_designer.api.routes import web

DAY_5_IN_LISBON = "2027-01-12T09:40:00Z"  # In the browser's own zone, Honolulu, it is still the day before.


@pytest.fixture
def on_day_5(visit, server, live_server):
    def start(**options):
        traveller = visit(live_server, **PHONE | options)
        traveller.page.clock.set_fixed_time(DAY_5_IN_LISBON)
        traveller.http.base_url = server  # The same trips, and a date from which this one lies ahead.
        traveller.create()
        traveller.call("add_hotel", name="Guesthouse", location="Rua Augusta 24", confirmation="HX-1")
        traveller.call("add_activity", name="Lisbon Cathedral", day=5, time="9am", duration_minutes=60)
        traveller.call("add_activity", name="Belém Tower", day=5, time="11am")
        traveller.page.goto(f"/trips/{traveller.trip_id}")
        return traveller

    return start


def test_the_trip_opens_on_the_present_day_with_what_is_next_and_a_tap_for_running_late(on_day_5):
    traveller = on_day_5()
    today = traveller.day(5).get_by_role("region", name="Today")
    expect(today).to_be_in_viewport(ratio=1)
    lines = [r"Now.*Cathedral.*Until 10:00", r"Next.*Belém.*in 1 h 20 min.*Leave by 10:25", r"Tonight.*Augusta.*HX-1"]
    expect(today.locator(".today-line")).to_have_text([re.compile(line) for line in lines])
    expect(today.get_by_label("Directions to Guesthouse")).to_have_attribute("href", re.compile("Rua%20Augusta%2024$"))
    assert traveller.serious_faults() == []

    traveller.button("Running 30 min late").tap()
    expect(today).to_contain_text("Leave by 10:55")
    assert traveller.schedule()[1:] == [("Lisbon Cathedral", "2027-01-12T09:00"), ("Belém Tower", "2027-01-12T11:30")]


def test_with_no_network_the_trip_reopens_says_its_age_and_refuses_edits_without_losing_them(on_day_5):
    traveller = on_day_5(service_workers="allow")
    page = traveller.page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.clock.set_fixed_time("2027-01-13T10:00:00Z")
    page.goto("/")
    expect(page.locator(".trips a")).to_contain_text(["Today is Day 6"])
    page.goto("/?today")
    expect(traveller.day(6).get_by_role("region", name="Today")).to_be_in_viewport()
    expect(page.locator(".offline")).to_contain_text("saved 1 day ago")
    expect(traveller.day(1)).to_contain_text("Usually")

    traveller.button("Add to Day 6, Wed 13 Jan").tap()
    traveller.fill_in(name="Lunch")
    traveller.button("Add").tap()
    expect(page.get_by_role("alert")).to_contain_text("You are offline")
    page.context.set_offline(False)
    expect(page.locator(".offline")).to_be_empty()
    traveller.button("Add").tap()
    expect(traveller.row("Lunch")).to_be_visible()


def test_the_app_is_installable_and_an_upgrade_replaces_its_kept_files(visit, monkeypatch):
    page = visit(service_workers="allow").page
    page.goto("/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    kept = "caches.keys().then(names => names.filter(name => name.includes('.app.')))"
    [old] = page.evaluate(kept)

    monkeypatch.setitem(web._LIBRARY_FILES, "/static/leaflet", ("leaflet.css",))
    page.evaluate(
        """async () => {
          const replaced = new Promise((done, fail) => {
            navigator.serviceWorker.oncontrollerchange = done;
            setTimeout(fail, 60_000, new Error("No new worker took over"));
          });
          await (await navigator.serviceWorker.ready).update();
          await replaced;
        }"""
    )
    page.reload()
    [new] = page.evaluate(kept)
    assert new != old


def test_a_day_shows_its_forecast_with_the_source_and_a_wet_one_is_replanned_indoors(visit, cleanup, home):
    def only_weather(handler):
        return send(handler, forecast(wet=[7])) if handler.path.startswith("/v1/forecast") else send(handler, {}, 404)

    sources = cleanup.enter_context(serving_sources(only_weather))
    traveller = visit(cleanup.enter_context(serving(home, tiles_url=sources + "/tile", **everything_at(sources))))
    traveller.create(start_date="2026-12-07", end_date="2026-12-09")
    traveller.open_trip()
    wet_day = traveller.day(2)
    expect(wet_day.locator(".weather")).to_contain_text(re.compile("Rain, 8 to 13 °C.*Public holiday"))
    expect(wet_day.get_by_role("link", name="Open-Meteo")).to_have_attribute("href", "https://open-meteo.com/")
    traveller.button("Replan indoors").click()
    expect(wet_day.locator(".segment").first).to_be_visible()
    expect(traveller.button("Replan indoors")).to_have_count(0)
