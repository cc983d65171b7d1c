from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.support.files import imported, reasons
from tests.support.product import LISBON


@pytest.fixture
def read(product):
    """Imports rows into the Lisbon trip, 8-15 January."""
    product.create(LISBON)
    return lambda *rows: imported(product, "\n".join(rows))


def spans(result):
    return [(s["kind"], s["name"], s["start"][8:16], s["end"][8:16]) for s in result["trip"]["segments"]]


def test_a_row_may_hold_a_whole_day_and_its_night(read):
    result = read("Day,Morning,Dinner,Hotel,Budget", "6,Castle,Ramiro,Casa,50", "7,Tiles,,Casa,", "8,,no,Casa,")
    assert spans(result) == [
        ("activity", "Castle", "13T09:00", "13T10:30"),
        ("hotel", "Casa", "13T15:00", "15T11:00"),
        ("activity", "Dinner: Ramiro", "13T19:30", "13T21:00"),
        ("activity", "Tiles", "14T09:00", "14T10:30"),
    ]
    assert (result["trip"]["spent"], [skip["line"] for skip in result["skipped"]]) == ("50.00", [4])


def test_a_hotel_named_on_every_row_is_one_stay(read):
    result = read("Day,Activity,Hotel", "1,Castle,Casa", "1,Tiles,Casa", "2,Beach,Casa")
    assert [span for span in spans(result) if span[0] == "hotel"] == [("hotel", "Casa", "08T15:00", "10T11:00")]


@pytest.mark.parametrize(
    "rows",
    [
        ("Name,Hotel,Check-in,Check-out,Breakfast", "Guest,Casa,8 Jan,11 Jan,Buffet"),
        ("Hotel,Date,Nights", "Casa,8 Jan,3"),
        ("Dates,Item,Type", "8-11 Jan 2027,Casa,Hotel"),
        ("Dates,Item,Type", "08/01/2027 - 11/01/2027,Casa,Hotel"),
        ("Name,Date,Tags", 'Casa,"January 8, 2027 → January 11, 2027",Hotel'),
        ("Day,Activity", "1,Check in at Casa", "4,Check out"),
    ],
)
def test_a_stay_is_read_however_it_is_laid_out(read, rows):
    assert spans(read(*rows)) == [("hotel", "Casa", "08T15:00", "11T11:00")]


def test_rows_that_say_they_are_activities_are_not_made_a_stay(read):
    assert read("Day,Name,Kind", "1,Check in,activity", "4,Check out,activity")["imported"] == 2


@pytest.mark.parametrize(
    "rows",
    [
        ("Date,From,To,Activity", "10 Jan,13:00,15:00,Tiles"),
        ("Date,Start,End,Activity", "10 Jan,1:00,3:00,Tiles"),
        ("Date,Time,Activity,Duration", "10 Jan,1pm (approx),Tiles,2"),
        ("Date,Time,Activity,Duration", "10 Jan,13h,Tiles,120"),
        ("Datum;Von;Bis;Aktivität", "So, 10.01.2027;13 Uhr;15.00;Tiles"),
        ("Date;Heure;Activité", "dimanche 10 janv. 2027;13:00-15:00;Tiles"),
        ("Fecha;Hora;Actividad", "10 de enero de 2027;13:00-15:00;Tiles"),
        ("Day,Time,What", "Day 3: Belém,,", ",1-3pm,Tiles"),
        ("Day,Time,What", "Day 1 - Sun 10 Jan,1-3pm,Tiles"),
        ("| Day | Time | What |", "|---|:---:|---|", "| 3 | 1-3pm | Tiles |"),
        ("Date,Time,Destination,Activities,Transport", "10 Jan,1-3pm,Lisbon,Tiles,Metro"),
    ],
)
def test_a_visit_is_read_however_it_is_laid_out(read, rows):
    result = read(*rows)
    assert (spans(result), reasons(result)) == ([("activity", "Tiles", "10T13:00", "10T15:00")], [])


def test_a_sheet_on_the_24_hour_clock_keeps_its_early_hours(read):
    assert spans(read("Day,Time,Name", "1,5:30,Sunrise", "1,14:00,Tiles"))[0][2] == "08T05:30"


def test_a_list_of_flights_needs_no_names(read):
    result = read("Date,Flight,From,To,Departs,Arrives", "7-Jan-27,TP202,EWR,LIS,8:30 PM,8:15 AM +1")
    assert spans(result) == [("transport", "Flight TP202 from EWR to LIS", "07T20:30", "08T08:15")]


@pytest.mark.parametrize("end", ["1/13/2027,", "1/14/2027,12:00:00 AM"], ids=["google", "outlook"])
def test_a_calendar_saved_as_csv_keeps_its_days_and_descriptions(read, end):
    result = read("Subject,Start Date,End Date,End Time,All Day Event,Description", f"Beach,1/13/2027,{end},True,Towel")
    assert spans(result) == [("activity", "Beach", "13T00:00", "14T00:00")]
    assert result["trip"]["segments"][0]["notes"] == "Towel"


@pytest.mark.parametrize("heading", ["Cost (USD)", "cost_usd", "Price in USD", "Price $"])
def test_a_heading_names_the_currency(read, heading):
    [visit] = read(f"Day,Name,{heading}", "1,Tiles,20")["trip"]["segments"]
    assert visit["cost"] == {"amount": "20.00", "currency": "USD"}


@pytest.mark.parametrize("cost", ["included", "€15-20"])
def test_a_cost_that_is_no_one_amount_becomes_a_note(read, cost):
    [visit] = read("Day,Name,Cost", f"1,Tiles,{cost}")["trip"]["segments"]
    assert (visit["cost"], visit["notes"]) == (None, f"Cost: {cost}")


def test_a_filled_column_that_is_not_read_is_named(read):
    [warning] = read("Day,Name,Damage,Spare", "1,Tiles,20,")["warnings"]
    assert warning["code"] == "unread_columns"
    assert warning["message"].startswith('Not read: "Damage".')


def test_every_sheet_of_a_workbook_is_read_or_listed(product):
    sheets = {
        "Packing": [["Item", "Packed"], ["Socks", "yes"]],
        "Budget": [["Item", "Planned"], ["Food", "300"]],
        "Sights": [["Day", "Activity"], [2, "Tiles"]],
        "Hotels": [["Day", "Date", "Hotel", "Nights"], [1, "2027-01-08", "Casa", 3]],
    }
    book, saved = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    result = imported(product, saved.getvalue())
    assert spans(result) == [("hotel", "Casa", "08T15:00", "11T11:00"), ("activity", "Tiles", "09T09:00", "09T10:30")]
    assert [skip["name"] for skip in result["skipped"]] == ["Sheet Budget"]
    assert [(item["list"], item["text"]) for item in result["trip"]["lists"]] == [("packing", "Socks")]
