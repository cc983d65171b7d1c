"""Exchanges from whole trips in which a capable model played its part, replayed."""

import pytest

from tests.support.endpoint import calls, says
from tests.support.product import running, with_model
from tests.support.readings import reads

PARIS = {"destination": "Paris", "start_date": "2027-09-01", "end_date": "2027-09-05", "travelers": 2}
AMSTERDAM = {"destination": "Amsterdam", "start_date": "2027-05-07", "end_date": "2027-05-10", "travelers": 4}
OHRID = {"destination": "Ohrid", "start_date": "2027-05-14", "end_date": "2027-05-17", "budget": "500 EUR"}
REPAYMENT = {"name": "Jonas repaid Sam", "cost": "100 EUR", "paid_by": "Jonas", "repaid_to": "Sam"}


def last_result(product):
    return product.requests[-1]["messages"][-1]["content"]


def test_a_german_traveller_accepts_a_longer_trip_and_has_it_read_back():
    listing = "Bisher nur eins:\n\n- **Mi, 17. März, 9:00**: Schloss Schönbrunn"
    with with_model(
        calls(("add_activity", {"name": "Schloss Schönbrunn", "day": "17 March", "time": "morning"})),
        calls(("answer_question", {"option": 2})),
        says("Die Reise geht jetzt bis Mittwoch, 17. März."),
        says(listing),
    ) as product:
        reads(product)
        product.create({"destination": "Wien", "start_date": "2027-03-12", "end_date": "2027-03-15"})
        assert not product.say("Am 17. März vormittags noch Schloss Schönbrunn.")["changes"]
        product.say("Ja, dann verlängere die Reise bitte.")
        assert product.say("Was steht jetzt alles drin?")["reply"] == listing
        assert product.schedule() == [("Schloss Schönbrunn", "2027-03-17T09:00")]


@pytest.mark.parametrize(
    ("prose", "shown"),
    [
        ("Gern. Am 17. März ist es eingetragen.", "Gern."),
        ("Ihr seid 2. Es ist eingetragen.", "Ihr seid 2."),
        ("Ihr seid 2. eingetragen", "Ihr seid 2."),
    ],
)
def test_a_false_claim_is_cut_at_a_sentences_end_and_not_inside_a_date(prose, shown):
    with with_model(says(prose), says("")) as product:
        reads(product, claims=["eingetragen"])
        product.create(PARIS)
        assert product.say("Und die Oper?")["reply"] == f"{shown}\n\nNothing was changed."


def test_a_friend_who_pays_another_back_owes_less_and_spends_nothing():
    with with_model(calls(("add_expense", REPAYMENT)), says("Jonas now owes you €60.")) as product:
        reads(product)
        product.create(AMSTERDAM, budget="640 EUR")
        product.call("update_brief", names=["Sam", "Priya", "Tom", "Jonas"])
        product.call("add_hotel", name="Houseboat", cost="640 EUR", paid_by="Sam")
        assert "€100, paid back by Jonas to Sam" in product.say("Jonas just sent me 100")["reply"]
        trip = product.trip()
        assert trip["spent"] == "640.00"
        assert {"from": "Jonas", "to": "Sam", "amount": "60.00"} in trip["settle_up"]
        assert product.call("update_segment", segment="e1", cost="160")["trip"]["spent"] == "640.00"


@pytest.mark.parametrize("payer", [None, "Sam"])
def test_a_repayment_takes_two_people(payer):
    with running() as product:
        product.create(AMSTERDAM)
        assert "to another" in product.refused("add_expense", **REPAYMENT | {"paid_by": payer})["message"]


@pytest.mark.parametrize(
    ("asked", "fact"),
    [
        ({"interests": "Musée d'Orsay", "limit": 1}, "Mon closed; Tue-Sun 09:30-18:00"),
        ({"interests": "Montmartre", "near": "Montmartre"}, "Montmartre is not step-free."),
        ({"interests": "museums", "near": "Montmartre"}, "Montmartre is not step-free."),
    ],
)
def test_a_lookup_tells_the_model_a_places_hours_and_why_it_does_not_suit(asked, fact):
    with with_model(calls(("recommend_places", asked)), says("Here is what I found.")) as product:
        reads(product)
        product.create(PARIS)
        product.call("update_brief", step_free=True)
        product.say("Is it open on Friday, and would it suit us?")
    assert fact in last_result(product)


