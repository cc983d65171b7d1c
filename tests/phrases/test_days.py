from datetime import date

import pytest

from trip_designer.phrases.days import DateSpan, read_date, read_date_range, read_day, read_day_range
from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError

TODAY = date(2026, 12, 20)  # a Sunday


def jan(day):
    return date(2027, 1, day)


def dec(day):
    return date(2026, 12, day)


def cases(table):
    return [(phrase, meaning) for meaning, phrases in table.items() for phrase in phrases.split("|")]


TRIP = DateSpan(jan(8), jan(15))  # Friday to Friday


@pytest.mark.parametrize(
    ("phrase", "day"),
    cases(
        {
            jan(
                10
            ): "3|Day 3|day three|DAY3|d3|day-3|Day #3|on the third day|3rd day of the trip|day ३|2027-01-10|Jan 10"
            "|10th of January|the 10th|Jan. 10th, 2027|10-Jan-27|10jan|10 Jan '27|Sunday|sun|Sunday the 10th|10/1|1/10"
            "|10.01.2027|Day 3 (Sun 10 Jan)|Day 3: Sunday|Day 3, 10 January|Sun 10 Jan (Day 3)|10 Jan (Sun)"
            "|the day after Saturday|2 days after the first Friday"
            "|the day before Day 4|in three weeks|this 10 January|Sunday in three weeks|January tenth",
            jan(8): "first day|our first night|arrival day|the first Friday|Friday the 8th",
            jan(15): "last day|the final day|last night|the second Friday|the last Friday|Day 8, Friday",
            jan(14): "second to last day|second-last day|penultimate day|the day before the last day",
            jan(7): "Day 0",
            jan(17): "Day 10",
            dec(31): "New Year's Eve|NYE|Dec 31|the day before new year’s day",
            dec(21): "tomorrow|tmrw|next Monday|this Monday",
            dec(22): "the day after tomorrow|day after tmrw",
        }
    ),
)
def test_a_segments_day_is_read_against_the_trip(phrase, day):
    assert read_day(phrase, TODAY, TRIP) == day


def test_a_python_number_is_a_trip_day():
    assert read_day(3, TODAY, TRIP) == jan(10)


@pytest.mark.parametrize(
    ("phrase", "readings"),
    [
        ("Friday", (jan(8), jan(15))),
        ("the day after Friday", (jan(9), jan(16))),
        ("3/4", (date(2027, 3, 4), date(2027, 4, 3))),
        ("Monday 12 Jan", (jan(11), jan(12))),
        ("Day 3 (11 Jan)", (jan(10), jan(11))),
    ],
)
def test_a_day_with_two_readings_lists_both(phrase, readings):
    with pytest.raises(AmbiguousDayError) as refusal:
        read_day(phrase, TODAY, TRIP)
    assert refusal.value.readings == readings


def test_a_weekday_that_the_trip_lacks_is_named():
    with pytest.raises(NoSuchDayError, match="no Tuesday"):
        read_day("tues", TODAY, DateSpan(jan(8), jan(10)))


NOT_DAYS = (
    "|day|January|Jan 2027|30 Feb|13/13|Day 3 or 4|Day 3 evening|day 2-4|Day 2 Day 3|-1|day -1|2.5|next week"
    "|not Tuesday|Monday Tuesday|Monday, 12 Jan, Tuesday|dinner on Day 3|in 9999 years|day 99999999999|Diwali"
)


@pytest.mark.parametrize("phrase", NOT_DAYS.split("|"))
def test_a_day_understood_only_in_part_is_refused(phrase):
    with pytest.raises(PhraseError) as refusal:
        read_day(phrase, TODAY, TRIP)
    assert not isinstance(refusal.value, AmbiguousDayError)


@pytest.mark.parametrize(
    ("phrase", "day"),
    cases(
        {
            jan(8): "8 January|the 8th|8th of next month|second Friday of January",
            dec(20): "today|20 Dec|this Sunday",
            dec(25): "Friday|next Friday|Christmas|Friday next week",
            dec(27): "Sunday|in a week|a week today",
            date(2027, 12, 19): "19 December",
            date(2028, 2, 29): "Feb 29",
            date(2027, 3, 28): "Easter",
            date(2025, 1, 8): "2025-01-08",
        }
    ),
)
def test_a_trips_own_date_is_the_next_such_date(phrase, day):
    assert read_date(phrase, TODAY) == day


def test_an_end_date_follows_the_start_but_tomorrow_is_still_tomorrow():
    assert read_date("the 3rd", TODAY, not_before=jan(28)) == date(2027, 2, 3)
    assert read_date("Friday", TODAY, not_before=jan(8)) == jan(15)
    assert read_date("tomorrow", TODAY, not_before=jan(8)) == dec(21)


@pytest.mark.parametrize(
    ("phrase", "span"),
    cases(
        {
            (jan(8), jan(15)): "8-15 January|8–15 Jan 2027|Jan 8 to 15, 2027|January 8th-15th|8 Jan-15 Jan"
            "|between 8 and 15 January|2027-01-08 to 2027-01-15|2027-01-08 - 2027-01-15|the 8th till the 15th"
            "|Fri 8 - Fri 15 Jan|8-15th|8 to 15 next month|Jan 8 through Jan 15|8/1 to 15/1|8 Jan to Friday",
            (date(2022, 3, 8), date(2022, 3, 10)): "from the 8th to the 10th of March, 2022",
            (dec(28), jan(3)): "28 Dec - 3 Jan|Dec 28 to Jan 3, 2027|the 28th to the 3rd",
            (dec(26), dec(27)): "next weekend",
            (dec(25), dec(27)): "Friday to Sunday|fri-sun",
            (date(2027, 12, 18), date(2027, 12, 22)): "18-22 December",
        }
    ),
)
def test_a_range_of_dates_shares_its_month_and_year(phrase, span):
    assert read_date_range(phrase, TODAY) == span


@pytest.mark.parametrize(
    "phrase",
    ["15-8 January", "8 January", "2027-01-08", "8 and 15 January", "2-4", "March", "2027-02-01 to 2027-01-01"],
)
def test_what_is_no_forward_range_of_dates_is_refused(phrase):
    with pytest.raises(PhraseError):
        read_date_range(phrase, TODAY)


@pytest.mark.parametrize(
    ("phrase", "span"),
    cases(
        {
            (jan(9), jan(11)): "days 2-4|Day 2 to Day 4|2-4|d2-d4|from day two to four|Saturday to Monday|9-11 Jan"
            "|between days 2 and 4|9th to 11th|2nd to 4th day",
            (jan(8), jan(10)): "Friday to Sunday|the first three days",
            (jan(13), jan(15)): "Wednesday to Friday|last 3 days|Day 6 to the last day",
            (jan(9), jan(10)): "the weekend|days 2 and 3",
            TRIP: "the whole trip|Friday to Friday",
        }
    ),
)
def test_a_range_of_days_is_read_against_the_trip(phrase, span):
    assert read_day_range(phrase, TODAY, TRIP) == span


@pytest.mark.parametrize("phrase", ["days 2 and 5", "days 4-2", "Day 3"])
def test_a_list_or_a_backward_run_of_days_is_no_range(phrase):
    with pytest.raises(PhraseError):
        read_day_range(phrase, TODAY, TRIP)
