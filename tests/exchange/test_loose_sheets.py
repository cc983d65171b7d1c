from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.support.files import imported, post_file, reasons, refusal
from tests.support.product import LISBON


@pytest.fixture
def lisbon(product):
    product.create(LISBON)
    return product


def ideas(result):
    return [item["text"] for item in result["trip"]["lists"] if item["list"] == "ideas"]


def test_a_date_holds_for_the_rows_below_it(lisbon):
    imported(lisbon, "Date,Time,Activity\n9 Jan,10:00,Castle\n,14:00,Tram 28\n")
    assert lisbon.schedule() == [("Castle", "2027-01-09T10:00"), ("Tram 28", "2027-01-09T14:00")]


def test_a_merged_date_cell_holds_for_its_rows(lisbon):
    book, saved = Workbook(), BytesIO()
    for row in (["Date", "Time", "Activity"], ["9 Jan", "10:00", "Castle"], [None, "14:00", "Tram 28"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(saved)
    imported(lisbon, saved.getvalue())
    assert lisbon.schedule()[1] == ("Tram 28", "2027-01-09T14:00")


@pytest.mark.parametrize("between", [",,\n,,Ideas if it rains:\n", "\n", ",,Maybe\n"])
def test_undated_rows_below_the_days_are_ideas(lisbon, between):
    result = imported(lisbon, f"Date,Time,Activity\n9 Jan,10:00,Castle\n10 Jan,10:00,Belém\n{between},,Oceanarium\n")
    assert (len(lisbon.schedule()), ideas(result), result["skipped"]) == (2, ["Oceanarium"], [])


def test_an_edited_sheet_updates_what_it_added_and_what_was_removed_stays_removed(lisbon):
    sheet = (
        "Date,Time,Activity,Cost\n9 Jan,10:00,Castle,15\n9 Jan,14:00,Tram 28,3\n"
        "10 Jan,11:00,Zoo,20\n11 Jan,9:00,Sintra,\n"
    )
    imported(lisbon, sheet)
    lisbon.call("remove_segment", segment="Zoo")
    result = imported(lisbon, sheet.replace("10:00", "10:30").replace(",3\n", ",6\n"))
    assert (result["added"], result["changed"], result["removed"], result["trip"]["spent"]) == (0, 2, 0, "21.00")
    assert [name for name, _ in lisbon.schedule()] == ["Castle", "Tram 28", "Sintra"]
    moved = imported(lisbon, sheet.replace("11 Jan", "12 Jan"))
    assert (moved["added"], lisbon.schedule()[-1]) == (0, ("Sintra", "2027-01-12T09:00"))


def test_another_sheet_does_not_take_over_a_namesake(lisbon):
    imported(lisbon, "Date,Time,Activity\n9 Jan,13:00,Lunch\n")
    assert imported(lisbon, "Date,Time,Activity\n10 Jan,13:00,Lunch\n10 Jan,15:00,Zoo\n")["added"] == 2


@pytest.mark.parametrize(
    ("time", "cost", "amount", "note"),
    [
        ("10:00", "2 x €15", "30.00", None),
        ("10:00", "€40 (prebooked)", "40.00", "Cost: €40 (prebooked)"),
        ("10:00", "€20 + tip", "20.00", "Cost: €20 + tip"),
        ("10:00", "#DIV/0!", None, "Cost: #DIV/0!"),
        ("10:00", "2 tickets", None, "Cost: 2 tickets"),
        ("sunset", "5", "5.00", "Time: sunset"),
    ],
)
def test_an_odd_cell_costs_that_cell_and_not_its_row(lisbon, time, cost, amount, note):
    [segment] = imported(lisbon, f"Date,Time,Activity,Cost\n9 Jan,{time},Castle,{cost}\n")["trip"]["segments"]
    assert (segment["cost"] and segment["cost"]["amount"], segment["notes"]) == (amount, note)


def test_costs_below_zero_are_refunds(lisbon):
    trip = imported(lisbon, "Date,Activity,Cost\n9 Jan,Tour,100\n9 Jan,Tour refund,-40\n10 Jan,Voucher,(15.00)\n")[
        "trip"
    ]
    assert ([expense["cost"]["amount"] for expense in trip["expenses"]], trip["spent"]) == (
        ["-40.00", "-15.00"],
        "45.00",
    )


def test_a_week_of_parking_takes_no_time(lisbon):
    sheet = "Date,Time,End date,End time,Name,Cost\n2027-01-08,05:00,2027-01-15,22:00,Airport parking,80\n"
    trip = imported(lisbon, sheet)["trip"]
    assert (trip["segments"], [expense["name"] for expense in trip["expenses"]], trip["spent"]) == (
        [],
        ["Airport parking"],
        "80.00",
    )


@pytest.mark.parametrize(
    "log",
    [
        "Date,Flight number,From,To,Dep time,Arr time,Duration\n"
        "2027-01-08,TP1351,London / Heathrow (LHR/EGLL),Lisbon / Portela (LIS/LPPT),08:15:00,00:00:00,02:35:00\n",
        "Date,Airline,Flight,From,To,Canceled"
        ",Gate Departure (Scheduled),Gate Departure (Actual),Gate Arrival (Scheduled)\n"
        "2027-01-08,TAP,1351,LHR,LIS,false,2027-01-08T08:15,2027-01-08T08:31,2027-01-08T10:50\n"
        "2027-01-08,TAP,1353,LHR,LIS,true,2027-01-08T06:00,,2027-01-08T08:35\n",
        "Date,From,To,Flight_Number,Airline,Duration\n2027-01-08 08:15:00,LHR,LIS,TP1351,TAP,02:35\n",
    ],
)
def test_a_flight_loggers_export_gives_its_flights_less_the_cancelled(lisbon, log):
    [flight] = imported(lisbon, log)["trip"]["segments"]
    assert (flight["mode"], flight["start"][:16], flight["end"][:16]) == (
        "flight",
        "2027-01-08T08:15",
        "2027-01-08T10:50",
    )


@pytest.mark.parametrize(("name", "offsets"), [("Sydney > Tokyo", "+11 +09"), ("Madrid → Doha → Osaka", "+01 +09")])
def test_each_end_of_a_route_is_in_its_own_zone(lisbon, name, offsets):
    [journey] = imported(lisbon, f"Date,Time,End time,Activity\n9 Jan,08:00,18:00,{name}\n")["trip"]["segments"]
    assert f"{journey['start'][19:22]} {journey['end'][19:22]}" == offsets


@pytest.mark.parametrize(
    ("sheet", "destination"),
    [
        ("Date,Time,From,To\n2027-04-03,10:00,LHR,KIX\n2027-04-10,10:00,KIX,LHR\n", "Osaka"),
        (
            "Date,Time,Activity\n2027-01-08,10:00,Castle\n2027-01-10,09:00,Train from Lisbon to Sintra\n"
            "2027-01-10,18:00,Train from Sintra to Lisbon\n2027-01-15,10:00,Market\n",
            "Lisbon",
        ),
    ],
)
def test_a_new_trip_goes_where_the_nights_are_spent(product, sheet, destination):
    trip = imported(product, sheet)["trip"]
    assert (trip["destination"], trip["route"]) == (destination, [])


def test_stays_in_several_towns_make_a_route(product):
    sheet = "Hotel,City,Check-in,Check-out\nA,Tokyo,2027-04-03,2027-04-07\nB,Kyoto,2027-04-07,2027-04-10\n"
    assert [(stop["town"], stop["nights"]) for stop in imported(product, sheet)["trip"]["route"]] == [
        ("Tokyo", 4),
        ("Kyoto", 3),
    ]


def test_a_file_that_does_not_say_where_says_so_and_can_be_told(product):
    sheet = "Date,Time,Activity\n2027-01-09,10:00,Castle\n"
    unplaced = post_file(product, sheet, filename="a.csv").json()
    assert (unplaced["trip"]["destination"], unplaced["warnings"][0]["code"]) == ("somewhere", "unknown_destination")
    assert post_file(product, sheet, filename="week-in-porto.csv").json()["trip"]["destination"] == "Porto"
    assert imported(product, sheet, destination="Kyoto")["trip"]["segments"][0]["start"].endswith("+09:00")


def test_an_import_that_was_not_unicode_names_its_encoding(lisbon):
    sheet = "Date,Time,Activity\n9 Jan,10:00,Pociąg: Łódź i Wrocław\n".encode("cp1250")
    result = imported(lisbon, sheet, preview=True)
    assert (result["rows"][0]["name"], "Windows-1250" in result["warnings"][0]["message"]) == (
        "Pociąg: Łódź i Wrocław",
        True,
    )
    assert (
        imported(lisbon, "Date,Time,Activity\n2027-01-09,10:00,Łódź\n".encode("cp1250"), preview=True)["rows"][0][
            "name"
        ]
        == "Łódź"
    )
    too_short = imported(lisbon, "Date,Activity\n9 Jan,Łódź\n".encode("cp1250"), preview=True)
    assert [warning["code"] for warning in too_short["warnings"]] == ["encoding"]
    told = imported(lisbon, "Date,Activity\n9 Jan,Łódź\n".encode("cp1250"), encoding="windows-1250")
    assert (told["rows"][0]["name"], told["warnings"]) == ("Łódź", [])
    assert "encoding" in refusal(lisbon, sheet, encoding="rot13")["message"]


def test_a_preview_shows_the_rows_and_their_guesses_and_saves_nothing(lisbon):
    sheet = "Date,Time,Activity\n9 Jan,sunset,Viewpoint\n20 Jan,10:00,Too late\n"
    preview = imported(lisbon, sheet, preview=True)
    assert [(row["action"], row["line"], len(row["guesses"])) for row in preview["rows"]] == [
        ("added", 2, 1),
        ("skipped", 3, 0),
    ]
    assert (lisbon.schedule(), "no Day 13" in reasons(preview)[0]) == ([], True)
    assert imported(lisbon, sheet)["rows"] == preview["rows"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Time,Name,Kind,Cost（EUR）,Currency,Notes\n9 Jan,09:15,Train to Sintra,transport,9.80,,a\tb\n",
        "Date\tTime\tName\tKind\tCost\tCurrency\tNotes\n9 Jan\t09:15\tTrain to Sintra\ttransport\t9.80\tEUR\t\n",
    ],
)
def test_tabs_do_not_make_a_sheet_a_plan(lisbon, sheet):
    [train] = imported(lisbon, sheet)["trip"]["segments"]
    assert (train["name"], train["cost"]["amount"]) == ("Train to Sintra", "9.80")


def test_a_preview_makes_no_trip(product):
    assert post_file(product, "Date,Activity\n2027-01-09,Castle\n", preview=True).json()["added"] == 1
    assert product.http.get("/api/trips").json()["trips"] == []
