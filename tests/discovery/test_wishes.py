from datetime import date
from decimal import Decimal

import pytest

from trip_designer.discovery.questions import BANK
from trip_designer.discovery.state import KINDS, DiscoveryState, Wishes
from trip_designer.places.destinations import destinations

TODAY = date(2026, 12, 1)


def heard(listener, said, topic):
    return listener.hear(said, DiscoveryState(said=("",), wishes=Wishes(), questions=(BANK[topic],)), TODAY)


@pytest.mark.parametrize(
    ("topic", "said", "read"),
    [
        (None, "no museums, lots of hiking", {"kinds": ("adventure",), "disliked_kinds": ("culture",)}),
        (None, "a 10-day trip, not Thailand or Vietnam", {"days": 10, "excluded": ("Thailand", "Vietnam")}),
        (None, "not Spain, somewhere in Asia", {"excluded": ("Spain",), "areas": ("Asia",)}),
        (None, "somewhere like Bali", {"kinds": ("beach", "relax", "wellness"), "excluded": ("Bali",)}),
        (None, "I may want a beach", {"kinds": ("beach",)}),
        (None, "honeymoon, money is no object", {"kinds": ("romance",), "travelers": 2, "style": "luxury"}),
        ("when", "8-15 January", {"start_date": date(2027, 1, 8), "days": 8, "months": (1,)}),
        ("when", "in two weeks", {"start_date": date(2026, 12, 15), "months": (12,)}),
        ("when", "March 2027", {"months": (3,)}),
        ("when", "nov to feb", {"months": (11, 12, 1, 2)}),
        ("when", "not in summer", {"months": (1, 2, 3, 4, 5, 9, 10, 11, 12)}),
        ("length", "7-10 days", {"days": 10}),
        ("length", "a few days", {"days": 4}),
        ("length", "10", {"days": 10}),
        ("length", "9999 days", {}),
        ("party", "4", {"travelers": 4}),
        ("party", "me and my wife", {"travelers": 2}),
        ("budget", "80 a day each", {"budget": {"amount": Decimal(80), "per_person": True, "per_day": True}}),
        ("area", "within 3 hours by train", {"within_km": 180}),
        ("area", "the Med", {"areas": ("Southern Europe", "Turkey")}),
        ("extras", "hot springs", {"kinds": ("wellness",)}),
        ("budget", "50k", {"budget": {"amount": Decimal(50_000)}}),
        ("budget", "2000-3000 euros", {"budget": {"amount": Decimal(3000), "currency": "EUR"}}),
        ("budget", "not too expensive", {"style": "simple"}),
        ("origin", "Mid-range", {"style": "mid-range"}),
        ("avoid", "Thailand and big cities", {"excluded": ("Thailand",), "disliked_kinds": ("city",)}),
    ],
)
def test_answers_are_read_as_people_type_them(listener, topic, said, read):
    wishes = heard(listener, said, topic).wishes if topic else listener.wish(said, TODAY)
    assert wishes.model_dump(exclude_defaults=True, exclude={"said_as"}) == read


def test_one_sentence_can_answer_everything(listener):
    said = "weekend getaway from Pune for 2 adults and 2 kids in March, ₹3,000 a day each"
    wishes = listener.wish(said, TODAY)
    assert (wishes.origin.label, wishes.months) == ("Pune, Maharashtra, India", (3,))
    assert (wishes.days, wishes.travelers, str(wishes.total_budget)) == (2, 4, "₹24,000")


def test_every_option_in_the_bank_is_understood(listener):
    asked = [(option, question.topic) for question in BANK.values() for option in question.options]
    unread = [option for option, topic in asked if listener.option(option, topic, Wishes(), TODAY) == Wishes()]
    assert unread == ["Anywhere", "Nothing"]


def test_every_kind_can_be_asked_for_and_has_three_destinations():
    kinds = [kind for destination in destinations() for kind in destination.kinds]
    assert set(kinds) == set(KINDS)
    assert min(map(kinds.count, KINDS)) >= 3


@pytest.mark.parametrize(("topic", "move"), [("avoid", "skip"), ("budget", "no")])
def test_no_answers_a_question_that_asks_whether_and_leaves_any_other(listener, topic, move):
    assert heard(listener, "no" if topic == "avoid" else "never mind", topic).moves == {move}
