from contextlib import suppress
from datetime import datetime, time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from trip_designer.errors import UserError
from trip_designer.exchange.sheets.tables import read_table

COLUMNS = {"name": ["title"], "cost": ["price"], "when": []}


def read(data):
    return read_table(data.encode() if isinstance(data, str) else data, "list.csv", COLUMNS, ["name"])


def workbook(*rows):
    book = Workbook()
    book.active.append(["A cover sheet"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    sheet["B3"].number_format = "[$€-407]#,##0.00"
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ('name,cost\nCafé,"1,5"', 2),
        ("TITLE ; Price (EUR)\r\nCafé ; 1,5\r\n", 2),
        ("name\tcost\rCafé\t1,5\r", 2),
        ("sep=^\nname^cost\nCafé^1,5", 3),
        ("My list, 2027\n\n;name;cost\n;;\n;Café;1,5\n;name;cost\n# the end", 5),
        ("title;name;cost\nMs;Café;1,5;;", 2),
        *((("name;cost\nCafé;1,5".encode(name)), 2) for name in ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(data, line):
    (row,) = read(data).rows
    assert (row.line, row["name"], row["cost"], row["when"]) == (line, "Café", "1,5", "")


def test_a_windows_code_page_of_another_script_is_detected():
    names = ["Красная площадь", "Большой театр", "Третьяковская галерея"]
    assert [row["name"] for row in read("\n".join(["name", *names]).encode("cp1251")).rows] == names


def test_a_broken_row_spoils_only_itself():
    table = read('name,cost\n"Two\nlines",1\n"Open,2\nGood,3\nShifted,4,5\n"Big" Ben,6')
    assert [(row.line, row["name"]) for row in table.rows] == [(2, "Two\nlines"), (5, "Good"), (7, "Big Ben")]
    assert [skipped.line for skipped in table.skipped] == [4, 6]


def test_a_workbook_gives_dates_in_iso_form_and_amounts_with_their_sign():
    rows = ["Plans"], ["Name", "Cost", "When"], ["A", 12.5, datetime(2027, 1, 8)], [], ["B", 3.0, time(9, 30)]
    assert [(row.line, row["name"], row["cost"], row["when"]) for row in read(workbook(*rows)).rows] == [
        (3, "A", "12.5 €", "2027-01-08"),
        (5, "B", "3", "09:30"),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"cost,when\n1,2", 'headed "name"'),
        (b"\xd0\xcf\x11\xe0", "old Excel"),
        (b"\x89PNG\0\0\0x", "a picture"),
        (b"PK\x03\x04 cut", "damaged"),
        pytest.param(b"name" + b"\nA" * 200_001, "200,000 rows", id="long"),
        pytest.param(b"x" * (10 * 2**20 + 1), "10 MB", id="huge"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        read(data)


def test_an_archive_that_unpacks_too_far_is_refused():
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(51 * 2**20))
    with pytest.raises(UserError, match="unpacks to over 50 MB"):
        read(packed.getvalue())


@given(st.text(alphabet='ab,;"\n\r\t\0=#'))
def test_rows_come_in_line_order_whatever_the_text(body):
    with suppress(UserError):
        lines = [row.line for row in read(f"name,cost\n{body}").rows]
        assert lines == sorted(set(lines))


SOUND_WORKBOOK = workbook(["name"], ["A"])


@given(st.integers(0, len(SOUND_WORKBOOK)), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_is_read_rightly_or_refused(position, noise):
    with suppress(UserError):
        table = read(SOUND_WORKBOOK[:position] + noise + SOUND_WORKBOOK[position + len(noise) :])
        assert [row["name"] for row in table.rows] == ["A"]
