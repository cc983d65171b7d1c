import pytest
from hypothesis import given
from hypothesis import strategies as st

from trip_designer.phrases.hours_text import read_hours

NINE_TO_FIVE = ((540, 1020),)
OPEN, SHUT = [NINE_TO_FIVE], [()]


@pytest.mark.parametrize(
    ("text", "week"),
    [
        ("09:00–17:00", OPEN * 7),
        ("Open daily from 9 a.m. to 5 p.m. (last entry 16:30); closed 25 Dec", OPEN * 7),
        ("Tu-Su 9AM-5PM", SHUT + OPEN * 6),
        ("closed M, Tu-Su 9:00-17:00", SHUT + OPEN * 6),
        ("Daily except Mondays, 9-17", SHUT + OPEN * 6),
        ("09:00-17:00 M-F", OPEN * 5 + SHUT * 2),
        ("W-M 9:00-17:00, Tu closed", OPEN + SHUT + OPEN * 5),
        ("Daily 9:00-17:00, Su 10:00-12:00", [*OPEN * 6, ((600, 720),)]),
        ("9-1PM, 4-7PM", [((540, 780), (960, 1140))] * 7),
        ("noon-midnight", [((720, 1440),)] * 7),
        ("22:00-02:00", [((1320, 1560),)] * 7),
        ("24 hr", [((0, 1440),)] * 7),
        ("Closed Mondays", SHUT + [None] * 6),
    ],
)
def test_clear_hours_are_read(text, week):
    assert list(read_hours(text).week) == week


@pytest.mark.parametrize(
    "text",
    [
        *("", "Daily", "9-5", "2-4", "09:00-06:00", "25:00-26:00", "8:30 to sunset", "Shows 18:00, 19:30"),
        *("Apr-Oct 09:00-18:00", "09:00-17:00 (summer)", "9:00-17:00, closed first M", "09:00-17:00, 10:00-18:00"),
    ],
)
def test_unclear_hours_stay_unknown(text):
    assert read_hours(text) is None


@given(
    st.lists(st.sampled_from(["M", "Su", "-", "9", "17:30", "PM", "closed", ",", " ", "daily", "9-17"])).map("".join)
)
def test_whatever_is_read_opens_before_it_closes(text):
    hours = read_hours(text)
    assert not hours or all(0 <= opens < closes <= 2880 for day in hours.week for opens, closes in day or ())
