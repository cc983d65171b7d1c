import csv
import json
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from io import StringIO

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from icalendar import Calendar

from tests.support.files import SAMPLES, exported, imported, refusal
from tests.support.product import LISBON
from trip_designer.exchange.exports import export
from trip_designer.exchange.items import as_name
from trip_designer.geo import Point
from trip_designer.tools.importing import Upload, import_file
from trip_designer.trip.moment import Moment
from trip_designer.trip.money import Cost, Money, Rate
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

ZONES = st.sampled_from(["Europe/Lisbon", "Asia/Kolkata", "Pacific/Auckland", "America/Los_Angeles", "UTC"])
AWKWARD = ["=SUM(A1)", "-", "NA", "'=1", "a;b,c", "C:\\new", 'say "hi"', "Cancelled: or not", "Total", "é" * 90, "a```"]
NAMES = (st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=30)).map(as_name).filter(bool)
COSTS = st.builds(
    Cost,
    price=st.builds(Money.of, st.decimals(0, 10**6, places=3), st.sampled_from(["EUR", "JPY", "KWD"])),
    people=st.none() | st.integers(1, 9),
    rate=st.none() | st.just(Rate(value=Decimal("0.0061"))),
)
EMPTY = Trip(
    id="t", title="Autumn", destination="Nowhere", timezone="UTC", currency="EUR", budget=Decimal("10.00"),
    start_date=date(2027, 10, 28), end_date=date(2027, 11, 10),
)  # fmt: skip
REPEATED_HOUR = Moment.of(datetime(2027, 10, 31, 1, 30, tzinfo=UTC), "Europe/Lisbon")
IN_THE_REPEATED_HOUR = EMPTY.adding(
    Segment(kind="activity", name="Late", start=REPEATED_HOUR, end=REPEATED_HOUR.plus(timedelta(minutes=10)))
)[0]


@st.composite
def segments(draw):
    kind = draw(st.sampled_from(["activity", "hotel", "transport"]))
    start = Moment.of(datetime(2027, 10, 30, tzinfo=UTC) + timedelta(minutes=draw(st.integers(0, 9000))), draw(ZONES))
    length = timedelta(days=2 * (kind == "hotel"), minutes=draw(st.integers(1, 900)))
    return Segment(
        kind=kind,
        name=draw(NAMES),
        start=start,
        end=start.plus(length, draw(ZONES) if kind == "transport" else None),
        mode="flight" if kind == "transport" else None,
        status=draw(st.sampled_from(["planned", "booked"])),
        cost=draw(st.none() | COSTS),
        notes=draw(st.sampled_from([None, "one\ntwo; three", "@home", "a\n```\n<b>c</b>"])),
        point=draw(st.sampled_from([None, Point(38.71, -9.14)])),
    )


TRIPS = st.lists(segments(), min_size=1, max_size=5, unique_by=lambda s: s.name.casefold()).map(
    lambda drawn: EMPTY.adding(*drawn)[0]
)
one_product = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow], max_examples=30
)


def round_trip(product, trip, format_name):
    outcome = import_file(product.services.executor, Upload(export(trip, format_name).content, "trip"))
    return product.services.kit.trips.get("local", outcome.trip.id)


def essentials(trip):
    return sorted(
        (s.name, s.kind, s.status, s.start.instant, s.end.instant, str(s.total), s.notes) for s in trip.segments
    )


@one_product
@given(trip=TRIPS)
@example(trip=IN_THE_REPEATED_HOUR)
@example(trip=EMPTY)
def test_json_restores_the_whole_trip_exactly(product, trip):
    assert round_trip(product, trip, "json").but(id=trip.id, revision=0).model_dump() == trip.model_dump()


@pytest.mark.parametrize("format_name", ["ics", "csv"])
@one_product
@given(trip=TRIPS)
@example(trip=IN_THE_REPEATED_HOUR)
def test_calendars_and_sheets_keep_names_and_instants(product, format_name, trip):
    assert essentials(round_trip(product, trip, format_name)) == essentials(trip)


def test_a_name_stays_one_field_in_a_calendar_and_text_in_a_spreadsheet():
    name = "=cmd; a,b\nEND:VEVENT\nBEGIN:VEVENT"
    trip = IN_THE_REPEATED_HOUR.replacing(IN_THE_REPEATED_HOUR.segments[0].but(name=name, notes="+1", location="@x"))
    [event] = Calendar.from_ical(export(trip, "ics").content).events
    assert (event["SUMMARY"], event.start) == (name, REPEATED_HOUR.instant)
    [row] = csv.DictReader(StringIO(export(trip, "csv").content.decode("utf-8-sig")))
    assert (row["Name"], row["Notes"], row["Location"]) == (f"'{name}", "'+1", "'@x")


