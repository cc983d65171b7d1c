import json
from email.message import EmailMessage

import pytest

from tests.support.files import SAMPLES, imported, post_file, refusal
from tests.support.product import LISBON

MAIL = (SAMPLES / "booking.eml").read_bytes()


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"  \n"])
def test_a_booking_mail_gives_a_booked_stay(product, line_end):
    headers, _, body = MAIL.partition(b"\n\n")
    [hotel] = imported(product, headers.replace(b"\n", line_end) + line_end + b"\n" + body)["trip"]["segments"]
    facts = (hotel["name"], hotel["nights"], hotel["status"], hotel["confirmation"], hotel["cost"]["amount"])
    assert facts == ("Casa do Pátio", 7, "booked", "88412077", "1240.50")


def test_a_booking_is_a_fact_so_it_may_overspend(product):
    product.create(LISBON, budget=1000)
    assert [warning["code"] for warning in imported(product, MAIL)["warnings"]] == ["over_budget"]


def test_a_cancellation_mail_removes_its_booking(product):
    imported(product, MAIL)
    imported(product, MAIL.replace(b'"checkinDate"', b'"reservationStatus": "ReservationCancelled", "checkinDate"'))
    assert product.schedule() == []


def test_a_mail_without_markup_gives_its_attached_calendar(product):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "bookings@example.com", "Your trip"
    mail.set_content("<p>See the attachment.</p>", subtype="html")
    assert "no booking with a date" in refusal(product, mail.as_bytes())["message"]
    mail.add_attachment((SAMPLES / "bookings.ics").read_bytes(), "application", "octet-stream")
    assert imported(product, mail.as_bytes())["imported"] == 3


def test_a_total_price_repeated_on_every_leg_counts_once(product):
    legs = [("EWR", "LIS", "2027-01-08T08:00"), ("LIS", "EWR", "2027-01-15T12:00")]
    booking = {"@type": "FlightReservation", "reservationNumber": "QX7P2M", "totalPrice": 800.125}
    flights = [{"departureAirport": a, "arrivalAirport": b, "departureTime": when} for a, b, when in legs]
    trip = imported(product, json.dumps([booking | {"reservationFor": flight} for flight in flights]))["trip"]
    assert (len(trip["segments"]), trip["spent"]) == (2, "800.13")


@pytest.mark.parametrize(
    ("check_in", "clock"), [(b'"2027-01-08", "checkinTime": "14:00"', "14:00"), (b'"2027-01-08T00:00:00"', "15:00")]
)
def test_a_check_in_time_may_stand_apart_and_midnight_is_none(product, check_in, clock):
    imported(product, MAIL.replace(b'"2027-01-08"', check_in))
    assert product.schedule() == [("Casa do Pátio", f"2027-01-08T{clock}")]


def test_real_booking_pages_give_what_their_published_json_gives(product, outside_data):
    counts = []
    for page in sorted((outside_data / "reservations").glob("*.html")):
        found, expected = (post_file(product, path.read_bytes()).json() for path in (page, page.with_suffix(".json")))
        assert found["trip"]["segments"] == expected["trip"]["segments"]
        counts.append(found["imported"])
    assert counts == [1, 1, 1, 4, 2]


CONCERT = {"@type": "MusicEvent", "@id": "#fado", "name": "Fado", "startDate": "2027-01-10T20:00"}
FLIGHT = {
    "@type": "Flight",
    "@id": "#out",
    "departureAirport": "LHR",
    "arrivalAirport": "LIS",
    "departureTime": "2027-01-08T08:15",
}
IN_EUROS = {"reservationNumber": "QX7P2M", "priceCurrency": "EUR"}
SEAT = {"@type": "FlightReservation", "reservationFor": FLIGHT, **IN_EUROS}
TICKET = {"@type": "EventReservation", "reservationFor": CONCERT, **IN_EUROS}


@pytest.mark.parametrize(
    ("markup", "segments", "spent"),
    [
        (TICKET | {"totalPrice": "120.000"}, 1, "120.00"),
        ([SEAT | {"totalPrice": 100, "underName": {"name": name}} for name in ("Ana", "Tom")], 1, "200.00"),
        ({"@type": "ReservationPackage", "totalPrice": 640, "subReservation": [SEAT, TICKET], **IN_EUROS}, 2, "640.00"),
        (
            TICKET
            | {"totalPrice": 40, "reservationFor": CONCERT | {"eventStatus": "https://schema.org/EventCancelled"}},
            0,
            "0.00",
        ),
        ({"@graph": [SEAT | {"reservationFor": {"@id": "#out"}}, FLIGHT]}, 1, "0.00"),
        ({"@graph": [CONCERT, TICKET | {"totalPrice": 40, "reservationFor": {"@id": "#fado"}}]}, 1, "40.00"),
    ],
)
def test_markup_is_read_as_schema_org_defines_it(product, markup, segments, spent):
    product.create(LISBON)
    trip = imported(product, json.dumps(markup))["trip"]
    assert (len(trip["segments"]), trip["spent"]) == (segments, spent)
