from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from trip_designer.geo import Point, distance_km


@pytest.fixture
def dinner(traveller):
    traveller.create(budget="500 EUR")
    traveller.call("add_activity", name="Dinner", day=1, cost=90, notes="By the window")
    traveller.open_trip()
    return traveller.row("Dinner")


def test_a_dragged_segment_keeps_its_time_and_can_be_undone(traveller, dinner):
    dinner.locator(".segment-card").drag_to(traveller.day(3))
    expect(traveller.day(3).locator(".changed")).to_contain_text("Dinner")
    assert traveller.schedule() == [("Dinner", "2027-01-10T19:30")]

    traveller.button("Undo").click()
    expect(traveller.day(1)).to_contain_text("Dinner")

    dinner.locator(".segment-card").drag_to(traveller.button("Fri 15 Jan, Day 8"))
    expect(traveller.day(8)).to_contain_text("Dinner")


def test_an_edit_changes_only_its_fields_and_cannot_empty_one_that_is_needed(traveller, dinner):
    traveller.button("Edit Dinner").click()
    traveller.fill_in(time="", notes="")
    traveller.button("Save").click()
    expect(dinner.get_by_label("Time")).to_be_focused()
    traveller.fill_in(time="20:00")
    traveller.button("Save").click()
    expect(dinner.locator("time")).to_have_text(["20:00", "21:30"])
    [segment] = traveller.saved()["segments"]
    assert (segment["cost"]["amount"], segment["notes"]) == ("90.00", None)


def test_a_picked_time_is_exact_however_odd_for_a_dinner(traveller, dinner):
    for time in ("07:30", "10:30", "12:15", "00:15", "23:45"):
        traveller.button("Edit Dinner").click()
        traveller.fill_in(time=time)
        traveller.button("Save").click()
        expect(dinner.locator("time").first).to_have_text(time)
        assert traveller.schedule() == [("Dinner", f"2027-01-08T{time}")]


def test_a_refused_drag_shows_at_its_segment(traveller):
    traveller.create()
    traveller.call("add_hotel", name="Guesthouse")
    traveller.open_trip()
    traveller.row("Guesthouse").locator(".segment-card").drag_to(traveller.day(2))
    expect(traveller.row("Guesthouse").get_by_role("alert")).to_contain_text("extend the trip")


def test_a_hotel_spans_its_nights_and_the_budget_spreads_it_over_them(traveller, dinner):
    page = traveller.page
    traveller.button("Add to Day 1, Fri 8 Jan").click()
    page.get_by_role("radio", name="Hotel").check()
    traveller.fill_in(name="Guesthouse", check_out="2027-01-11", cost="300")
    traveller.button("Add").click()

    expect(page.locator(".stay-span")).to_have_text("Guesthouse · 3 nights")
    expect(traveller.day(3)).to_contain_text("night 3 of 3")
    expect(traveller.day(4)).to_contain_text("11:00Check out of Guesthouse")
    expect(traveller.day(4)).to_contain_text("Find a bed in Lisbon")
    expect(page.locator(".kinds dd")).to_have_text(["€300", "€0", "€90"])
    expect(page.locator(".day-total")).to_have_text(["€190", "€100", "€100", *[""] * 5])


