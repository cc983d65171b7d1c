import json
import subprocess
import sys
import tracemalloc
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.files import SAMPLES, calendar, event, post_file, refusal
from trip_designer.errors import UserError
from trip_designer.exchange.items import FileContents
from trip_designer.exchange.reading import read_file
from trip_designer.exchange.surroundings import Surroundings

MEGABYTE = 2**20
READ_UNDER_A_CAP = """
import json, resource, sys
from datetime import date
from pathlib import Path

resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from trip_designer.errors import UserError
from trip_designer.exchange.items import FileContents
from trip_designer.exchange.reading import read_file
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.phrases.days import DateSpan

def outcome(path):
    year = DateSpan(date(2027, 1, 1), date(2027, 12, 31))
    try:
        contents = read_file(path.read_bytes(), FileContents(path.name), Surroundings(year.first, None, year))
        return contents.skipped[0].reason
    except UserError as error:
        return error.message

print(json.dumps({path.name: outcome(path) for path in Path(sys.argv[1]).iterdir()}))
"""


def repeating(rule, copies=1):
    return calendar(*[event("DTSTART:19000101T100000", f"RRULE:{rule}")] * copies)


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
def test_bombs_are_refused_under_a_memory_cap(tmp_path):
    bombs = {
        "large": ("x" * (10 * MEGABYTE + 1), "limit of 10 MB"),
        "every second": (repeating("FREQ=SECONDLY;BYSETPOS=2"), "more than once a day"),
        "never": (repeating("FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"), "None of its repeats"),
        "never, often": (repeating("FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=9", 1000), "too many repeating"),
        "daily, often": (repeating("FREQ=DAILY", 1000), "20,000 items"),
        "lines": (calendar("A:\n" * 3_000_000), "400,000 lines"),
        "dates": (calendar(event("DTSTART:20270101", "RDATE:" + "20270102," * 1_000_000)), "dates"),
        "nested": ("[" * 100_000, "nested too deeply"),
        "values": ("[" + "{}," * 3_000_000, "500,000 values"),
        "tags": ("<b>" * 3_000_000, "100,000 tags"),
        "rows": ("Date,Name\n" + "1,a\n" * 2_000_000, "20,000 rows"),
    }
    folder = tmp_path / "bombs"
    folder.mkdir()
    for name, (content, _) in bombs.items():
        (folder / name).write_text(content)
    with (
        ZipFile(folder / "archive", "w", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("sheet.xml", "w") as part,
    ):
        for _ in range(600):
            part.write(bytes(MEGABYTE))
    run = subprocess.run([sys.executable, "-c", READ_UNDER_A_CAP, folder], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    messages = json.loads(run.stdout)
    assert "unpacks to over" in messages["archive"]
    assert {name: messages[name] for name, (_, cause) in bombs.items() if cause not in messages[name]} == {}


def test_a_body_over_the_limit_is_413_even_with_no_declared_length(product):
    assert refusal(product, (bytes(MEGABYTE) for _ in range(11)), status=413)["code"] == "too_large"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(
    sample=st.sampled_from(sorted(SAMPLES.iterdir())),
    where=st.floats(0, 1),
    cut=st.integers(0, 12),
    junk=st.binary(max_size=3) | st.sampled_from([b"9999", b"0", b"\n", b'"', b",", b"-", b"[]", b"null"]),
)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(product, sample, where, cut, junk):
    content = sample.read_bytes()
    at = int(where * len(content))
    assert post_file(product, content[:at] + junk + content[at + cut :]).status_code in (200, 422)


def test_a_sheet_far_past_the_limit_is_refused_before_its_rows_are_split():
    rows = b"Date,Time,Name,Notes\n" + b"2027-01-09,10:00,Visit,a note of some length\n" * 190_000
    tracemalloc.start()
    with pytest.raises(UserError, match="over 20,000 rows"):
        read_file(rows, FileContents("big.csv"), Surroundings(date(2027, 1, 1), None))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * len(rows)
