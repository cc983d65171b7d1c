from datetime import date, datetime, timedelta
from io import BytesIO, StringIO
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from dateutil.tz import datetime_exists, tzical

from tests.support.files import SAMPLES, calendar, event, imported, post_file, reasons, refusal
from tests.support.product import LISBON
from trip_designer.exchange.calendars.repeats import Repeats
from trip_designer.exchange.calendars.zone_rules import zone_definition
from trip_designer.exchange.items import Item
from trip_designer.exchange.recognising import recognised
from trip_designer.phrases.days import DateSpan

BOOKINGS = (SAMPLES / "bookings.ics").read_bytes()
UID = "UID:tour-2027@example.com"
TOUR = (UID, "SUMMARY:Tour", "DTSTART:20270110T100000")


def test_a_calendar_makes_a_trip_with_each_end_in_its_own_zone(product):
    trip = imported(product, BOOKINGS)["trip"]
    assert (trip["destination"], trip["currency"], trip["end_date"]) == ("Lisbon", "EUR", "2027-01-15")
    assert [(s["kind"], s["start"], s["end"], s["confirmation"]) for s in trip["segments"]] == [
        ("transport", "2027-01-07T20:30:00-05:00", "2027-01-08T08:15:00+00:00", "QX7P2M"),
        ("hotel", "2027-01-08T15:00:00+00:00", "2027-01-15T11:00:00+00:00", None),
        ("activity", "2027-01-10T19:30:00+00:00", "2027-01-10T21:30:00+00:00", None),
    ]


@pytest.mark.parametrize("into_a_trip", [True, False])
def test_an_import_is_one_revision_that_undo_takes_back(product, into_a_trip):
    if into_a_trip:
        product.create(LISBON)
    assert imported(product, BOOKINGS)["trip"]["revision"] == 2
    assert product.call("undo")["trip"]["segments"] == []


def test_the_same_file_again_adds_nothing_and_keeps_the_travellers_edits(product):
    imported(product, BOOKINGS)
    edited = product.call("update_segment", segment="dinner", day="12 Jan")["trip"]
    again = imported(product, BOOKINGS)
    assert (again["imported"], len(again["skipped"]), again["trip"]) == (0, 3, edited)


def test_a_later_version_of_an_event_changes_it_and_a_cancellation_removes_it(product):
    product.create(LISBON)
    imported(product, calendar(event(*TOUR)))
    product.call("update_segment", segment="s1", cost=40)
    [moved] = imported(product, calendar(event(UID, "SEQUENCE:1", "SUMMARY:Tour", "DTSTART:20270111T120000")))["trip"][
        "segments"
    ]
    assert (moved["id"], moved["start"][:16], moved["cost"]["amount"]) == ("s1", "2027-01-11T12:00", "40.00")
    assert reasons(imported(product, calendar(event(*TOUR)))) == ["The trip has a later version of it."]
    cancelled = imported(product, calendar("METHOD:CANCEL", event(UID, "SEQUENCE:2")))
    assert ([change["action"] for change in cancelled["changes"]], product.schedule()) == (["removed"], [])


def test_events_that_only_share_a_uid_are_all_kept(product):
    product.create(LISBON)
    legs = [event("UID:1", f"SUMMARY:Leg {day}", f"DTSTART:202701{day}T100000") for day in (10, 11, 12)]
    imported(product, calendar(*legs[:2]))
    imported(product, calendar(legs[2]))
    assert [name for name, _ in product.schedule()] == ["Leg 10", "Leg 11", "Leg 12"]