def test_shortening_the_trip_asks_before_dropping_and_deleting_asks_twice(traveller, dinner):
    traveller.button("Edit trip").click()
    traveller.fill_in(start_date="2027-01-09")
    traveller.button("Save").click()
    traveller.button("Remove it and change the dates").click()
    expect(traveller.page.locator(".day")).to_have_count(7)

    for label in ("Edit trip", "Delete trip", "Delete for good"):
        traveller.button(label).click()
    expect(traveller.page.get_by_role("heading", name="Where to next?")).to_be_visible()
    traveller.page.go_back()
    expect(traveller.page.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_the_map_numbers_each_days_stops_and_is_linked_to_the_timeline(traveller):
    page = traveller.page
    traveller.create()
    for name, day in (("Lisbon Cathedral", 1), ("Lisbon Oceanarium", 1), ("Belém Tower", 7)):
        traveller.call("add_activity", name=name, day=day)
    traveller.open_trip()
    expect(page.locator(".pin")).to_have_text(["1Lisbon Cathedral", "2Lisbon Oceanarium", "1Belém Tower"])

    page.locator(".pin-head").last.click()
    expect(traveller.row("Belém Tower")).to_be_in_viewport()
    traveller.button("Stop 2: show Lisbon Oceanarium on the map").click()
    expect(page.locator(".pin.located")).to_contain_text("Lisbon Oceanarium")
    expect(page.locator(".pin")).to_have_count(2)
    expect(page.locator(".route")).to_be_visible()
    expect(traveller.button("Fri 8 Jan, Day 1")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Days on the map").select_option(label="All days")
    expect(page.locator(".pin")).to_have_count(3)


def test_the_map_shows_its_stops_when_a_trip_is_opened_a_second_time(traveller):
    page = traveller.page
    traveller.create()
    traveller.call("add_activity", name="Lisbon Cathedral", day=1)
    traveller.open_trip()
    expect(page.locator(".pin-head")).to_be_in_viewport()
    page.get_by_role("link", name="Trips", exact=True).click()
    expect(page.locator(".trips a").first).to_be_visible()
    page.go_back()
    expect(page.locator(".pin-head")).to_be_in_viewport()


def test_a_pin_that_would_cover_another_shrinks_until_there_is_room(traveller):
    page = traveller.page
    traveller.create()
    for name, day in (("Lisbon Cathedral", 1), ("São Jorge Castle", 1), ("Pena Palace", 2)):
        traveller.call("add_activity", name=name, day=day)
    traveller.open_trip()
    expect(page.locator(".pin.crowded")).to_have_text(["2São Jorge Castle"])
    page.get_by_label("Days on the map").select_option(label="Day 1 · Fri 8 Jan")
    expect(page.locator(".pin-name:visible")).to_have_text(["Lisbon Cathedral", "São Jorge Castle"])


def test_stops_say_how_far_apart_they_are_unless_a_journey_joins_them(traveller):
    traveller.create()
    for name, time in (("Lisbon Cathedral", "9am"), ("Lunch", "11am"), ("Belém Tower", "1pm"), ("Pena Palace", "5pm")):
        traveller.call("add_activity", name=name, day=1, time=time)
    traveller.call("add_transport", mode="train", day=1, time="3pm", destination="Sintra")
    traveller.open_trip()
    cathedral, tower, _ = (Point(stop["lat"], stop["lon"]) for stop in traveller.saved()["segments"] if stop["lat"])
    leg = traveller.page.locator(".leg")
    expect(leg.locator("span")).to_have_text([f"{distance_km(cathedral, tower):.1f} km from stop 1 to 2"])
    route = quote(f"{cathedral.lat},{cathedral.lon};{tower.lat},{tower.lon}")
    expect(leg.get_by_role("link")).to_have_attribute("href", f"https://www.openstreetmap.org/directions?route={route}")


@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "Pacific/Kiritimati"])
def test_times_and_dates_are_the_places_own_in_any_browser_zone(visit, zone):
    traveller = visit(timezone_id=zone)
    traveller.create()
    flight = {"origin": "JFK", "destination": "LIS", "time": "10:15pm", "arrival_time": "10:05am"}
    traveller.call("add_transport", mode="flight", day="2027-01-07", **flight)
    traveller.call("add_activity", name="Fado", day=3, time="11:30pm")
    traveller.open_trip()

    expect(traveller.day(0).locator(".times")).to_have_text("22:1510:05+1")
    expect(traveller.day(0)).to_contain_text("New York time → Lisbon time")
    expect(traveller.day(3).locator("h2")).to_have_text("Day 3 Sunday 10 Jan")
    expect(traveller.day(3).locator(".times")).to_have_text("23:3001:00+1")
    expect(traveller.page.locator(".cover")).to_contain_text("8–15 Jan 2027, 8 days")


def test_a_change_to_a_500_segment_trip_redraws_one_row(traveller):
    traveller.create(end_date="2027-02-26")
    for hour in range(1, 11):
        stops = [{"name": f"Stop {day}.{hour}", "day": day, "time": f"{hour}pm"} for day in range(1, 51)]
        batch = [{"name": "add_activity", "arguments": stop | {"duration_minutes": 30}} for stop in stops]
        traveller.http.post(f"/api/tool-calls?trip_id={traveller.trip_id}", json={"calls": batch}).raise_for_status()
    traveller.open_trip()
    rows = traveller.page.locator(".segment")
    rows.evaluate_all("rows => rows.forEach(row => row.classList.add('seen'))")
    traveller.say("Add breakfast on Day 40")
    expect(rows).to_have_count(501)
    expect(traveller.page.locator(".segment:not(.seen)")).to_be_in_viewport()


def test_paper_gets_every_day_the_budget_and_the_lists_without_the_controls(visit):
    traveller = visit(viewport={"width": 700, "height": 500})
    page = traveller.page
    traveller.create()
    traveller.call("add_to_list", list="packing", items=["Sunscreen"])
    traveller.open_trip()
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator(".sheet:visible > h2")).to_have_text(["Budget", "Packing"])
    expect(page.locator(".button:visible, .icon-button:visible")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollHeight") > traveller.day(8).bounding_box()["y"] > 500
    expect(page.locator("html")).to_have_css("color-scheme", "light")
