import sys

import pytest

from tests.support.endpoint import fails, says
from tests.support.product import events_of, running, with_model

WISH = {"source": "Pune", "destination": "Mahabaleshwar", "budget": "15000", "people": "2", "days": "3"}
WISH["preferences"] = "Nature, Adventure"


def plan(product, path="/api/plan-trip", **changes):
    return product.http.post(path, json=WISH | changes)


def sights(planned):
    return [segment for segment in planned["trip"]["segments"] if segment["lat"] and segment["category"] != "meal"]


def messages(planned):
    return " ".join(warning["message"] for warning in planned["warnings"])


@pytest.mark.parametrize("path", ["/api/plan-trip", "/api/plan-trip/stream"])
def test_the_gatekeeper_stops_the_request_before_any_model(path):
    with with_model() as product:
        response = plan(product, path, budget="2000", people="5", days="2")
        assert product.http.get("/api/trips").json()["trips"] == []
    refusal = response.json()
    assert (response.status_code, refusal["isValid"], refusal["currency"]) == (400, False, "INR")
    assert refusal["suggestions"] == {"min_budget": 17000, "reduce_people_to": 1, "reduce_days_to": 1}


def test_the_gatekeeper_gives_every_reason(product):
    assert len(plan(product, people=0, days=31, budget=-5).json()["errors"]) == 3


def test_a_plan_is_saved_narrated_repeatable_and_undone_in_one_step(product):
    events = events_of(plan(product, "/api/plan-trip/stream"))
    planned = events[-1][1]
    assert (events[0][0], events[-1][0]) == ("plan", "done")
    assert "".join(data["text"] for name, data in events if name == "token") == planned["narrative"]
    assert {segment["day"] for segment in sights(planned)} == {1, 2, 3}
    assert all(segment["name"] in planned["narrative"] for segment in sights(planned))
    assert f"About ₹{round(float(planned['trip']['estimate']['total'])):,} in all" in planned["narrative"]
    assert planned["safety"][0]["text"] in planned["narrative"]
    assert planned["distance"]["estimated"]
    assert plan(product).json()["trip"]["segments"] == planned["trip"]["segments"]
    product.trip_id = planned["trip"]["id"]
    assert product.call("undo")["trip"]["segments"] == []


@pytest.mark.parametrize("destination", ["Narnia", "Nagpur"])
def test_a_destination_that_is_unknown_or_has_no_places_is_an_error_and_saves_nothing(product, destination):
    response = plan(product, destination=destination)
    assert response.status_code == 422
    assert destination in response.json()["error"]["message"]
    assert product.http.get("/api/trips").json()["trips"] == []


def test_narration_cannot_add_a_place_move_a_stop_or_invent_a_price():
    with running() as product:
        first, *_, last = (segment["name"] for segment in sights(plan(product, days=1).json()))
    honest = f"Start at {first} and take your time."
    strays = [
        "Afterwards, drop by the Crystal Grotto.",
        "Zorblax is lovely too.",
        "Then see the science museum.",
        f"Enjoy {first} for just two hundred rupees.",
        f"Begin at {last}, then go to {first}.",
        f"Spend the evening at {first}.",
    ]
    with with_model(says("\n\n".join([honest, *strays]))) as product:
        narrative = plan(product, days=1).json()["narrative"]
    assert honest in narrative
    assert [stray for stray in strays if stray in narrative] == []


def test_without_narration_the_plan_stands():
    with with_model(fails(401)) as product:
        planned = plan(product).json()
    assert sights(planned)
    assert "own descriptions" in messages(planned)


def test_without_embeddings_the_solver_or_safety_text_the_plan_stands(product, monkeypatch):
    for module in [name for name in sys.modules if name.startswith(("pyvrp", "trip_designer.planning.solver.search"))]:
        monkeypatch.delitem(sys.modules, module)
    monkeypatch.setitem(sys.modules, "pyvrp", None)
    monkeypatch.setattr(product.services.kit.advisor, "retrieve", lambda *_, **__: 1 / 0)
    planned = plan(product).json()
    assert sights(planned)
    assert [word for word in ("keywords", "K-Means", "Safety advice") if word not in messages(planned)] == []


def test_a_plan_is_edited_in_the_same_chat(product):
    product.trip_id = plan(product, destination="Lisbon", source=None, budget=None).json()["trip"]["id"]
    product.call("add_activity", name="Dinner", day=2)
    before = product.trip()["segments"]
    product.say("make Day 2 more relaxed")
    after = product.trip()["segments"]
    assert [s for s in after if s["day"] != 2 or s["name"] == "Dinner"] == [
        s for s in before if s["day"] != 2 or s["name"] == "Dinner"
    ]
    assert len(after) < len(before)


def test_the_narrative_says_when_to_set_out_and_what_number_to_call(product):
    assert "Set out by 06:" in plan(product).json()["narrative"]
    narrative = plan(product, source="London", budget=None, start_date="2027-07-10").json()["narrative"]
    assert "arrive the day before" in narrative
    assert "outside Mahabaleshwar's best months, October to May" in narrative
    assert narrative.count("Emergency numbers in India: 112") == 1


def test_the_narration_is_a_paragraph_a_day_and_begins_a_conversation(product):
    planned = plan(product, destination="Rome", source=None, budget=None, preferences="history").json()
    days = [part.strip().split("\n\n") for part in planned["narrative"].split("## ") if part.startswith("Day")]
    assert [len(day) for day in days] == [2, 2, 2]
    assert all(len(paragraph) < 400 for _, paragraph in days)
    assert "your interest" not in planned["narrative"] + str(planned["trip"])
    conversation = product.http.get(f"/api/conversations/{planned['conversation_id']}").json()
    assert (conversation["trip_id"], conversation["turns"][0]["reply"]) == (planned["trip"]["id"], planned["narrative"])


@pytest.mark.parametrize(("destination", "people", "days"), [("Rome", 2, 4), ("Tokyo", 3, 1), ("Jaipur", 5, 2)])
def test_the_budget_that_the_gatekeeper_suggests_pays_for_its_plan(product, destination, people, days):
    wish = {"destination": destination, "people": people, "days": days, "preferences": None}
    budget = plan(product, **wish, budget=1).json()["suggestions"]["min_budget"]
    planned = plan(product, **wish, budget=budget).json()
    assert {sight["day"] for sight in sights(planned)} == set(range(1, days + 1))
    assert 0.5 * budget < float(planned["trip"]["estimate"]["total"]) <= budget


def test_a_request_may_bring_a_brief(product):
    planned = plan(product, destination="Rome", budget=None, days=1, brief={"day_start": "11:00"}).json()
    assert planned["trip"]["brief"]["day_start"] <= planned["trip"]["segments"][0]["start"][11:16]


def test_replanning_keeps_the_interests_of_the_whole_plan(product):
    wish = {"destination": "London", "budget": None, "preferences": "parks, no museums"}
    product.trip_id = plan(product, **wish).json()["trip"]["id"]
    product.call("plan_days", day=1, interests="markets")
    for arguments in ({"day": 2, "pace": "packed"}, {"day": 3}, {"pace": "packed"}):
        segments = product.call("plan_days", **arguments)["trip"]["segments"]
        assert not [s["name"] for s in segments if s["category"] == "museum" and s["day"] > 1]
    assert any(segment["category"] == "park" for segment in segments)