def test_the_model_is_told_what_the_app_will_offer():
    with with_model(calls(("suggest_packing", {})), says("Think layers.")) as product:
        reads(product)
        product.create(PARIS)
        assert product.say("What should I pack?")["reply"].endswith("Shall I add these to the packing list?")
    assert "a button for this: Add these to the packing list" in last_result(product)


def test_an_offer_that_the_model_has_put_is_not_asked_again_and_the_model_judges_the_yes():
    asks, accepts = says("Think layers. Want them on your list?"), calls(("answer_question", {"option": 1}))
    with with_model(calls(("suggest_packing", {})), asks, accepts, says("")) as product:
        product.create(PARIS)
        turn = product.say("What should I pack?")
        assert (turn["reply"].count("?"), turn["options"][0]) == (1, "Add these to the packing list")
        assert product.say("yes")["changes"]


def test_sunset_is_a_time_and_a_known_sight_keeps_its_length():
    with running() as product:
        product.create(PARIS)
        cruise = product.segment_after("add_activity", name="Cruise", day=1, time="at sunset")
        louvre = product.segment_after("add_activity", name="Louvre", day=2, time="10am")
        early = product.segment_after("update_segment", segment="Cruise", time="sunrise")
    assert [cruise["start"][11:16], early["start"][11:16], louvre["end"][11:16]] == ["20:00", "06:35", "13:00"]


def test_a_plans_receipt_leaves_out_what_the_model_took_out_of_it():
    with with_model(
        calls(("plan_days", {"day": 2})), calls(("remove_segment", {"segment": "s1"})), says("Voilà.")
    ) as product:
        product.create(PARIS)
        events = product.stream("plan day 2")
        kept = [name for name, _ in product.schedule()]
    reply, removed = events[-1][1]["reply"], next(data for name, data in events if name == "plan")["segments"][0]
    assert "".join(data["text"] for name, data in events if name == "token") == reply
    assert removed["name"] not in reply
    assert all(name in reply for name in kept)
    assert reply.endswith("Voilà.")


def test_prices_and_deadlines_are_taken_as_the_traveller_said_them():
    with running() as product:
        product.create(OHRID)
        boat = product.segment_after("add_activity", name="Boat", day="Sunday", cost="1200 denars")
        for due in ("a week before the trip", "2 days before I go"):
            product.call("add_to_list", list="todo", items=[due], due=due)
        assert boat["cost"]["currency"] == "MKD"
        assert [item["due"] for item in product.trip()["lists"]] == ["2027-05-07", "2027-05-12"]


def test_a_plan_that_the_model_made_again_is_told_once():
    plans = calls(("plan_days", {"day": 2})), calls(("plan_days", {"day": 2, "pace": "relaxed"}))
    with with_model(*plans, says("Gentler now.")) as product:
        product.create(PARIS)
        reply = product.say("plan day 2")["reply"]
    assert reply.startswith("Replanned")
    assert reply.count("**Day 2") == 1


def test_a_town_with_no_guide_is_planned_by_the_model_without_a_complaint():
    own = ("add_activity", {"name": "Abendessen", "category": "dinner", "day": 2, "suggested": True})
    with with_model(calls(("plan_days", {})), calls(own), says("Das sind meine eigenen Tipps.")) as product:
        product.create(OHRID, destination="Görlitz")
        assert product.say("Plan alles")["commentary"] == "Das sind meine eigenen Tipps."
        assert product.schedule() == [("Abendessen", "2027-05-15T19:30")]


def test_a_question_that_came_with_a_refused_request_is_still_answered():
    both = calls(("add_activity", {"name": "Hike", "day": "Day 9"}), ("get_weather", {}))
    with with_model(both, calls(("undo", {}), text="September is mild.")) as product:
        product.create(PARIS)
        turn = product.say("hike on day 9, and how warm will it be?")
    assert turn["reply"].startswith("September is mild.")
    assert (turn["changes"], turn["options"][0]) == ([], "Use Day 5")


def test_near_a_hotel_with_no_pin_means_its_town():
    with running() as product:
        product.create(PARIS)
        product.call("add_hotel", name="Chez Odile")
        assert product.call("recommend_places", near="Chez Odile")["places"]
