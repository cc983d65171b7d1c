from datetime import time

import pytest

from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import PartOfDay, read_time, read_time_range, split_day_and_time

TIMES = {
    time(19, 30): "7:30pm|7.30 P.M.|19.30|19:30:00|19h30|1930 hrs|730pm|half past seven in the evening|evening 7:30"
    "|at around seven thirty pm|seven-thirty at night",
    time(7, 30): "7:30|half seven|0730",
    time(16, 45): "quarter to 5 pm|a quarter to five|15 minutes to 5",
    time(12): "noon|12|12pm|midday|12 noon|noonish",
    time(0): "midnight|12am|12 at night|24:00",
    time(18): "6|six o'clock|6ish|6p|18|6pm sharp",
    time(6, 5): "06:05|six oh five am",
    time(12, 30): "lunchtime|at lunch time",
    time(11): "late morning|in the late morning",
    time(2): "2 at night|2 in the morning",
    time(11, 45): "quarter to noon|quarter to 12 in the morning",
    PartOfDay.EVENING: "evening|in the Evening",
    PartOfDay.NIGHT: "at night",
}


@pytest.mark.parametrize(("phrase", "meaning"), [(one, key) for key, row in TIMES.items() for one in row.split("|")])
def test_a_time_is_read_as_people_say_it(phrase, meaning):
    assert read_time(phrase) == meaning


@pytest.mark.parametrize(
    ("phrase", "near", "meaning"),
    [
        (8, time(19, 30), time(20)),
        ("8", time(8), time(8)),
        ("6:30", time(8), time(6, 30)),
        ("07:15", time(19, 30), time(7, 15)),
        ("8am", time(19, 30), time(8)),
        (19.3, None, time(19, 30)),
    ],
)
def test_only_a_time_with_no_am_or_pm_leans_to_the_one_nearby(phrase, near, meaning):
    assert read_time(phrase, near) == meaning


@pytest.mark.parametrize(
    "phrase",
    [
        "",
        "25:00",
        "7:75",
        "15am",
        "2 to 4 pm",
        "9am in the evening",
        "2027",
        "7pm EST",
        "in 2 hours",
        "2h",
        "2 hours",
        7.5,
        True,
    ],
)
def test_a_time_understood_only_in_part_is_refused(phrase):
    with pytest.raises(PhraseError):
        read_time(phrase)


@pytest.mark.parametrize(
    ("phrase", "start", "end"),
    [
        ("2-4pm", time(14), time(16)),
        ("11-1pm", time(11), time(13)),
        ("from 9 to 5", time(9), time(17)),
        ("between 7pm and 9", time(19), time(21)),
        ("13:10 to 16:40", time(13, 10), time(16, 40)),
        ("10pm–2am", time(22), time(2)),
        ("10:30-13:00", time(10, 30), time(13)),
    ],
)
def test_one_end_of_a_range_settles_the_other(phrase, start, end):
    assert read_time_range(phrase) == (start, end)


@pytest.mark.parametrize(
    ("phrase", "day", "clock"),
    [
        ("Day 3 evening", "Day 3", "evening"),
        ("2027-01-10T19:30", "2027-01-10", "19:30"),
        ("tomorrow at 5pm", "tomorrow", "5pm"),
        ("Jan 10 at 5", "Jan 10", "5"),
        ("Sunday 10 Jan, 19:30", "Sunday 10 Jan", "19:30"),
        ("Friday 10 January 7pm", "Friday 10 January", "7pm"),
        ("9am on the last day", "last day", "9am"),
        ("the morning of Day 2", "Day 2", "the morning"),
        ("7 tomorrow evening", "tomorrow", "7 evening"),
        ("Day 2 2-4pm", "Day 2", "2-4pm"),
        ("the 10th at 10", "10th", "10"),
        ("Day 2 early evening", "Day 2", "early evening"),
        ("Jan 2nd evening", "Jan 2nd", "evening"),
        ("second to last evening", "second to last day", "evening"),
        ("tonight", "today", "evening"),
        ("first night", "first day", "evening"),
        ("Friday night at 1am", "the day after Friday", "night at 1am"),
        ("7pm", None, "7pm"),
        ("3", "3", None),
        ("Day 3", "Day 3", None),
        ("10.01.2027", "10.01.2027", None),
        ("someday at 5pm", "someday at 5pm", None),
    ],
)
def test_a_day_and_a_time_are_told_apart(phrase, day, clock):
    assert split_day_and_time(phrase) == (day, clock)


def test_an_iso_time_stays_24_hour_even_for_a_dinner():
    _, clock = split_day_and_time("2027-01-10T10:30")
    assert read_time(clock, near=time(19, 30)) == time(10, 30)
