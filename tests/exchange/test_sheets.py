import re
from datetime import date, time
from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.support.files import SAMPLES, imported, reasons, refusal
from tests.support.product import LISBON

CLEAN = (SAMPLES / "itinerary.csv").read_text(encoding="utf-8")


def dated(spelling):
    return re.sub(r"2027-01-(\d\d)", spelling, CLEAN)


VARIANTS = {
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": CLEAN.encode("utf-16"),
    "title rows": "Our trip\n\n" + CLEAN + "\n,,,\n",
    "synonyms": CLEAN.replace("Date,Time,Name,Kind,Location,Cost", "WHEN,Start time,activity,Type,Where,Price"),
    "semicolons": re.sub(r"(\d)\.(\d\d)", r"\1,\2", re.sub(",(?! )", ";", CLEAN)),
    "day first": dated(r"\1/01/2027"),
    "month first": dated(r"1/\1/27"),
    "dots": dated(r"\1.01.2027"),
    "month names": dated(r"\1 Jan 2027"),
    "no year": dated(r"January \1"),
    "serial numbers": dated(lambda found: str(46387 + int(found[1]))),
    "twelve hours": CLEAN.replace("19:30", "7:30 PM").replace("14:00", "2pm"),
    "float noise": CLEAN.replace("92.40", '"92,40000000000001"').replace("1240.50", "1.2405E+03"),
    "three decimals": CLEAN.replace("16.00", "16.000"),
}


def test_ordinary_variants_give_the_same_trip_as_the_clean_file(product):
    clean = imported(product, CLEAN)["trip"]
    assert [(s["kind"], s["day"], s["cost"]["amount"]) for s in clean["segments"]] == [
        ("hotel", 1, "1240.50"),
        ("activity", 2, "16.00"),
        ("activity", 3, "92.40"),
        ("transport", 6, "9.80"),
        ("activity", 7, "130.00"),
    ]
    for name, content in VARIANTS.items():
        product.trip_id = None
        assert imported(product, content)["trip"] | {"id": None} == clean | {"id": None}, name


def test_a_workbook_gives_its_typed_cells(product):
    book, saved = Workbook(), BytesIO()
    for row in (
        ["Lisbon"],
        [],
        ["Date", "Time", "What", "Price (EUR)"],
        [date(2027, 1, 9), time(10, 30), "Tiles", 12.345],
    ):
        book.active.append(row)
    book.save(saved)
    [visit] = imported(product, saved.getvalue())["trip"]["segments"]
    assert (visit["start"][:16], visit["cost"]) == ("2027-01-09T10:30", {"amount": "12.35", "currency": "EUR"})


def test_day_and_month_are_asked_about_never_guessed(product):
    sheet = "Date,Name\n03/04/2027,Museum\n05/04/2027,Castle\n"
    error = refusal(product, sheet)
    assert (error["code"], error["line"], error["value"]) == ("ambiguous", 2, "03/04/2027")
    assert "date_order" in error["message"]
    assert imported(product, sheet, date_order="mdy")["trip"]["start_date"] == "2027-03-04"


def test_dates_that_disagree_about_the_order_are_refused(product):
    assert refusal(product, "Date,Name\n13/04/2027,Museum\n04/14/2027,Castle\n")["code"] == "ambiguous"


@pytest.mark.parametrize("day", ["Day 3", "3", "10/1", "1/10/2027", "Sunday", "Sun 10 Jan", "2027/01/10"])
def test_a_trip_settles_which_day_a_cell_means(product, day):
    product.create(LISBON)
    imported(product, f"Day,Name\n{day},Dinner\n")
    assert product.schedule() == [("Dinner", "2027-01-10T19:30")]


def test_day_numbers_alone_make_a_provisional_trip(product):
    trip = imported(product, "Day,Name\nDay 2,Museum\n,Castle\nDay 3,Beach\n,Lunch\n")["trip"]
    assert trip["provisional"]
    times = [(s["day"], s["start"][11:16]) for s in trip["segments"]]
    assert times == [(2, "09:00"), (2, "10:30"), (3, "09:00"), (3, "12:30")]


def test_an_arrival_before_the_departure_time_is_on_the_next_day(product):
    [flight] = imported(product, "Date,Departure,Arrival,Name,From,To\n2027-01-07,22:00,09:45,Flight,JFK,LIS\n")[
        "trip"
    ]["segments"]
    assert (flight["start"], flight["end"]) == ("2027-01-07T22:00:00-05:00", "2027-01-08T09:45:00+00:00")


def test_a_bad_row_is_listed_and_the_rest_imported(product):
    product.create(LISBON)
    rows = [
        "Day 1,,Walk,,",
        "Day 10,,Late,,",
        "30/02/2027,,Never,,",
        "Day 2,25:00,Odd,,",
        "Day 2,,Dear,$5,EUR",
        ",,Total,5,",
    ]
    result = imported(product, "\n".join(["Day,Time,Name,Cost,Currency", *rows]))
    assert (result["imported"], [skip["line"] for skip in result["skipped"]]) == (4, [3, 7])
    assert "no Day 10" in reasons(result)[0]
    assert sorted(row["line"] for row in result["rows"] if row["guesses"]) == [4, 5, 6]
