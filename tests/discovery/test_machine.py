from datetime import date
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.endpoint import answers_json, fails, says, scripted
from trip_designer.discovery import Discovery, DiscoveryState
from trip_designer.geo import distance_km
from trip_designer.models.base import Usage
from trip_designer.models.load import load_model
from trip_designer.places.destinations import destinations
from trip_designer.places.price_levels import PriceLevels
from trip_designer.places.starter import starter_for, starters
from trip_designer.settings import Settings

TODAY = date(2026, 12, 1)
BEACH = "I want a relaxing beach holiday"
ANSWERS = ("in February", "a week", "me and my wife", "around $3000", "London")
TABLE = {destination.location.name: destination for destination in destinations()}


class Traveller:
    """Restarts between messages: only the state's JSON survives."""

    def __init__(self, listener, gazetteer, home, model=None, plannable=None):
        self.levels = PriceLevels(home)
        self.usage = Usage("scripted")
        self._discovery = lambda: Discovery(listener, gazetteer, self.levels, model, plannable)

    def wishes(self, wish):
        self.step = self._discovery().start(wish, TODAY, self.usage)
        return self.step

    def says(self, *messages):
        for message in messages:
            state = DiscoveryState.model_validate_json(self.step.state.model_dump_json())
            step = self._discovery().answer(state, message, TODAY, self.usage)
            self.step = step or self.step
        return step


@pytest.fixture
def traveller(listener, gazetteer, tmp_path):
    return Traveller(listener, gazetteer, tmp_path)


@pytest.fixture
def choosing(traveller):
    traveller.wishes(BEACH)
    traveller.says(*ANSWERS)
    return traveller


def names(step):
    return [place["name"] for place in step.destinations]


def costs(step):
    return [Decimal(place["estimated_cost"]["amount"]) for place in step.destinations]


def topics(step):
    return [question.topic for question in step.state.questions]


def test_questions_come_one_at_a_time_and_end_in_three_destinations_that_fit(traveller):
    steps = [traveller.wishes(BEACH), *(traveller.says(answer) for answer in ANSWERS)]
    assert [step.metadata for step in steps[:-1]] == [{"question_number": n, "total_questions": 5} for n in range(1, 6)]
    assert steps[-1].stage == "destinations_ready"
    assert [set(place) for place in steps[-1].destinations] == [
        {"name", "country", "reason", "season", "estimated_cost", "cost_basis"}
    ] * 3
    assert all("beach" in TABLE[name].kinds and 2 in TABLE[name].months for name in names(steps[-1]))
    assert max(costs(steps[-1])) <= 3000


def test_what_was_said_is_not_asked_but_three_questions_are(traveller):
    step = traveller.wishes("5 days of history in March for two, from Mumbai, budget 2 lakh")
    assert topics(step) == ["area", "avoid", "extras"]


def test_an_answer_that_covers_later_questions_removes_them(traveller):
    traveller.wishes(BEACH)
    assert topics(traveller.says("a week in May for 3 people")) == ["when", "budget", "origin"]


def test_an_answer_can_be_changed_or_taken_back(traveller):
    traveller.wishes(BEACH)
    step = traveller.says("May", "10", "actually make it 5 days")
    assert (step.state.wishes.days, step.metadata["question_number"]) == (5, 3)
    step = traveller.says("back")
    assert (step.state.wishes.days, step.metadata["question_number"]) == (None, 2)


def test_the_rest_of_the_questions_can_be_skipped(traveller):
    traveller.wishes(BEACH)
    assert "3 days (assumed)" in traveller.says("skip", "just show me").reply


def test_cheaper_gives_three_cheaper_ones_that_keep_the_earlier_constraints(choosing):
    before = choosing.says("not Thailand")
    after = choosing.says("cheaper")
    assert max(costs(after)) < min(costs(before))
    assert set(names(after)).isdisjoint(names(before))
    for place in map(TABLE.get, names(after)):
        assert ("beach" in place.kinds, 2 in place.months, place.location.country != "Thailand") == (True,) * 3


def test_closer_asks_where_from_when_it_must(traveller):
    traveller.wishes("somewhere with history")
    traveller.says("skip all")
    assert "Closer to where?" in traveller.says("closer").reply
    assert {place["country"] for place in traveller.says("Pune").destinations} == {"India"}


def test_an_offer_can_be_turned_down_and_others_asked_for(choosing):
    first = names(choosing.step)
    assert first[0] not in names(choosing.says("not the first"))
    shown = names(choosing.step)
    assert set(names(choosing.says("any other ideas?"))).isdisjoint([*shown, first[0]])


def test_an_earlier_offer_can_still_be_picked(choosing):
    name = names(choosing.step)[0]
    assert choosing.says("other ideas", f"{name} sounds best after all").chosen["destination"].startswith(name)


