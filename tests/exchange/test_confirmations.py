"""Each sample in `confirmations/` is a title, a line for each thing that it should give, and its text.

An expected line is `= kind | words of the name | start | end | reference | cost | place`, or `= todo | due`. A `*`
matches anything and a `-` nothing. A journey's place is `origin > destination`. The trip is ten days in Lisbon,
unless a last line `= trip | destination | first day | last day` names another.
"""

import json
import re
from email.message import EmailMessage
from pathlib import Path

import pytest

from tests.support.files import imported
from tests.support.product import running

JANUARY = {"destination": "Lisbon", "start_date": "2027-01-07", "end_date": "2027-01-16", "travelers": 2}


def samples():
    for file in sorted((Path(__file__).parent / "confirmations").glob("*.txt")):
        for sample in re.split(r"(?m)^=== ", file.read_text(encoding="utf-8"))[1:]:
            title, *lines = sample.split("\n")
            count = next(at for at, line in enumerate(lines) if not line.startswith("= "))
            expected = [[cell.strip() for cell in line[2:].split(" | ")] for line in lines[:count]]
            trip = dict(zip(JANUARY, expected.pop()[1:], strict=False)) if expected[-1][0] == "trip" else {}
            yield pytest.param("\n".join(lines[count:]), JANUARY | trip, expected, id=title)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with running(home=tmp_path_factory.mktemp("home"), live_sources=False) as product:
        yield product


@pytest.fixture
def lisbon(app):
    app.create(JANUARY)
    return app


def facts_of(trip):
    for segment in trip["segments"]:
        start, end = (f"{segment[end][5:10]} {segment[end][11:16]}{segment[end][19:22]}" for end in ("start", "end"))
        cost = " ".join(segment["cost"].values()) if segment["cost"] else "-"
        place = f"{segment['origin']} > {segment['destination']}" if segment["mode"] else segment["location"]
        yield [
            segment["mode"] or segment["kind"],
            segment["name"],
            start,
            end,
            segment["confirmation"] or "-",
            cost,
            place,
        ]
    yield from (["todo", item["due"][5:]] for item in trip["lists"])


def as_expected(found, expected):
    """The found facts, with the expected words in place of each name or place that holds them."""
    for at, (fact, wanted) in enumerate(zip(found, [*expected, "*"], strict=False)):
        is_worded = at in (1, 6) and re.search(
            ".*".join(map(re.escape, wanted.split(" > "))), fact or "", re.IGNORECASE
        )
        if at < len(expected):
            yield wanted if wanted == "*" or is_worded else fact


@pytest.mark.parametrize(("text", "trip", "expected"), list(samples()))
def test_a_confirmation_is_read_whole_and_without_doubt(app, text, trip, expected):
    app.create(trip)
    result = imported(app, text, preview=True)
    found = list(facts_of(result["trip"]))
    found[: len(expected)] = map(list, map(as_expected, found, expected))
    doubts = [doubt for row in result["rows"] for doubt in row["guesses"]]
    assert (found, doubts, result["skipped"]) == (expected, [], [])


def test_an_unknown_port_is_a_guess_when_the_journey_starts_in_another_zone(lisbon):
    text = "Your ferry is booked. Reference: 60417752\nFrom: Barcelona\nTo: Hook of Quex\n"
    [row] = imported(lisbon, f"{text}Departs: 8 Jan 2027 09:00\nArrives: 8 Jan 2027 17:00", preview=True)["rows"]
    assert row["guesses"] == ["Hook of Quex is not a place that I know, so its time zone is a guess."]


@pytest.mark.parametrize(
    ("small_print", "spent", "is_a_guess"),
    [
        ("Breakfast costs €14 per person. Parking is €20 a night.", "0.00", False),
        ("Price: €95.00 × 2", "190.00", False),
        ("Gift cards make a great present at €50.", "50.00", True),
        ("Total: €240\n\nFly on to Madeira, for a total of €899!", "240.00", True),
    ],
)
def test_the_price_of_something_else_is_left_out_or_marked(lisbon, small_print, spent, is_a_guess):
    text = "Your stay at Hotel Brisa is confirmed. Reference HB-7781\nCheck-in: 8 Jan 2027\nCheck-out: 10 Jan 2027\n"
    result = imported(lisbon, text + small_print, preview=True)
    assert (result["trip"]["spent"], bool(result["rows"][0]["guesses"])) == (spent, is_a_guess)


STAY = "Your stay at Hotel Brisa is confirmed.\nReference: HB-7781\nCheck-in: 8 Jan 2027\nCheck-out: 10 Jan 2027\n"