def test_every_item_is_imported_or_listed_with_its_reason(product):
    product.create(LISBON)
    faults = {
        "no Day 13": "DTSTART:20270120T100000",
        "not a date": "DTSTART:20271340T100000",
        "no start": "LOCATION:Here",
        "Mars/Olympus": "DTSTART;TZID=Mars/Olympus:20270110T100000",
        "cancelled": "DTSTART:20270110T100000\r\nSTATUS:CANCELLED",
        "end before": "DTSTART:20270110T100000\r\nDTEND:20270110T090000",
        "years": "DTSTART:00010101T000000Z",
        "once a day": "DTSTART:20270110T100000\r\nRRULE:FREQ=SECONDLY",
    }
    result = imported(product, calendar(event(*TOUR), *(event("SUMMARY:Odd", lines) for lines in faults.values())))
    assert result["imported"] == 1
    assert all(cause in reason for cause, reason in zip(faults, reasons(result), strict=True)), reasons(result)


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        ("Tokyo Standard Time", "10:00:00+09:00"),
        ("/example.org/2020_1/America/New_York", "10:00:00-05:00"),
        ('"(GMT+01:00) Amsterdam, Berlin, Bern"', "10:00:00+01:00"),
        ("UTC-07:00", "10:00:00-07:00"),
        ("tzone://Microsoft/Utc", "10:00:00+00:00"),
        ("UTC", "10:00:00+00:00"),
    ],
)
def test_zones_are_known_by_the_names_that_calendars_give_them(product, zone, start):
    result = imported(product, calendar(event("SUMMARY:Call", f"DTSTART;TZID={zone}:20270110T100000")))
    assert result["trip"]["segments"][0]["start"] == f"2027-01-10T{start}"


def test_a_floating_time_is_where_the_traveller_is_by_then(product):
    product.create(LISBON)
    flight = event("SUMMARY:LIS → MAD", "DTSTART:20270109T100000", "DTEND:20270109T122000")
    segments = imported(product, calendar(event(*TOUR), flight))["trip"]["segments"]
    assert (segments[0]["duration_minutes"], segments[1]["start"]) == (80, "2027-01-10T10:00:00+01:00")


def test_repeats_fill_the_trips_days_but_for_their_exceptions(product):
    product.create(LISBON)
    series = (UID, "SUMMARY:Yoga", "DTSTART:20100104T070000", "EXDATE:20270111T070000")
    moved = event(UID, "SUMMARY:Yoga", "RECURRENCE-ID:20270113T070000", "DTSTART:20270113T180000")
    imported(product, calendar(event(*series, "RRULE:FREQ=WEEKLY;BYDAY=MO,WE,FR"), moved))
    assert [start for _, start in product.schedule()] == ["2027-01-08T07:00", "2027-01-13T18:00", "2027-01-15T07:00"]
    imported(product, calendar(event(*series, "SEQUENCE:1", "RRULE:FREQ=WEEKLY;BYDAY=TU")))
    assert product.schedule() == [("Yoga", "2027-01-12T07:00")]


def test_an_endless_repeat_cannot_make_a_trip(product):
    assert "repeats without end" in refusal(product, calendar(event(*TOUR, "RRULE:FREQ=DAILY")))["message"]
    assert product.http.get("/api/trips").json()["trips"] == []


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=DAILY;INTERVAL=3;COUNT=400",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,FR;WKST=SU",
        "FREQ=WEEKLY;INTERVAL=3;BYDAY=MO,FR,SU;UNTIL=20270604T090000",
        "FREQ=MONTHLY",
        "FREQ=MONTHLY;INTERVAL=2;BYDAY=-1FR",
        "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
        "FREQ=YEARLY;BYMONTH=1,7;BYMONTHDAY=31",
        "FREQ=YEARLY",
    ],
)
def test_repeats_agree_with_dateutil(rule):
    start, year = datetime(2025, 1, 31, 10), DateSpan(date(2027, 1, 1), date(2027, 12, 31))
    expected = rrulestr(rule, dtstart=start).between(datetime(2027, 1, 1), datetime(2028, 1, 1))
    assert Repeats("f", year).days(rule, start) == [when.date() for when in expected] != []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Flight to Tokyo (NH 212)", ("flight", None, "Tokyo")),
        ("BA117 LHR-JFK", ("flight", "LHR", "JFK")),
        ("Flight: Pune to Delhi", ("flight", "Pune", "Delhi")),
        ("Train 5186 Nîmes - Lyon", ("train", "Nîmes", "Lyon")),
        ("Bus to Sintra from Lisbon", ("bus", "Lisbon", "Sintra")),
        ("LH 1166 Frankfurt - Lisbon", ("flight", "Frankfurt", "Lisbon")),
        ("Newark (EWR) to Lisbon (LIS)", ("flight", "Newark (EWR)", "Lisbon (LIS)")),
        ("Your trip to Lisbon - Flight TP1351", ("flight", None, "Lisbon")),
        ("✈️ Lisbon - Porto", ("flight", "Lisbon", "Porto")),
        ("Flight home", ("flight", None, "home")),
        ("ICE 1007 Berlin → München", ("train", "Berlin", "München")),
        ("Train 171 Regional - New York to Washington", ("train", "New York", "Washington")),
        ("Check in for flight BA502", (None, None, None)),
        ("CEO - CFO sync", (None, None, None)),
        ("EU 2027 Summit - Brussels", (None, None, None)),
        ("Wine flight", (None, None, None)),
        ("Train museum", (None, None, None)),
        ("Bus tour - old town", (None, None, None)),
        ("Boat trip to the caves", (None, None, None)),
        ("Walk from Alfama to Baixa", (None, None, None)),
        ("Dinner at Hotel Avenida", (None, None, None)),
    ],
)
def test_only_what_goes_somewhere_is_a_journey(name, expected):
    item = recognised(Item(name=name, start=datetime(2027, 1, 10, 19), end=datetime(2027, 1, 10, 21)))
    assert (item.mode, item.origin, item.destination) == expected
    assert item.kind == ("transport" if expected[0] else "activity")