def test_a_fork_explores_another_holiday_and_leaves_the_first_alone(choosing):
    original = choosing.step
    assert all("ski" in TABLE[name].kinds for name in names(choosing.says("what about skiing instead")))
    choosing.step = original
    assert choosing.says("1").chosen["destination"].startswith(names(original)[0])


@pytest.mark.parametrize("said", ["2", "the second", "I'll take option 2", "let's go with {}", "plan a trip to {}"])
def test_a_pick_gives_the_arguments_of_the_trip(choosing, said):
    name = names(choosing.step)[1]
    assert choosing.says(said.format(name)).chosen == {
        "destination": TABLE[name].location.label,
        "start_date": "2027-02-01",
        "days": 7,
        "origin": "London, England, United Kingdom",
        "travelers": 2,
        "budget": "3000.00",
        "currency": "USD",
    }
    assert choosing.says("we are 4 people now") is None


@pytest.mark.parametrize("said", ["add dinner on day 3", "plan a trip to Rome 8-15 Jan", "is Goa safe?", "undo"])
def test_other_messages_are_left_to_the_agent(traveller, said):
    traveller.wishes(BEACH)
    assert traveller.says(said) is None
    traveller.says(*ANSWERS)
    assert traveller.says(said) is None


@pytest.mark.parametrize(
    ("wish", "eased"),
    [("skiing in Europe in July", "the time of year"), ("a week on a beach for 4 people, $50", "the budget")],
)
def test_an_eased_constraint_is_named(traveller, wish, eased):
    traveller.wishes(wish)
    assert f"I eased {eased}" in traveller.says("skip all").reply


def test_only_destinations_that_can_be_planned_are_offered(listener, gazetteer, tmp_path):
    catalog = {"Goa", "Bali", "St Martin", "Paris"}
    traveller = Traveller(listener, gazetteer, tmp_path, plannable=lambda place: place.name in catalog)
    traveller.wishes(BEACH)
    assert set(names(traveller.says("skip all"))) == catalog - {"Paris"}
    assert set(names(traveller.says("what about skiing instead"))) <= catalog
    assert "I eased the kind of holiday" in traveller.step.reply


