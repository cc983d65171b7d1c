import pytest

from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_day_count, read_minutes, read_nights, read_number, read_party

MEANINGS = {
    (
        read_minutes,
        90,
    ): "90|90 mins|an hour and a half|1.5h|1½ hours|one and a half hours|1:30|1 hr 30|1h30m|ninety minutes",
    (read_minutes, 150): "2h30|for about 2 hours and 30 minutes",
    (read_minutes, 30): "half an hour|a half hour|30-minute|½ hour",
    (read_minutes, 120): "a couple of hours|two-hour|a 2 hour",
    (read_day_count, 5): "5|5-day|five days|4 nights|4N/5D|5 days and 4 nights|a 5 day",
    (read_day_count, 7): "a week|week-long|one week",
    (read_day_count, 14): "a fortnight|2 weeks",
    (read_day_count, 3): "a long weekend",
    (read_day_count, 10): "a week and 3 days",
    (read_nights, 3): "3|three nights|3-night|3 nights 4 days",
    (read_nights, 7): "a week",
    (read_nights, 1): "a night|overnight",
    (read_party, 1): "solo|just me|by myself|1 adult",
    (read_party, 2): "a couple|me and my wife|my husband and I|with my dad|the two of us|2 pax",
    (read_party, 3): "3|three of us|me and 2 friends|we are three|me and my parents",
    (read_party, 4): "family of four|2 adults and 2 kids|two couples|me, my wife and our two children",
    (read_number, 1200): "1,200|twelve hundred|one thousand two hundred",
}
REFUSED = {
    read_minutes: "|0|-5|2-3 hours|a few hours|half a day|2 hours 3 hours|2 months|1.5",
    read_day_count: "|0|2.5 days|some days|3 hours|4 nights 9 days|3 or 4 days",
    read_nights: "0|0 nights|many",
    read_party: "|0|my wife|family|me and my friends|2 or 3|2,3|3 nights|1,000",
    read_number: "|2.5|-1|two three|third",
}


@pytest.mark.parametrize(
    ("read", "phrase", "number"),
    [(read, one, number) for (read, number), row in MEANINGS.items() for one in row.split("|")],
)
def test_a_quantity_is_read_as_people_say_it(read, phrase, number):
    assert read(phrase) == number


@pytest.mark.parametrize(("read", "phrase"), [(read, one) for read, row in REFUSED.items() for one in row.split("|")])
def test_a_vague_or_contradictory_quantity_is_refused(read, phrase):
    with pytest.raises(PhraseError):
        read(phrase)


def test_python_numbers_are_read_too():
    assert (read_minutes(90.0), read_day_count(5), read_nights(2), read_party(3)) == (90, 5, 2, 3)
