import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.govuk import GovUkServer, travel_advice
from tests.support.wiki import Wiki
from trip_designer import resources
from trip_designer.passages.note_file import read_note
from trip_designer.passages.notes import Notes
from trip_designer.phrases.months import MONTH_NAMES, months_in
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.settings import Settings

INDIA = travel_advice(
    "India",
    "india",
    {
        "Safety and security": "## Crime\n\nPickpockets steal wallets and phones in crowded markets.",
        "Regional risks": "## Manipur\n\nA curfew is in force.\n\n## Pune\n\nThe river bridges are closed.",
    },
    alerts=["avoid_all_travel_to_parts"],
)
PUNE = "{{geo|18.52|73.85}}\n==Stay safe==\nPickpockets steal wallets and phones on the city buses, so hold on to them."


@pytest.fixture
def live_advisor(advisor_with):
    with Wiki({"Pune": PUNE}).running() as settings, GovUkServer({"india": INDIA}).running() as address:
        yield advisor_with(settings.model_copy(update={"govuk_url": address, "encoder": "off"}))


@pytest.fixture
def advisor_by_meaning(advisor_with, place):
    advisor = advisor_with(Settings())
    if any("encoder" in warning for warning in advisor.retrieve(place("Nairobi")).warnings):
        pytest.skip("the sentence encoder could not be downloaded")
    return advisor


def test_official_advice_comes_before_guides_and_each_is_cited(live_advisor, place):
    advice = live_advisor.retrieve(place("Pune"), "Do pickpockets steal phones?")
    official, guide = advice.passages[:2]
    assert (official.kind, guide.kind) == ("official", "guide")
    assert official.url == "https://www.gov.uk/foreign-travel-advice/india/safety-and-security"
    assert (official.date, official.licence) == ("2026-08-01", "Open Government Licence v3.0")
    assert guide.source == "Wikivoyage: Pune"
    assert "against all travel to parts of India" in advice.alert


def test_a_regional_warning_is_quoted_only_where_it_applies_or_is_asked_for(live_advisor, place):
    def found(where, question):
        return " ".join(passage.text for passage in live_advisor.retrieve(place(where), question).passages)

    assert "curfew" not in found("Pune", "Is there a curfew?")
    assert "curfew" in found("Pune", "Is there a curfew in Manipur?")
    assert "curfew" in found("India", "Is there a curfew?")
    assert "bridges" in found("Pune", "Are the bridges closed?")
    assert "bridges" not in found("Jaipur", "Are the bridges closed?")


def test_a_town_gets_its_own_notes_and_its_country_s_and_no_others(advisor, place):
    def sources(where):
        passages = advisor.retrieve(place(where), "crime at night, scams and the weather", limit=100).passages
        return {re.search(r"notes on (.+) \(", passage.source)[1] for passage in passages}

    assert sources("Pune") <= {"Pune", "India"}
    assert sources("Nagpur") == {"India"}
    assert sources("Paris, Texas") == {"United States"}
    assert "Goa" in sources("Panaji")
    assert sources("Philipsburg, Sint Maarten") == sources("St Martin") == {"St Martin"}


def test_with_nothing_to_quote_it_says_so(advisor, place):
    advice = advisor.retrieve(place("Nairobi"), "Is it safe at night?")
    assert advice.passages == []
    assert (
        advice.warnings[0] == "I have no advice on that for Nairobi. Try https://www.gov.uk/foreign-travel-advice/kenya"
    )
    assert "999" in advice.emergency


def test_without_the_encoder_it_answers_and_says_so(advisor, place):
    advice = advisor.retrieve(place("Lisbon"), "Is it safe at night?")
    assert advice.passages[0].heading == "Safety at night"
    assert any("keywords alone" in warning for warning in advice.warnings)


def test_with_no_question_it_briefs_on_crime_the_month_and_health(advisor, place):
    crime, weather, health = advisor.retrieve(place("Mahabaleshwar"), month=7).passages
    assert "safety" in crime.heading.lower()
    assert weather.heading == "Weather, June to September"
    assert health.heading.startswith("Health")


def test_a_month_in_the_question_outranks_the_trip_s(advisor, place):
    passages = advisor.retrieve(place("Sydney"), "What's the weather in Jan?", month=7).passages
    assert [p.heading for p in passages if months_in(p.heading)] == ["Weather, December to February"]


def test_meaning_finds_what_shares_no_word_and_declines_what_is_off_topic(advisor_by_meaning, place):
    questions = ["Any creatures that could kill me?", "Explain Python decorators"] * 3
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda question: advisor_by_meaning.retrieve(place("Sydney"), question), questions))
    assert "venomous" in answers[0].passages[0].text
    assert answers[1].passages == []
    assert answers == answers[:2] * 3


def test_text_indexed_for_one_country_never_answers_for_another(advisor_by_meaning, place):
    assert advisor_by_meaning.retrieve(place("Sydney"), "Are there crocodiles?").passages
    assert advisor_by_meaning.retrieve(place("Nairobi"), "Are there crocodiles?").passages == []


@pytest.mark.parametrize("question", ["", "   ", "???", "\ud83d", "危险吗", "safe " * 10_000], ids=range(6))
def test_any_question_gets_an_answer_or_a_reason(advisor, place, question):
    advice = advisor.retrieve(place("Rome"), question)
    assert advice.passages or advice.warnings[0].startswith("I have no advice")


def test_every_bundled_note_is_placed_labelled_and_linked(place, tmp_path):
    assert Notes(resources.KNOWLEDGE, tmp_path / "none", Gazetteer(tmp_path)).about(place("Pune"))[1] == []
    for note in map(read_note, resources.KNOWLEDGE.rglob("*.md")):
        assert "model-written background, not current official advice" in note.field("source")
        assert note.field("url").startswith("https://")


def test_every_bundled_destination_covers_the_night_and_each_month(advisor, place):
    notes = [note for note in map(read_note, resources.KNOWLEDGE.rglob("*.md")) if "When to go" in str(note.blocks)]
    assert len(notes) >= 27
    for index, note in enumerate(notes):
        location, month = place(note.field("place")), index % 12 + 1
        assert sorted(m for block in note.blocks for m in months_in(block.headings[-1])) == list(range(1, 13))
        assert advisor.retrieve(location, "Is it safe at night?").passages[0].heading == "Safety at night"
        weather = advisor.retrieve(location, f"What's the weather in {MONTH_NAMES[month - 1]}?").passages[0]
        assert month in months_in(weather.heading), location.name
