import csv

import pytest

from tests.support.open_meteo import forecast, with_forecast
from tests.support.product import LISBON
from trip_designer.passages.mishaps import mishap_advice
from trip_designer.passages.question import asks_about_visas, passport_in, place_asked_about
from trip_designer.places.gazetteer import Gazetteer, well_known
from trip_designer.preparation.entry import entry_rule
from trip_designer.settings import Settings


@pytest.mark.parametrize(
    ("question", "hint", "place"),
    [
        ("Is tap water safe in Rome?", "tap", "Rome"),
        ("is rome safe?", None, "Rome"),
        ("what's the weather like in March?", "March", None),
        ("is it nice to split the bill for us?", "split", None),
        ("is the turkey safe to eat?", None, None),
        ("Is Nice safe in Spring?", None, "Nice"),
        ("is Nagpur safe?", None, "Nagpur"),
        ("is nagpur safe?", "nagpur", "nagpur"),
        ("Is it safe at night in Alfama?", None, None),
        ("I live in London. Is New York safe?", None, "New York"),
        ("With a UK passport, do I need a visa for the US?", "UK", "United States"),
        ("I'm from India, do I need a visa?", None, None),
        ("is nice safe?", "Nice", "Nice"),
        ("", "The Hague", "The Hague"),
        ("is it safe?", "Goa", "Goa"),
    ],
)
def test_a_question_is_about_the_place_it_names_and_never_a_common_word(question, hint, place):
    found = place_asked_about(question, hint, well_known("Lisbon").point, Gazetteer(Settings().home))
    assert found is None if place is None else found.startswith(place)


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("do Indians need a visa for Japan?", "IN"),
        ("I'm South African, do I need a Japanese visa?", "ZA"),
        ("flying from Spain on a U.S. passport", "US"),
        ("do Brits need one?", "GB"),
        ("we're from the UK", "GB"),
        ("as a New Zealand citizen", "NZ"),
        ("is my passport enough for a Thai visa?", None),
        ("does Turkey ask us for a visa?", None),
    ],
)
def test_the_passport_in_a_question(question, code):
    assert getattr(passport_in(question), "code", None) == code


def test_a_card_is_no_visa():
    assert not any(map(asks_about_visas, ["do taxis accept Visa?", "will my Visa card work?"]))


def test_entry_goes_by_the_questions_passport_else_the_briefs_for_each_country(product):
    route = [{"town": "London", "nights": 2}, {"town": "Paris", "nights": 2}]
    product.create({"destination": "London", "start_date": "2027-04-01", "route": route})
    unknown = product.call("retrieve_safety", question="do I need a visa?")
    assert "entry" not in unknown
    assert "depends on your passport" in unknown["text"]
    product.call("update_brief", passport="American")
    result = product.call("retrieve_safety", question="do I need a visa?")
    assert (result["entry"]["requirement"], result["entry"]["date"]) == ("eta", "2026-02-17")
    assert "no visa for France, for a stay of up to 90 days" in result["text"]
    assert "an indication" in result["text"]
    other = product.call("retrieve_safety", question="do Indians need a visa for France?")["entry"]
    assert (other["passport"], other["requirement"]) == ("IN", "visa_required")


def test_our_table_restates_every_entry_rule(outside_data):
    with next((outside_data / "entry").glob("*.csv")).open() as lines:
        rows = list(csv.DictReader(lines))
    for row in rows[::9]:
        passport = row.pop("Passport")
        for country, rule in row.items():
            ours = entry_rule(passport, country)
            assert ours.sentence
            assert str(ours.days or ours.requirement) == ("visa free" if rule == "-1" else rule).translate(
                {32: 95, 45: 95}
            )


@pytest.mark.parametrize(
    ("question", "heading"),
    [
        ("I've lost my passport, what do I do?", "A lost or stolen passport"),
        ("our passports have been stolen", "A lost or stolen passport"),
        ("someone stole my phone", "A theft or a loss"),
        ("I just got mugged", "A theft or a loss"),
        ("my son has a fever", "Illness or injury"),
        ("I'm feeling really sick", "Illness or injury"),
        ("I've taken my passport with me", None),
        ("I'm sick of museums", None),
        ("should I carry my passport?", None),
        ("will I get pickpocketed?", None),
        ("will I get sick from the tap water?", None),
    ],
)
def test_a_mishap_is_told_from_a_worry(question, heading):
    assert [passage.heading for passage in mishap_advice(question, well_known("Rome"))] == [heading] * bool(heading)


def test_a_lost_passport_gets_steps_and_whom_to_call(product):
    product.create(destination="Tokyo")
    text = product.call("retrieve_safety", question="I've lost my passport, what do I do?")["text"]
    assert "embassy or consulate in Japan" in text
    assert "police 110" in text


def test_a_months_weather_is_that_of_the_trips_place(product):
    product.create(destination="Rome")
    result = product.call("retrieve_safety", question="what's the weather like in March?", destination="March")
    assert result["text"].startswith("**Rome in March, typically:** ")


def test_a_district_gets_the_advice_for_its_town(product):
    product.create(destination="Rome")
    for hint in (None, "Trastevere"):
        result = product.call("retrieve_safety", question="Is Trastevere safe at night?", destination=hint)
        assert "Trastevere" in result["passages"][0]["text"]


def test_tomorrows_weather_elsewhere_is_a_forecast():
    with with_forecast(forecast(wet=[1])) as product:
        product.create(LISBON)
        text = product.call("retrieve_safety", question="will it rain in Paris tomorrow?")["text"]
    assert text.startswith("**Paris, Wednesday:** Rain, 8 to 13 °C")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can I drink the tap water in Hanoi?", "Do not drink the tap water in Vietnam."),
        ("how much should I tip in Prague?", "round up the bill"),
        ("what plug adapter do I need in Tokyo?", "type A or B plugs, at 100 V"),
        ("do we need cash in berlin or is card ok", "take only cash"),
        ("how do we get from the airport to the hotel in Rome?", "Leonardo Express"),
    ],
)
def test_everyday_questions_are_answered_with_no_guide(product, question, answer):
    assert answer in product.call("retrieve_safety", question=question)["passages"][0]["text"]
