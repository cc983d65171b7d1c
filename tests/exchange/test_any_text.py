"""The readers of prose, notes and pages survive any text: damaged samples, and their own words in any order."""

import random
import re
import time
from contextlib import suppress
from datetime import date

import pytest

from tests.exchange.test_confirmations import JANUARY, samples
from tests.exchange.test_documents import FORMS
from tests.exchange.test_maps import LISTS
from tests.exchange.test_notes import PLANS
from tests.exchange.test_plans import layouts
from tests.support.files import imported
from trip_designer.errors import UserError
from trip_designer.exchange.notes.outline import Outline
from trip_designer.tools.importing import Upload, import_file
from trip_designer.tools.pasting import read_pasted
from trip_designer.tools.tool import Context

TEXTS = [*(sample.values[0] for sample in samples()), *PLANS, *(plan.values[0] for plan in layouts()), *LISTS.values()]
JUNK = [
    "\n",
    "\t",
    ":",
    "0",
    "99",
    "24:00",
    "31 Feb",
    "0 nights",
    "Day 0",
    "9999",
    "(",
    "€",
    "\0",
    "cancelled",
    "now",
    "𝟑",
]
ROUNDS = 100


def damaged(chance):
    if chance.random() < 0.15:
        content = chance.choice([form for form in FORMS.values() if isinstance(form, bytes)])
        at = chance.randrange(len(content))
        return content[:at] + chance.randbytes(2) + content[at + chance.randrange(9) :]
    words = re.findall(r"\w+|\W", chance.choice(TEXTS))
    for _ in range(chance.randint(1, 8)):
        at, others = chance.randrange(len(words) + 1), re.findall(r"\w+|\W", chance.choice(TEXTS))
        start = chance.randrange(len(others))
        words[at : at + chance.randrange(8)] = chance.choice([[chance.choice(JUNK)], others[start : start + 12]])
    return "".join(words).encode()


@pytest.mark.parametrize("has_a_trip", [True, False])
def test_damaged_text_is_read_or_refused_and_never_crashes(product, has_a_trip):
    if has_a_trip:
        product.create(JANUARY)
        for text in TEXTS[:12]:
            imported(product, text)
    executor, chance, read = product.services.executor, random.Random(has_a_trip), 0
    trip = executor.kit.trips.get("local", product.trip_id) if has_a_trip else None
    for number in range(ROUNDS):
        content = damaged(chance)
        with suppress(UserError):
            read += bool(import_file(executor, Upload(content, "fuzz"), product.trip_id, preview=True).changes)
        if number % 10 == 0:
            read_pasted(content.decode(errors="replace"), Context(executor.kit, date(2026, 12, 1), trip))
    assert read > ROUNDS / 3


@pytest.mark.parametrize(
    "piece", ["a ", " ", "-", "1 ", "1:00 ", "Sat ", "(", "* ", "Ab, ", " +a", "| ", "€1 ", "a: ", "Ab → ", "."]
)
def test_a_line_of_one_piece_over_and_over_does_not_stall_the_reader_of_plans(piece):
    began = time.process_time()
    Outline(f"Day 1\n{piece * (6_000 // len(piece))}x\n- x{piece * (6_000 // len(piece))}\n")
    assert time.process_time() - began < 2
