import re

from tests.support.govuk import outside_advice
from trip_designer import resources
from trip_designer.places.countries import countries
from trip_designer.sources.govuk import slugs

ROWS = resources.table("emergency_numbers.csv")


def numbers(row):
    return re.findall(r"\d+", " ".join(row[column] for column in ("general", "police", "ambulance", "fire", "note")))


def test_at_least_180_countries_have_a_number():
    assert len({row["code"] for row in ROWS if numbers(row)} & countries().keys()) >= 180


def test_checked_rows_agree_with_gov_uk(outside_data):
    pages = outside_advice(outside_data)
    for row in (row for row in ROWS if row["checked"]):
        _, published, parts = pages[slugs()[row["code"]]]
        assert row["checked"] == published[:10]
        assert set(numbers(row)) <= set(re.findall(r"\d+", parts["Getting help"])), row


def test_the_emergency_number_is_a_passage_that_says_whether_it_was_checked(advisor, place):
    [chile] = advisor.retrieve(place("Santiago, Chile"), "What's the emergency number?").passages
    assert chile.text == "Emergency numbers in Chile: police 133; ambulance 131; fire 132."
    assert "checked against GOV.UK" in chile.source
    britain = advisor.retrieve(place("London"), "What's the emergency number?").passages[0]
    assert britain.text.endswith("999 or 112.")
    assert "model-written" in britain.source
