"""The mails of one trip, pasted together or one after another."""

import pytest

from tests.support.files import imported

FLIGHTS = """Aer Lingus - Booking Confirmation
Booking ref: 2KQ7XM
EI 402  Thu 22 Apr 2027  Dublin (DUB) T2 06:20 -> Rome Fiumicino (FCO) 10:30
EI 407  Tue 27 Apr 2027  Rome Fiumicino (FCO) 20:40 -> Dublin (DUB) 22:55
Total paid EUR 412.96"""
STAY = """Booking.com  Thanks! Your booking in Rome is confirmed.
Hotel Santa Maria, Vicolo del Piede 2, Trastevere
Confirmation 4471.902.338  PIN 5521
Check-in Thursday 22 April 2027 (from 14:00)
Check-out Tuesday 27 April 2027 (until 10:00)
5 nights, 1 double room  Price € 1,075"""
SHORTER_STAY = """Booking.com - Your booking has been modified
Hotel Santa Maria, confirmation 4471.902.338
Check-in Thursday 22 April 2027
Check-out Monday 26 April 2027
New total price € 860"""
VOUCHER = """Musei Vaticani - Voucher di prenotazione / Booking voucher
Codice: 2L0N8R4TT1
Data visita: 24/04/2027  Ore 09:30
Musei Vaticani e Cappella Sistina - Biglietto intero x 2  EUR 40,00
Diritti di prenotazione x 2  EUR 10,00
Totale EUR 50,00
Presentarsi 15 minuti prima in Viale Vaticano"""
REBOOKING = """Subject: Important: change to your booking 2KQ7XM

We regret that flight EI 407 on 27 April 2027 has been cancelled. You have been rebooked at no charge:

NEW: EI 403  Wed 28 Apr 2027  Rome Fiumicino (FCO) 11:15 -> Dublin (DUB) 13:35"""


def prices(result):
    return [(s["confirmation"], s["cost"] and s["cost"]["amount"]) for s in result["trip"]["segments"]]


@pytest.mark.parametrize("between", ["\n\n", "\n\n-----\n"])
@pytest.mark.parametrize("mails", [(FLIGHTS, STAY), (STAY, FLIGHTS)])
def test_two_confirmations_keep_their_own_prices_and_references(product, mails, between):
    result = imported(product, between.join(mails))
    assert prices(result) == [("2KQ7XM", "412.96"), ("4471.902.338", "1075.00"), ("2KQ7XM", None)]


def test_a_total_that_may_be_for_one_booking_or_for_both_is_a_guess(product):
    result = imported(product, f"{STAY}\n\n{FLIGHTS.replace('412.96', '1412.96')}")
    assert any("total of them all" in guess for row in result["rows"] for guess in row["guesses"])


def test_a_hotel_in_a_district_makes_a_trip_to_its_city(product):
    assert imported(product, STAY)["trip"]["destination"] == "Rome"


def test_new_dates_for_a_stay_keep_its_hours(product):
    imported(product, STAY)
    (stay,) = imported(product, SHORTER_STAY)["trip"]["segments"]
    assert (stay["start"][8:16], stay["end"][8:16]) == ("22T14:00", "26T10:00")


def test_a_voucher_is_one_booking(product):
    imported(product, STAY)
    assert prices(imported(product, VOUCHER))[1:] == [("2L0N8R4TT1", "50.00")]


def test_a_rebooking_after_the_trip_says_how_to_go_on(product):
    imported(product, FLIGHTS)
    assert "Extend the trip to that day, then paste" in product.say(REBOOKING)["reply"]
    product.call("update_trip", end_date="2027-04-28")
    assert [s["start"][8:16] for s in imported(product, REBOOKING)["trip"]["segments"]] == ["22T06:20", "28T11:15"]