def test_an_all_day_event_ends_on_the_next_date_and_keeps_its_uid_when_moved(product):
    product.create(LISBON)
    product.call("add_activity", name="Beach", day=3, all_day=True)
    [before] = Calendar.from_ical(exported(product, "ics")).events
    product.call("update_segment", segment="s1", day=4)
    [after] = Calendar.from_ical(exported(product, "ics")).events
    assert (before.start, before.end) == (date(2027, 1, 10), date(2027, 1, 11))
    assert (after["UID"], after["SEQUENCE"]) == (before["UID"], before["SEQUENCE"] + 1)


@pytest.mark.parametrize("format_name", ["ics", "csv", "json"])
def test_a_trips_own_export_adds_nothing_to_it(product, format_name):
    product.create(LISBON)
    product.call("add_activity", name="Beach", day=3, all_day=True)
    product.call("add_hotel", name="Casa", cost_per_night=90)
    product.call("add_transport", mode="flight", day=1, origin="JFK", destination="LIS", time="06:00")
    result = imported(product, exported(product, format_name))
    assert (result["imported"], len(result["skipped"])) == (0, 3)


def test_markdown_and_geojson_show_what_is_known_and_no_more(product):
    imported(product, (SAMPLES / "bookings.ics").read_bytes())
    product.call("add_activity", name="<b>*Fado*</b>", day="12 Jan")
    assert r"- **\<b\>\*Fado\*\</b\>**: 09:00" in exported(product, "md").decode()
    flight, *others = (feature["geometry"] for feature in json.loads(exported(product, "geojson"))["features"])
    assert ([round(degrees) for degrees in flight["coordinates"][1]], others) == ([-9, 39], [None] * 3)


def test_an_export_is_a_download_in_a_known_format(product):
    url = f"/api/trips/{product.create(LISBON)['id']}/export?format="
    assert product.http.get(url + "ics").headers["content-disposition"] == 'attachment; filename="trip-to-lisbon.ics"'
    assert "geojson" in product.http.get(url + "pdf").json()["error"]["message"]


def test_a_file_written_in_version_1_is_still_read(product):
    trip = imported(product, (SAMPLES / "version-1.json").read_bytes())["trip"]
    assert (trip["destination"], len(trip["segments"]), trip["spent"]) == ("Lisbon", 5, "1477.54")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 3', "Upgrade"),
        ('"zone": "Europe/Lisbon"', '"zone": "../../x"', "zone"),
        ('"currency": "USD"', '"currency": "ZZZ"', "currency"),
        ('"id": "s2"', '"id": "s1"', "id of its own"),
        ('"16.00"', '"1e999"', "amount"),
        ('"travelers": 1', '"travelers": 0', "travellers"),
        ('"end_date": "2027-01-15"', '"end_date": "2027-01-12"', "Day 8"),
        ("Tile museum", "\\ud800", "name"),
    ],
)
def test_an_edited_json_file_is_not_trusted(product, old, new, cause):
    content = (SAMPLES / "version-1.json").read_text(encoding="utf-8").replace(old, new)
    assert cause in refusal(product, content)["message"]
    assert product.http.get("/api/trips").json()["trips"] == []


def test_an_exported_event_that_was_edited_elsewhere_changes_its_segment(product):
    product.create(LISBON)
    product.call("add_activity", name="Tour", day=3, time="10:00")
    imported(
        product, exported(product, "ics").replace(b"20270110T", b"20270111T").replace(b"SEQUENCE:2", b"SEQUENCE:3")
    )
    assert product.schedule() == [("Tour", "2027-01-11T10:00")]


def test_a_spreadsheet_adds_up_to_the_trips_total_and_brings_its_rates_back(product):
    product.create()
    product.call("add_activity", name="Fort", day=1, cost="₹4,000")
    product.call("add_activity", name="Tour", day=2, cost="€50", rate=90)
    sheet = exported(product, "csv")
    assert sum(Decimal(row["Converted cost"]) for row in csv.DictReader(StringIO(sheet.decode()))) == 8500
    product.create()
    assert imported(product, sheet)["trip"]["spent"] == "8500.00"
    product.create(currency="USD")
    assert Decimal(imported(product, sheet)["trip"]["spent"]) < 200
