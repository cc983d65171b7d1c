from datetime import date
from decimal import Decimal

import pytest

from trip_designer.discovery import is_wish
from trip_designer.discovery.questions import BANK
from trip_designer.discovery.reading import read_wishes
from trip_designer.discovery.state import Wishes
from trip_designer.discovery.vocabulary import KINDS
from trip_designer.places.destinations import destinations

TODAY = date(2026, 12, 1)


@pytest.mark.parametrize(
    ("topic", "said", "read"),
    [
        (None, "somewhere nice for the two of us, away from the cold", {"travelers": 2, "climate": "warm"}),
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
        ("length", "10", {"days": 10}),
        ("length", "9999 days", {}),
        ("party", "4", {"travelers": 4}),
        ("party", "me and my wife", {"travelers": 2}),
        ("budget", "50k", {"budget": {"amount": Decimal(50_000)}}),
        ("budget", "2000-3000 euros", {"budget": {"amount": Decimal(3000), "currency": "EUR"}}),
        ("budget", "not too expensive", {"style": "simple"}),
        ("origin", "Mid-range", {"style": "mid-range"}),
        ("avoid", "Thailand and big cities", {"excluded": ("Thailand",), "disliked_kinds": ("city",)}),
    ],
)
def test_answers_are_read_as_people_type_them(gazetteer, topic, said, read):
    assert read_wishes(said, topic, Wishes(), gazetteer, TODAY).model_dump(exclude_defaults=True) == read


def test_one_sentence_can_answer_everything(gazetteer):
    said = "weekend getaway from Pune for 2 adults and 2 kids in March, ₹3,000 a day each"
    wishes = read_wishes(said, None, Wishes(), gazetteer, TODAY)
    assert (wishes.origin.label, wishes.months) == ("Pune, Maharashtra, India", (3,))
    assert (wishes.days, wishes.travelers, str(wishes.total_budget)) == (2, 4, "₹24,000")


def test_every_option_in_the_bank_is_understood(gazetteer):
    asked = [(option, question.topic) for question in BANK.values() for option in question.options]
    unread = [option for option, topic in asked if read_wishes(option, topic, Wishes(), gazetteer, TODAY) == Wishes()]
    assert unread == ["Anywhere", "Nothing"]


def test_every_kind_can_be_asked_for_and_has_three_destinations():
    kinds = [kind for destination in destinations() for kind in destination.kinds]
    assert set(kinds) == set(KINDS)
    assert min(map(kinds.count, KINDS)) >= 3


@pytest.mark.parametrize(
    "message",
    [
        "somewhere warm with good food",
        "I want a relaxing beach holiday",
        "where should we go in May?",
        "I don't know where to go",
        "Help me choose a destination",
        "Plan a beach vacation for two in March",
        "Suggest a weekend getaway from Pune",
        "A romantic getaway, not Paris",
        "I want a beach holiday in Europe",
        "somewhere in Italy",
        "I want to go skiing",
    ],
)
def test_a_holiday_with_no_place_is_a_wish(message):
    assert is_wish(message)


@pytest.mark.parametrize(
    "message",
    [
        "I want a beach holiday in Goa",
        "plan a relaxing trip to springfield",
        "Denver ski trip",
        "Plan a family trip, Denver, 8 Jan",
        "somewhere for dinner",
        "where should we go on day 2?",
        "make the trip more relaxing",
        "I want to go snorkeling on Tuesday",
        "I don't want a beach holiday",
        "Change the destination to Porto",
        "",
    ],
)
def test_a_named_place_or_an_edit_is_no_wish(message):
    assert not is_wish(message)