@pytest.mark.parametrize(
    ("name", "days", "kind"),
    [("Hotel Mundial", 1, "hotel"), ("Marriott Lisbon", 3, "hotel"), ("Conference at Hotel Mundial", 3, "activity")],
)
def test_an_all_day_event_is_a_stay_when_it_is_named_for_the_hotel(name, days, kind):
    assert recognised(Item(name=name, start=date(2027, 1, 8), end=date(2027, 1, 8 + days), all_day=True)).kind == kind


def test_a_check_in_and_its_check_out_are_one_stay(product):
    ends = {"Check-in": "20270108T140000Z", "Check-out": "20270111T100000Z"}
    content = calendar(*(event(f"SUMMARY:{end}: Casa", f"DTSTART:{when}") for end, when in ends.items()))
    [stay] = imported(product, content)["trip"]["segments"]
    assert (stay["name"], stay["nights"], stay["end"][:16]) == ("Casa", 3, "2027-01-11T10:00")
    assert imported(product, content)["imported"] == 0


def test_a_new_trips_places_are_the_namesakes_near_it(product):
    stay = event("SUMMARY:Stay at Casa", "LOCATION:Lisbon", "DTSTART:20270108", "DTEND:20270112")
    tram = event("SUMMARY:Tram 28 to Graça", "DTSTART:20270109T100000Z", "DTEND:20270109T103000Z")
    assert imported(product, calendar(stay, tram))["trip"]["segments"][1]["end_timezone"] == "Europe/Lisbon"


@pytest.mark.parametrize(
    "line",
    [
        r"DESCRIPTION:Café\nmap (https://example.com)",
        'DESCRIPTION:<b>Caf&eacute;</b><br><a href="https://example.com">map</a>',
        "DESCRIPTION;ENCODING=QUOTED-PRINTABLE:Caf=C3=A9=0D=0Amap=\r\n (https://example.com)",
    ],
)
def test_a_description_becomes_plain_notes(product, line):
    [tour] = imported(product, calendar(event(*TOUR, line)))["trip"]["segments"]
    assert tour["notes"] == "Café\nmap (https://example.com)"


