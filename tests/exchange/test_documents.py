"""One confirmation gives one booking, whatever it comes in."""

import json
from email.message import EmailMessage
from io import BytesIO

import pypdfium2
import pytest

from tests.support.files import imported, pdf, post_file, refusal
from tests.support.product import LISBON

ROWS = [
    ("Booking reference", "HX-88231"),
    ("Hotel", "Casa do Pátio"),
    ("Address", "Rua Garrett 12, Lisbon"),
    ("Check-in", "8 January 2027"),
    ("Check-out", "12 January 2027"),
    ("Total", "EUR 540.00"),
    ("Free cancellation until", "5 January 2027"),
]
TEXT = "\n".join(f"{label}: {value}" for label, value in ROWS)
TABLE = "<table>" + "".join(f"<tr><td><b>{label}</b></td><td>{value}</td></tr>" for label, value in ROWS) + "</table>"
BLOCKS = (
    "<table><tr>" + "".join(f"<td><div>{label}</div><p>{value}</p></td>" for label, value in ROWS) + "</tr></table>"
)
HIDDEN = '<div style="display:none">Check-in: 1 May 2027</div><style>p {}</style>'


def mail(body, subtype="plain", attachment=None, **options):
    message = EmailMessage()
    message["From"], message["Subject"], message["Date"] = (
        "Pátio <a@example.com>",
        "Obrigado!",
        "Tue, 01 Dec 2026 10:00:00 +0000",
    )
    message.set_content(body, subtype=subtype, **options)
    if attachment:
        message.add_attachment(attachment, "application", "pdf")
    return message.as_bytes()


FORMS = {
    "text": TEXT,
    "utf-16 text": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "page": f"<html><body>{HIDDEN}{TABLE}</body></html>",
    "page of blocks": BLOCKS,
    "pdf": pdf(ROWS),
    "mail": mail(TEXT, cte="quoted-printable"),
    "latin mail": mail(TEXT, charset="iso-8859-1", cte="base64"),
    "html mail": mail(TABLE, "html"),
    "mail with a pdf": mail("Your voucher is attached.", attachment=pdf(ROWS)),
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_a_stay_comes_with_its_address_and_its_last_day_to_cancel(product, content):
    product.create(LISBON)
    result = imported(product, content)
    [stay], [todo] = result["trip"]["segments"], result["trip"]["lists"]
    facts = [stay[name] for name in ("name", "nights", "confirmation", "location", "status")]
    assert facts == ["Casa do Pátio", 4, "HX-88231", "Rua Garrett 12, Lisbon", "booked"]
    assert (result["trip"]["spent"], todo["list"], todo["due"]) == ("540.00", "todo", "2027-01-05")
    assert not any(row["guesses"] for row in result["rows"])
    assert imported(product, content)["imported"] == 0


def test_a_pdfs_table_keeps_its_columns(product):
    rows = [["Booking code: 5RT8LM"], ["Flight", "Date", "From", "To", "Departs", "Arrives"]]
    rows += [["TP 1351", "8 Jan 2027", "London Gatwick", "Lisbon", "08:15", "10:50"]]
    [flight] = imported(product, pdf(rows, column=90))["trip"]["segments"]
    assert flight["name"] == "Flight TP1351 from London Gatwick to Lisbon"


def blank_pages(count):
    document, saved = pypdfium2.PdfDocument.new(), BytesIO()
    for _ in range(count):
        document.new_page(600, 800)
    document.save(saved)
    return saved.getvalue()


LOCK = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>/ID[(a)(a)]" % (b"o" * 32, b"u" * 32)
UNREADABLE = {
    "probably a scan": blank_pages(1),
    "over 50 pages": blank_pages(51),
    "locked with a password": pdf(ROWS).replace(b"/Root", LOCK + b"/Root"),
    "damaged": b"%PDF-1.7 and no more",
    "a picture": b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01",
    "no booking with a date": "Dear Ana,\n\nThanks for your letter.\n",
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_read_is_refused_with_its_real_cause(product, cause):
    assert cause in refusal(product, UNREADABLE[cause], status=413 if "over" in cause else 422)["message"]


def test_real_confirmations_give_their_published_times(product, outside_data):
    for file in sorted((outside_data / "confirmations").glob("*.txt")):
        found = [
            (s["start"], s["end"], s["confirmation"])
            for s in post_file(product, file.read_bytes()).json()["trip"]["segments"]
        ]
        published = json.loads(file.with_suffix(".txt.json").read_text(encoding="utf-8"))
        for booking, (start, end, reference) in zip(published, found, strict=True):
            facts = booking | booking["reservationFor"]
            is_a_stay = "checkinTime" in facts  # The text gives no hours for it.
            times = [
                facts[name]
                for name in (("checkinTime", "checkoutTime") if is_a_stay else ("departureTime", "arrivalTime"))
            ]
            times = [
                (time["@value"] if isinstance(time, dict) else time)[: 10 if is_a_stay else None] for time in times
            ]
            assert [start[: len(times[0])], end[: len(times[1])], reference] == [*times, booking["reservationNumber"]]