@pytest.mark.parametrize(
    ("more", "doubt"),
    [
        ("We have also kept the room for 14 January.", "14 January"),
        ("Reference: HB-7790", "HB-7790"),
        ("Total: €240\nTotal: €180", "several totals"),
        ("Price: €240\nTotal: €60", "€240"),
    ],
)
def test_what_the_reading_leaves_unused_is_a_guess(lisbon, more, doubt):
    [row] = imported(lisbon, STAY + more, preview=True)["rows"]
    assert doubt in " ".join(row["guesses"])


def test_a_door_code_and_requests_are_kept_in_the_notes(lisbon):
    text = f"{STAY}PIN code: 5521\nThe door code is 7741#.\nSpecial requests: a quiet room"
    [stay] = imported(lisbon, text, preview=True)["trip"]["segments"]
    assert stay["notes"] == "PIN code: 5521\ndoor code is 7741#\nSpecial requests: a quiet room"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Booking ID\tProperty\tArrival\tDeparture\nAL-20931\tCasa Giesta\t09/01/2027\t13/01/2027", "Casa Giesta"),
        ("Table for 2 at Salga\nSat 9 Jan 2027 · 8:30 pm\nName: Ines Varga\nGuests: 2", "Dinner at Salga"),
    ],
)
def test_a_booking_is_not_taken_for_a_sheet_or_a_plan(lisbon, text, name):
    assert [row["name"] for row in imported(lisbon, text, preview=True)["rows"]] == [name]


@pytest.mark.parametrize(
    "more",
    [
        "Peak bookings cancelled with less than 28 days' notice forfeit the deposit.",
        "\nIl giorno 27 nov 2026, alle ore 21:05, Ann ha scritto:\n> Have you a room on 12 January or 14 January?",
        "8 Jan 2027 - 9 Jan 2027   €120\n9 Jan 2027 - 10 Jan 2027   €140\nTotal: €260",
    ],
)
def test_terms_rates_and_a_quoted_request_leave_a_stay_as_it_is(lisbon, more):
    result = imported(lisbon, STAY + more, preview=True)
    [stay] = result["trip"]["segments"]
    assert (stay["start"][:10], stay["end"][:10], result["rows"][0]["guesses"]) == ("2027-01-08", "2027-01-10", [])


def test_a_label_on_a_page_may_touch_its_value(lisbon):
    facts = {"TICKET CODE": "MZ8K3V", "TRAIN": "131", "DATE": "9 JAN 2027", "FROM": "Lisbon", "DEPARTS": "09:30"}
    facts |= {"TO": "Porto", "ARRIVES": "12:48"}
    page = "".join(f"<div><span>{label}</span>{value}</div>" for label, value in facts.items())
    [train] = imported(lisbon, f"<html><h1>Your train ticket</h1>{page}</html>", preview=True)["trip"]["segments"]
    assert (train["origin"], train["destination"], train["end"][11:16]) == ("Lisbon", "Porto", "12:48")


def test_a_total_that_the_markup_lacks_is_read_from_the_page(lisbon):
    event = {"@type": "Event", "name": "Sunset Jazz", "startDate": "2027-01-09T17:30:00+00:00"}
    markup = json.dumps({"@type": "EventReservation", "reservationNumber": "TK8812", "reservationFor": event})
    page = f'<html><script type="application/ld+json">{markup}</script><p>Order total: €58.00</p></html>'
    assert imported(lisbon, page, preview=True)["trip"]["spent"] == "58.00"


RIDE = "Your private transfer is booked. Reference: YW5T8N\nPick-up time: 8 Jan 2027 09:00\nFrom: Hotel Brisa\n"


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        (f"{RIDE}To: Comfort sedan", "Comfort sedan is no place, so the places and the time may be mixed up."),
        (f"{RIDE}To: Hotel Brisa", "It starts and ends at the same place."),
        (STAY.replace("Hotel Brisa", "Kadare 7"), "The name is a guess."),
        (
            f"{STAY}5 January 2027 is the cut-off for cancelling at no charge.",
            "5 January may be the last day to cancel.",
        ),
    ],
)
def test_a_weak_reading_is_a_guess(lisbon, text, guess):
    [row] = imported(lisbon, text, preview=True)["rows"]
    assert guess in row["guesses"]


def test_a_mail_takes_the_last_day_to_cancel_from_the_version_that_reads_worse(lisbon):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "desk@brisa.example", "Your booking"
    mail.set_content(STAY)
    terms = "Free cancellation until 5 January 2027.\nThe pool reopens on 14 January 2027."
    mail.add_alternative(f"<pre>{STAY}{terms}</pre>", subtype="html")
    params = {"filename": "stay.eml", "trip_id": lisbon.trip_id, "preview": True}
    result = lisbon.http.post("/api/import", params=params, content=mail.as_bytes()).json()
    assert [todo["due"] for todo in result["trip"]["lists"]] == ["2027-01-05"]
