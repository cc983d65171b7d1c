from contextlib import suppress
from datetime import date

from hypothesis import example, given, settings
from hypothesis import strategies as st

from benchmarks import phrases as benchmark
from trip_designer.phrases import amounts, days, quantities, times
from trip_designer.phrases.errors import PhraseError

WORDS = (
    "0 1 3 12 29 31 99 2027 9999 0000 1st 31st two twenty hundred lakh half quarter a an and of the to from after"
    " before ago in at next last this day days night week weekend years feb dec friday easter today tonight pm"
    " noon evening hours h min me with kids each € $ rs k - / . , : ½ ² ٣"
)
PHRASES = st.text() | st.builds(
    str.join, st.sampled_from([" ", "", "-"]), st.lists(st.sampled_from(WORDS.split()), max_size=6)
)
READERS = (
    times.read_time,
    times.read_time_range,
    amounts.read_amount,
    quantities.read_minutes,
    quantities.read_day_count,
    quantities.read_nights,
    quantities.read_party,
    quantities.read_number,
)


@settings(max_examples=400)
@given(PHRASES, st.dates() | st.sampled_from([date.min, date.max]))
@example("1 " * 50_000, date.max)
@example("day after " * 11 + "friday", date.max)
@example("mon " * 30, date.min)
def test_any_text_is_read_or_refused_with_a_sentence(phrase, today):
    trip = days.DateSpan(today, today)
    readers = [
        *READERS,
        amounts.read_currency,
        lambda text: days.read_day(text, today, trip),
        lambda text: days.read_date(text, today),
        lambda text: days.read_day_range(text, today, trip),
        lambda text: days.read_date_range(text, today),
    ]
    for read in readers:
        try:
            read(phrase)
        except PhraseError as refusal:
            sentence = str(refusal)
        else:
            continue
        assert sentence.endswith((".", "?"))
    assert times.split_day_and_time(phrase) != (None, None)


@given(st.integers() | st.floats())
def test_no_number_is_read_as_a_negative_amount_or_length(number):
    with suppress(PhraseError):
        assert amounts.read_amount(number).value >= 0
    with suppress(PhraseError):
        assert quantities.read_minutes(number) > 0
    with suppress(PhraseError):
        assert times.read_time(number).hour < 24


def test_outside_phrases_with_one_reading_are_right_and_seldom_silently_wrong(outside_data):
    verdicts, _ = benchmark.score(benchmark.ours, benchmark.load(outside_data / "phrases"), show_misses=False)
    counts = verdicts[benchmark.ONE_READING]
    assert counts["right"] >= 0.95 * counts.total()
    assert counts["wrong"] < 0.01 * counts.total()
