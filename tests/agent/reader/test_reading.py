import pytest

from tests.support.product import LISBON


def added(product, message):
    before = {segment["id"] for segment in product.trip()["segments"]}
    product.say(message)
    return [segment for segment in product.trip()["segments"] if segment["id"] not in before]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Add snorkeling for Day 3", [("Snorkeling", "10T09:00")]),
        ("pls addd dinenr on wednesday", [("Dinner", "13T19:30")]),
        ("Kindly add temple darshan on 12th Jan morning 6 o clock", [("Temple darshan", "12T06:00")]),
        ("add wine and cheese tasting on the last day 2-4pm", [("Wine and cheese tasting", "15T14:00")]),
        ("make a reservation for dinner on day 6 at 8", [("Dinner", "13T20:00")]),
        ("add a night market on day 6", [("Night market", "13T21:00")]),
        ("add a 5k run on day 6 at 7am", [("5k run", "13T07:00")]),
        ("add lunch and dinner on day 6", [("Lunch", "13T12:30"), ("Dinner", "13T19:30")]),
        ("Day 6:\n10am zoo\n1pm lunch", [("Zoo", "13T10:00"), ("Lunch", "13T13:00")]),
        ("Breakfast on Day 1; dinner on Day 5 from 20:00", [("Breakfast", "08T08:00"), ("Dinner", "12T20:00")]),
        ("It's our anniversary on the 13th! Add a dinner that evening", [("Dinner", "13T19:30")]),
        ("Hotel in Denver, check-in 12 Jan 21:00", [("Hotel in Denver", "12T21:00")]),
        ("Flight AKL 9 Jan 21:30 to HNL 9 Jan 07:15", [("Flight from AKL to HNL", "09T21:30")]),
    ],
)
def test_a_request_to_add_saves_just_what_it_names(lisbon, message, expected):
    assert [(s["name"], s["start"][8:16]) for s in added(lisbon, message)] == expected


def test_a_price_each_counts_the_people_named(newcomer):
    newcomer.create(travelers=2)
    [ferry] = added(newcomer, "Ferry on Day 2, 650 rupees each, three of us")
    assert ferry["cost"] == {"amount": "1950.00", "currency": "INR"}


@pytest.mark.parametrize(
    "message",
    [
        "can I cancel the hotel?",
        "what if we moved dinner to day 4",
        "I can't wait for dinner on day 3",
        "I like the dinner on day 3",
        "we had dinner on day 2",
        "the museum on day 2 sounds fun",
        "add dinner on day 6. just kidding",
        "add dinner on day 6 at 25:00",
        "add something fun on day 6",
        "add lunch on day 6 and move the frobnicator sideways",
        "find me a flight to Seattle on the 12th",
        "remove day 3",
        "move it to day 6",
        "move the museum forward a day",
    ],
)
def test_what_is_not_a_clear_request_changes_nothing(lisbon, message):
    before = lisbon.trip()
    assert lisbon.say(message)["reply"]
    assert lisbon.trip() == before


def test_that_activity_is_the_only_one_even_if_made_elsewhere(newcomer):
    newcomer.create(LISBON)
    newcomer.call("add_activity", name="Snorkeling", day=2, time="10:15")
    newcomer.say("Move that activity to Day 5")
    assert newcomer.schedule() == [("Snorkeling", "2027-01-12T10:15")]


def test_it_is_what_the_same_message_spoke_of(lisbon):
    lisbon.say("move dinner to 8")
    lisbon.say("the museum is closed on saturday, move it to wednesday")
    assert ("Tile Museum", "2027-01-13T10:00") in lisbon.schedule()


def test_it_never_falls_to_another_segment_once_its_own_is_gone(newcomer):
    newcomer.create(LISBON)
    for message in ("add lunch on day 2", "add dinner on day 2", "remove it", "remove it"):
        newcomer.say(message)
    assert [name for name, _ in newcomer.schedule()] == ["Lunch"]


def test_requests_that_follow_a_refused_trip_leave_the_open_one_alone(lisbon):
    before = lisbon.trip()
    lisbon.say("Plan a trip to Paris, 1-5 May 2025 and add lunch on day 2")
    assert lisbon.trip() == before


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much is left?", "€1,920 left"),
        ("when is the museum?", "Day 2, Sat 9 Jan, 10:00"),
        ("What weekday is Day 3?", "Sunday 10 Jan"),
        ("where are we staying?", "Casa Azul"),
        ("which days are free?", "Day 1, Day 6, Day 7 and Day 8"),
        ("who are you", "not a language model"),
    ],
)
def test_questions_are_answered_from_the_trip(lisbon, question, answer):
    assert answer in lisbon.say(question)["reply"]


def test_most_outside_trip_requests_make_the_right_trip(newcomer, outside_data):
    from benchmarks.trip_requests import misread_requests

    assert len(misread_requests(newcomer.services, outside_data / "phrases")) <= 4  # of 45