def test_real_calendars_give_their_segments_or_the_cause(product, outside_data):
    expected = {
        "2207678": "repeats without end",
        "apple": ("activity", "2026-05-22T10:30:00+02:00", "2026-05-22T10:40:00+02:00"),
        "canceled": "cancelled",
        "full-day": ("activity", "2023-12-27T00:00:00+01:00", "2023-12-31T00:00:00+01:00"),
        "hotel": ("hotel", "2017-09-19T15:00:00+03:00", "2017-09-20T12:00:00+03:00"),
        "rentalcar": ("car", "2027-08-05T16:00:00-07:00", "2027-08-06T20:00:00-07:00"),
        "train": ("train", "2017-09-29T18:26:00+02:00", "2017-09-29T19:52:00+02:00"),
        "copenhagen": ("train", "2022-07-26T13:17:00+02:00", "2022-07-27T00:52:00+02:00"),
        "praha": ("train", "2022-07-26T11:56:00+02:00", "2022-07-26T16:49:00+02:00"),
        "berlin": ("train", "2024-08-22T10:27:00+02:00", "2024-08-22T20:52:00+02:00"),
        "issue_165": ("activity", "2015-07-03T10:00:00+02:00", "2015-07-03T10:30:00+02:00"),
        "issue_836": ("activity", "2024-10-28T17:00:00-04:00", "2024-10-28T18:00:00-04:00"),
        "lufthansa": ("flight", "2026-12-01T14:13:00+01:00", "2026-12-02T09:14:00-05:00"),
        "nationalrail": ("train", "2023-02-20T12:40:00+00:00", "2023-02-20T17:32:00+00:00"),
        "same_start": ("activity", "2017-02-24T12:00:00-08:00", "2017-02-24T12:30:00-08:00"),
        "x_location": "repeats without end",
    }
    for name, outcome in expected.items():
        [path] = (outside_data / "calendars").glob(f"*{name}*")
        body = post_file(product, path.read_bytes()).json()
        if isinstance(outcome, str):
            assert outcome in body["error"]["message"]
        else:
            first = body["trip"]["segments"][0]
            assert (first["mode"] or first["kind"], first["start"], first["end"]) == outcome


def test_the_calendars_in_a_zip_file_are_all_read(product):
    with ZipFile(packed := BytesIO(), "w") as archive:
        archive.writestr("bookings.ics", BOOKINGS)
        archive.writestr("plans.ics", calendar(event(*TOUR)))
    assert imported(product, packed.getvalue())["imported"] == 4


DAILY_YOGA = event("UID:yoga@example.com", "SUMMARY:Yoga", "DTSTART:20270109T080000", "RRULE:FREQ=DAILY;COUNT=4")
LATER_FROM_THE_11TH = event(
    *("UID:yoga@example.com", "SUMMARY:Yoga", "SEQUENCE:1", "DTSTART:20270111T093000"),
    "RECURRENCE-ID;RANGE=THISANDFUTURE:20270111T080000",
)


@pytest.mark.parametrize("files", [[[DAILY_YOGA, LATER_FROM_THE_11TH]], [[DAILY_YOGA], [LATER_FROM_THE_11TH]]])
def test_a_change_to_this_and_future_repeats_moves_them_all(product, files):
    product.create(LISBON)
    for events in files:
        imported(product, calendar(*events))
    assert [start[8:] for _, start in product.schedule()] == ["09T08:00", "10T08:00", "11T09:30", "12T09:30"]


def test_a_cancelled_event_is_counted_as_removed(product):
    booked = event("UID:fado@example.com", "SUMMARY:Fado", "DTSTART:20270110T200000Z")
    imported(product, calendar(booked))
    result = imported(product, calendar("METHOD:CANCEL", booked))
    assert (result["added"], result["changed"], result["removed"]) == (0, 0, 1)


@pytest.mark.parametrize(
    "zone",
    ["Europe/Lisbon", "America/New_York", "Australia/Lord_Howe", "Asia/Tokyo", "Asia/Jerusalem", "Africa/Casablanca"],
)
def test_a_written_zone_keeps_the_real_ones_time_around_every_change(zone):
    written = zone_definition(zone, range(2026, 2029)).to_ical().decode()
    as_read, real = tzical(StringIO(written)).get(), ZoneInfo(zone)
    days = [datetime(2027, 1, 1) + timedelta(day) for day in range(365)]
    changes = [day for day in days if real.utcoffset(day) != real.utcoffset(day + timedelta(1))]
    times = [*days[::30], *(day + timedelta(minutes=30 * step) for day in changes for step in range(9))]
    existing = [time for time in times if datetime_exists(time, real)]
    assert [time.replace(tzinfo=as_read).utcoffset() for time in existing] == list(map(real.utcoffset, existing))
    assert "RDATE" not in written


def test_a_zone_is_written_as_yearly_rules_that_start_by_the_clock_before():
    written = zone_definition("Europe/Berlin", range(2026, 2029)).to_ical().decode()
    assert "DTSTART:20260329T020000\r\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3" in written
