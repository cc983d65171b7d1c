"""A later message with the same reference changes or cancels the booking."""

import pytest

from tests.support.files import imported, reasons
from tests.support.product import LISBON

FLIGHTS = """Booking reference: QX7P2M
Flight TP1351, Fri 8 Jan 2027: London (LHR) 08:15 - Lisbon (LIS) 10:50
Flight TP1364, Fri 15 Jan 2027: Lisbon (LIS) 18:40 - London (LHR) 21:25
Total: €400"""
STAY = """Your stay at Casa Azul is confirmed. Reference: HX-88231
Check-in: 8 January 2027
Check-out: 12 January 2027
Total: €540
Free cancellation until 5 January 2027."""
TABLE = "Your table at Sokol is confirmed for 5 people on Saturday 9 January 2027 at 20:00. Reference: SK-2291"
BOOKED = {
    "TP1351": "08T08:15 08T10:50 400.00",
    "Azul": "08T15:00 12T11:00 540.00",
    "Sokol": "09T20:00 09T21:30 None",
    "TP1364": "15T18:40 15T21:25 None",
}


@pytest.fixture
def booked(product):
    product.create(LISBON)
    for text in (FLIGHTS, STAY, TABLE):
        imported(product, text)
    return product


def bookings(trip):
    return {
        s["name"].split()[
            1 if s["mode"] else -1
        ]: f"{s['start'][8:16]} {s['end'][8:16]} {s['cost'] and s['cost']['amount']}"
        for s in trip["segments"]
    }


LATER_FLIGHT = {"TP1351": "08T09:30 08T12:05 400.00"}
NOTICES = [
    ("Your reservation SK-2291 has been moved to 21:00.", {"Sokol": "09T21:00 09T22:30 None"}),
    (
        "Your table at Sokol on 9 January at 20:00 has been moved to 10 January at 19:00. Ref: SK-2291",
        {"Sokol": "10T19:00 10T20:30 None"},
    ),
    ("Booking SK-2291: your time has changed from 8pm to 8:30pm.", {"Sokol": "09T20:30 09T22:00 None"}),
    (
        "Schedule change, booking QX7P2M. Flight TP1351 on 8 January now departs at 09:30 instead of 08:15.",
        LATER_FLIGHT,
    ),
    (
        "Your flight has changed\nBooking reference: QX7P2M\n\nOriginal flight\n"
        "TP1351 8 Jan 2027\nLHR 08:15 - LIS 10:50\n\n"
        "New flight\nTP1351 8 Jan 2027\nLHR 09:30 - LIS 12:05",
        LATER_FLIGHT,
    ),
    (
        "Time change for booking QX7P2M\nFlight: TP1351 London to Lisbon\nDate: 8 Jan 2027\n"
        "Previous departure: 08:15\nNew departure: 09:30\nPrevious arrival: 10:50\nNew arrival: 12:05",
        LATER_FLIGHT,
    ),
    (
        "Your booking QX7P2M was updated.\nFlight TP1351, 8 Jan\n\tWas\tNow\n"
        "Departs\t08:15\t09:30\nArrives\t10:50\t12:05",
        LATER_FLIGHT,
    ),
    (
        "Flight TP1364 has been cancelled and we have rebooked you. Booking: QX7P2M\n"
        "New flight: TP1366, 15 Jan 2027, Lisbon 20:00 - London 22:45",
        {"TP1364": None, "TP1366": "15T20:00 15T22:45 None"},
    ),
    (
        "Your booking has been modified.\nReference: HX-88231\nCheck-in: 8 Jan 2027\n"
        "Check-out: 13 Jan 2027 (was 12 Jan)\nNew total: €675",
        {"Azul": "08T15:00 13T11:00 675.00"},
    ),
    (
        "Good news: your stay (HX-88231) has been extended until 14 January. The new total is €810.",
        {"Azul": "08T15:00 14T11:00 810.00"},
    ),
    (
        "Your table has been moved to 21:00.\n\nOn 1 Dec 2026, Sokol <a@example.com> wrote:\n> " + TABLE,
        {"Sokol": "09T21:00 09T22:30 None"},
    ),
    ("Your reservation SK-2291 has been cancelled. We hope to see you soon.", {"Sokol": None}),
    ("Sorry, the chef had to cancel booking SK-2291. Find another table for 9 January, from €29.", {"Sokol": None}),
    ("Your dinner won't be going ahead.\nReference: SK-2291", {"Sokol": None}),
    ("Cancellation confirmed\nCancellation number: 99120\nBooking HX-88231, Casa Azul\nRefund: €540", {"Azul": None}),
    ("We are sorry: flight TP1364 on 15 January is cancelled.\nBooking reference: QX7P2M", {"TP1364": None}),
    ("As you asked on 8 January, we have cancelled your booking QX7P2M.", {"TP1351": None, "TP1364": None}),
    (STAY + "\nIf your booking is cancelled after that, we charge one night.", {}),
]


@pytest.mark.parametrize(("notice", "changed"), NOTICES)
def test_a_notice_changes_its_own_booking_and_no_other(booked, notice, changed):
    result = imported(booked, notice)
    assert bookings(result["trip"]) == {name: facts for name, facts in (BOOKED | changed).items() if facts}
    assert [row["guesses"] for row in result["rows"] if row["guesses"]] == []
    assert len(result["trip"]["lists"]) == (changed.get("Azul", True) is not None)


@pytest.mark.parametrize(
    "notice", [f"{TABLE}\nWe have refunded your card.", "Your booking SK-2291\nSee our event on 9 January 2027."]
)
def test_a_notice_that_is_not_understood_marks_what_it_would_change(booked, notice):
    [row] = imported(booked, notice + "\nTotal: €29", preview=True)["rows"]
    assert (row["action"], bool(row["guesses"])) == ("changed", True)


def test_the_cancellation_of_an_unknown_booking_changes_nothing(booked):
    assert reasons(imported(booked, "Your booking ZZ-10001 has been cancelled.")) == ["It is cancelled."]


def test_a_confirmation_books_what_was_only_planned(product):
    product.create(LISBON)
    product.call("add_hotel", name="Casa Azul", check_in="2027-01-08", check_out="2027-01-12")
    [stay] = imported(product, STAY)["trip"]["segments"]
    assert (stay["id"], stay["status"], stay["confirmation"]) == ("s1", "booked", "HX-88231")


def test_a_cancellation_that_gives_only_the_date_of_the_way_back_keeps_the_way_out(product):
    product.create({"destination": "Athens", "start_date": "2027-06-03", "end_date": "2027-06-13"})
    for day, origin, destination in (("7 June", "Piraeus", "Naxos"), ("12 June", "Naxos", "Piraeus")):
        ends = {"origin": origin, "destination": destination}
        product.call("add_transport", mode="ferry", day=day, time="09:30", confirmation="FH88213KX", **ends)
    notice = "Dear passenger, your trip Naxos - Piraeus on 12 June 2027 (booking FH88213KX) has been CANCELLED."
    assert [s["start"][:10] for s in imported(product, notice)["trip"]["segments"]] == ["2027-06-07"]