PHRASES = [
    *ANSWERS,
    "skip",
    "back",
    "cheaper",
    "closer",
    "others",
    "not Asia",
    "luxury",
    "¥9000",
    "IRR 5000",
    "ski",
    "12",
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(wish=st.text(max_size=30), messages=st.lists(st.sampled_from(PHRASES) | st.text(max_size=20), max_size=10))
def test_whatever_is_said_there_are_3_to_6_questions_then_3_feasible_places(traveller, wish, messages):
    for step in filter(None, [traveller.wishes(wish), *(traveller.says(message) for message in messages)]):
        if step.stage == "asking_clarifications":
            assert 3 <= step.metadata["total_questions"] <= 6
            continue
        if step.state.phase == "closed" and not step.chosen:
            return
        assert len(set(names(step))) == 3
        wishes = step.state.wishes
        for place, cost in zip(step.destinations, costs(step), strict=True):
            country, currency = TABLE[place["name"]].location.country_code, place["estimated_cost"]["currency"]
            assert cost >= traveller.levels.floor(country, currency) * wishes.head_count * wishes.day_count


def idea(name, country):
    return {"name": name, "country": country, "reason": "Quiet sands for two.", "kinds": ["beach"], "best_months": [2]}


def test_a_model_words_the_questions_once_and_only_its_real_fitting_ideas_are_offered(listener, gazetteer, tmp_path):
    questions = [
        {"topic": "kind", "text": "What sort of holiday is it?", "options": []},
        {"topic": "when", "text": "When do you long for the sea?", "options": ["February", "June", "At dusk"]},
        {"topic": "budget", "text": "How much would you spend?", "options": []},
        {"topic": "avoid", "text": "Anywhere you would avoid?", "options": []},
    ]
    made_up = [idea("Azure Cove", "Portugal"), idea("Atlantis", "Greece"), idea("Goa", "Narnia")]
    ideas = [*made_up, idea("Phuket", "Thailand"), idea("Puerto Escondido", "Mexico")]
    with scripted(answers_json({"questions": questions}), answers_json({"destinations": ideas})) as endpoint:
        traveller = Traveller(listener, gazetteer, tmp_path, load_model(Settings(**endpoint.settings)))
        first = traveller.wishes(BEACH)
        assert "When do you long for the sea?" in first.reply
        assert (first.options, topics(first)) == (["February", "June", "Skip"], ["when", "budget", "avoid"])
        traveller.says("February", "mid-range")
        assert traveller.usage.model_calls == 1
        offered = names(traveller.says("Thailand"))
    assert "Puerto Escondido" in offered
    assert len(set(offered) & set(TABLE) - {"Phuket"}) == 2


@pytest.mark.parametrize(
    "fault", [lambda: fails(401), lambda: says("Lovely!"), lambda: answers_json({"questions": []})]
)
def test_a_failing_model_falls_back_to_the_bank_and_the_table(listener, gazetteer, tmp_path, choosing, fault):
    with scripted(fault(), fault()) as endpoint:
        traveller = Traveller(listener, gazetteer, tmp_path, load_model(Settings(**endpoint.settings)))
        traveller.wishes(BEACH)
        assert traveller.says(*ANSWERS).destinations == choosing.step.destinations


def test_an_offer_can_be_asked_about_and_stays_on_offer(choosing):
    offered = names(choosing.step)
    step = choosing.says("tell me more about the second one")
    assert [name in step.reply for name in offered] == [False, True, False]
    assert (names(step), step.chosen) == (offered, None)


def test_a_destination_that_was_not_offered_can_be_picked_with_the_answers_so_far(choosing):
    chosen = choosing.says("let's go with Lisbon").chosen
    assert (chosen["destination"], chosen["days"], chosen["travelers"]) == ("Lisbon, Portugal", 7, 2)


def test_every_destination_of_the_catalog_can_be_offered():
    assert {starter_for(destination.location) for destination in destinations()} >= set(starters())


@pytest.mark.parametrize("plannable", [None, starter_for])
def test_a_long_weekend_on_a_budget_stays_within_a_short_journey(listener, gazetteer, tmp_path, plannable):
    traveller = Traveller(listener, gazetteer, tmp_path, plannable=plannable)
    traveller.wishes("A long weekend from Berlin, mountains, on a budget")
    step = traveller.says("just show me")
    for place in map(TABLE.get, names(step)):
        assert "mountains" in place.kinds
        assert distance_km(place.location.point, TABLE["Berlin"].location.point) < 1500
    assert "I eased" not in step.reply


def test_the_budget_pays_for_the_fare_too(traveller):
    traveller.wishes(BEACH)
    step = traveller.says("June", "two weeks", "just me", "£700", "London")
    assert all(TABLE[name].area.endswith(("Europe", "North Africa", "Middle East")) for name in names(step))
    assert all("getting there and back is roughly £" in place["cost_basis"] for place in step.destinations)


def test_a_price_for_plainer_lodging_than_was_asked_for_says_so(traveller):
    traveller.wishes("a luxury city break, €900")
    traveller.says("May", "a week", "two of us")
    for place in traveller.says("just show me").destinations:
        assert place["cost_basis"].startswith("For 2 people and 7 days with ")
        assert "as luxury hotels would be over your budget" in place["cost_basis"]
        assert place["cost_basis"] in traveller.step.reply


def test_back_is_an_option_after_the_first_question(traveller):
    steps = [traveller.wishes(BEACH), *(traveller.says(answer) for answer in ANSWERS)]
    assert ["Back" in step.options for step in steps] == [False, *[True] * 5]
    assert [traveller.says("Back").metadata["question_number"] for _ in range(2)] == [5, 4]
    assert traveller.says("Luxury").metadata["question_number"] == 5


def test_the_first_answer_can_be_changed_and_the_others_stay(choosing):
    before = choosing.step.state.wishes
    assert choosing.says("go back to the first question").metadata["question_number"] == 1
    step = choosing.says("July")
    assert (step.stage, step.state.wishes) == ("destinations_ready", before.but(months=(7,)))


def test_what_the_wish_itself_said_can_be_asked_for_again(traveller):
    traveller.wishes("a week on a beach for 4 people, $50")
    assert "What can you spend" in traveller.says("just show me", "let me change the budget").reply
    step = traveller.says("$5000")
    assert (step.stage, str(step.state.wishes.total_budget)) == ("destinations_ready", "$5,000")


def test_a_complaint_about_ski_resorts_gives_warm_places(traveller):
    traveller.wishes("somewhere with snow in January")
    assert all("ski" in TABLE[name].kinds for name in names(traveller.says("just show me")))
    step = traveller.says("Those are ski resorts! I said warm")
    assert (step.state.wishes.kinds, step.state.wishes.climate) == ((), "warm")
    assert all(abs(TABLE[name].location.point.lat) < 35 and "ski" not in TABLE[name].kinds for name in names(step))
    assert {TABLE[name].area for name in names(traveller.says("in Europe"))} == {"Southern Europe"}


def test_a_models_idea_for_winter_sun_is_offered_and_a_question_is_left_to_it(listener, gazetteer, tmp_path):
    asked = [{"topic": topic, "text": f"What about the {topic}?"} for topic in ("party", "budget", "avoid")]
    steps = answers_json({"questions": asked}), answers_json({"destinations": [idea("Madeira", "Portugal")]})
    with scripted(*steps) as endpoint:
        traveller = Traveller(listener, gazetteer, tmp_path, load_model(Settings(**endpoint.settings)))
        traveller.wishes("Somewhere warm with walks in February, for a week, from London")
        while traveller.step.stage == "asking_clarifications":
            traveller.says("Skip")
        assert "Madeira" in names(traveller.step)
        assert traveller.says("What about the Canaries? Which is easier without a car?") is None
