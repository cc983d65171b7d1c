"""The rules of a conversation: one topic, one open question, whole or not at once, and proposals."""

import json

import pytest

from tests.support.product import LISBON, PUNE
from tests.support.readings import call, reads
from trip_designer.agent.memory import Memory
from trip_designer.agent.reading import Reading

ZOO = call("add_activity", name="Zoo", day=2)
HIKE = call("add_activity", name="Hike", day="Day 10")
MOVE_IT = Reading([call("update_segment", segment="it", day=6)])


@pytest.fixture
def lisbon(product):
    product.create(LISBON, budget=1000)
    product.call("add_activity", name="Dinner", day=3)
    product.call("add_activity", name="Fado", day=4, status="booked", confirmation="SK-22")
    return product


def names(product):
    return [name for name, _ in product.schedule()]


def days(product):
    return {segment["name"]: segment["day"] for segment in product.trip()["segments"]}


def test_a_likely_reading_is_shown_in_the_words_of_its_receipts_and_one_click_saves_it(lisbon):
    reads(lisbon, {"zoo?": Reading([ZOO], sure=False)})
    before = lisbon.trip()
    proposed = lisbon.say("zoo?")
    assert (lisbon.trip(), proposed["changes"]) == (before, [])
    assert proposed["proposal"]["summaries"][0] in proposed["reply"]
    assert lisbon.http.get(f"/api/conversations/{lisbon.conversation_id}").json()["proposal"] == proposed["proposal"]
    saved = lisbon.say(proposed["options"][0])
    assert [change["summary"] for change in saved["changes"]] == proposed["proposal"]["summaries"]
    assert (saved["proposal"], saved["question_id"]) == (None, None)


def test_a_proposed_trip_is_not_stored(product):
    reads(product, {"rome?": Reading([call("create_trip", destination="Rome"), ZOO], sure=False)})
    assert len(product.say("rome?")["proposal"]["summaries"]) == 2
    assert product.http.get("/api/trips").json()["trips"] == []
    product.say("1")
    assert names(product) == ["Zoo"]


def test_a_proposal_that_would_be_refused_shows_the_refusal(lisbon):
    reads(lisbon, {"hike?": Reading([HIKE], sure=False)})
    turn = lisbon.say("hike?")
    assert (turn["proposal"], turn["options"][0]) == (None, "Use Day 8")


def test_a_proposal_is_made_afresh_when_the_trip_has_changed_under_it(lisbon):
    reads(lisbon, {"zoo?": Reading([ZOO], sure=False)})
    first = lisbon.say("zoo?")
    lisbon.call("add_activity", name="Castle", day=2)
    second = lisbon.say(first["options"][0])
    assert second["changes"] == []
    assert second["proposal"] not in (None, first["proposal"])


def test_a_message_is_saved_whole_or_not_at_all_and_its_option_does_what_it_says(lisbon):
    dear = [call("add_activity", name=name, day=5, cost=cost) for name, cost in (("Helicopter", 1900), ("Spa", 700))]
    reads(lisbon, {"all three": Reading([ZOO, *dear])})
    turn = lisbon.say("all three")
    assert names(lisbon) == ["Dinner", "Fado"]
    lisbon.say(turn["options"][0])
    assert (len(names(lisbon)), lisbon.trip()["budget"]) == (5, "2600.00")


def test_it_is_what_was_last_asked_about_not_what_was_last_changed(lisbon):
    readings = {
        "zoo": Reading([ZOO]),
        "day 3?": Reading([call("get_itinerary", day=3)]),
        "when is the zoo?": Reading(text="On Day 2.", about=["s3"]),
        "move it": MOVE_IT,
    }
    reads(lisbon, readings)
    for message in ("zoo", "day 3?", "move it"):
        lisbon.say(message)
    assert days(lisbon) == {"Zoo": 2, "Fado": 4, "Dinner": 6}
    for message in ("when is the zoo?", "move it"):
        lisbon.say(message)
    assert days(lisbon)["Zoo"] == 6


@pytest.mark.parametrize("between", [Reading([HIKE]), Reading([call("get_itinerary")])])
def test_it_stands_for_no_segment_after_a_refusal_or_a_list(lisbon, between):
    reads(lisbon, {"zoo": Reading([ZOO]), "between": between, "move it": MOVE_IT})
    turns = [lisbon.say(message) for message in ("zoo", "between", "move it")]
    assert (turns[-1]["changes"], turns[-1]["tool_calls"][0]["error"]["code"]) == ([], "ambiguous")


def test_a_proposal_about_it_still_means_the_same_thing_when_it_is_accepted(lisbon):
    reads(lisbon, {"zoo": Reading([ZOO]), "later?": Reading(MOVE_IT.calls, sure=False)})
    for message in ("zoo", "later?", "1"):
        lisbon.say(message)
    assert days(lisbon)["Zoo"] == 6


@pytest.mark.parametrize(
    ("reading", "added"),
    [
        (Reading([call("answer_question", option=0)]), []),
        (Reading([call("answer_question", option=0), ZOO]), ["Zoo"]),
        (Reading([ZOO]), ["Zoo"]),
        (Reading([call("answer_question", option=1), ZOO]), ["Zoo", "Hike"]),
    ],
)
def test_an_open_question_never_traps(lisbon, reading, added):
    reads(lisbon, {"hike": Reading([HIKE]), "next": reading})
    lisbon.say("hike")
    assert lisbon.say("next")["question_id"] is None
    assert [name for name in names(lisbon) if name not in ("Dinner", "Fado")] == added


def test_a_doubtful_yes_is_asked_again(lisbon):
    reads(lisbon, {"hike": Reading([HIKE]), "hm": Reading([call("answer_question", option=1)], sure=False)})
    asked, again = lisbon.say("hike"), lisbon.say("hm")
    assert (again["changes"], again["question_id"], again["options"]) == ([], asked["question_id"], asked["options"])


def test_an_unfinished_request_is_kept_for_the_next_message(lisbon):
    unfinished = call("add_hotel", cost_per_night=120)
    reader = reads(lisbon, {"a hotel": Reading([unfinished], text="Which hotel?", missing="name")})
    turn = lisbon.say("a hotel")
    assert (turn["reply"], turn["tool_calls"], bool(turn["question_id"])) == ("Which hotel?", [], True)
    lisbon.say("Casa Monti")
    question = reader.scenes[-1].memory.question
    assert (question.calls, question.missing) == ([unfinished], "name")


def test_an_option_with_a_stale_id_changes_nothing_and_leaves_the_open_question_open(lisbon):
    reads(lisbon, {"zoo?": Reading([ZOO], sure=False), "spa?": Reading([ZOO.but(name="Spa")], sure=False)})
    old, new = lisbon.say("zoo?"), lisbon.say("spa?")

    def click(turn):
        request = {"message": turn["options"][0], "question_id": turn["question_id"]}
        return lisbon.http.post("/api/chat", json=request | {"conversation_id": lisbon.conversation_id}).json()

    stale = click(old)
    assert (stale["changes"], stale["question_id"]) == ([], new["question_id"])
    assert "no longer open" in stale["reply"]
    click(new)
    assert names(lisbon) == ["Spa", "Dinner", "Fado"]


@pytest.mark.parametrize(
    ("message", "proposed"), [("cancel the fado", False), ("SK-22 is off", False), ("free up that evening", True)]
)
def test_removing_something_booked_that_was_not_named_is_a_proposal(lisbon, message, proposed):
    reads(lisbon, {message: Reading([call("remove_segment", segment="s2")])})
    turn = lisbon.say(message)
    assert (bool(turn["proposal"]), "Fado" in names(lisbon)) == (proposed, proposed)
    lisbon.say("1")
    assert names(lisbon) == ["Dinner"]


def test_moving_a_trip_offers_to_move_the_booked_things_too(lisbon):
    reads(lisbon, {"a day later": Reading([call("update_trip", start_date="2027-01-09", end_date="2027-01-16")])})
    turn = lisbon.say("a day later")
    assert (bool(turn["changes"]), days(lisbon)["Fado"]) == (True, 3)
    lisbon.say(turn["options"][0])
    assert days(lisbon) == {"Dinner": 3, "Fado": 4}


def test_what_was_meant_for_a_refused_trip_does_not_land_in_the_open_one(lisbon):
    reads(lisbon, {"rome": Reading([call("create_trip", destination="Rome", start_date="2025-01-08"), ZOO])})
    lisbon.say("rome")
    assert names(lisbon) == ["Dinner", "Fado"]


def test_a_client_may_keep_each_trip_to_a_conversation_of_its_own(lisbon):
    pune = lisbon.http.post("/api/trips", json=PUNE).json()["id"]
    reads(lisbon, {"zoo": Reading([ZOO]), "back to Pune": Reading(text="Here it is.", opens=pune)})
    first = lisbon.say("zoo")["conversation_id"]
    request = {"message": "back to Pune", "conversation_id": first, "one_trip": True}
    turn = lisbon.http.post("/api/chat", json=request).json()
    assert (turn["trip_id"], turn["conversation_id"] != first) == (pune, True)
    kept = lisbon.http.get(f"/api/conversations/{first}").json()
    assert (kept["trip_id"], len(kept["turns"])) == (lisbon.trip_id, 1)


def test_the_readers_notice_is_shown_once(lisbon):
    reads(lisbon, notice="I run without my encoder.")
    assert ["encoder" in lisbon.say("hello")["reply"] for _ in range(2)] == [True, False]


def test_memory_from_the_first_release_keeps_its_focus_and_its_question():
    assert Memory.model_validate_json('{"pending": null, "focus": "s3"}').focus == "s3"
    option = {"label": "Yes", "calls": [HIKE.model_dump()]}
    pending = {"code": "over_budget", "trip_id": "t", "options": [option], "then": [ZOO.model_dump()]}
    stored = {"pending": pending | {"consent": {"message": "hike"}, "grants": "budget"}, "focus": "s3"}
    memory = Memory.model_validate_json(json.dumps(stored))
    assert (memory.question.options[0].calls, memory.question.grants, memory.focus) == ([HIKE, ZOO], {"budget"}, None)


def test_a_question_beside_a_proposal_is_answered_first(lisbon):
    reading = Reading([ZOO, call("recommend_places")], sure=False, afterwards=lambda trip: f"{trip.travelers} of you.")
    reads(lisbon, {"zoo? and what else?": reading})
    turn = lisbon.say("zoo? and what else?")
    assert turn["places"]
    assert "2 of you." in turn["reply"]
    assert turn["reply"].endswith(turn["proposal"]["summaries"][0])


def test_a_question_is_answered_from_the_trip_as_the_message_leaves_it(lisbon):
    reading = Reading([call("update_trip", budget=6000)], afterwards=lambda trip: f"{trip.budget:.0f} in all.")
    reads(lisbon, {"6000, how are we doing?": reading})
    assert lisbon.say("6000, how are we doing?")["reply"].endswith("6000 in all.")


@pytest.mark.parametrize(
    ("calls", "is_told"),
    [([call("get_itinerary")], True), ([ZOO.but(day=3)], False), ([call("answer_question", option=0)], False)],
)
def test_a_proposal_that_is_typed_past_is_said_to_be_unsaved(lisbon, calls, is_told):
    reads(lisbon, {"zoo?": Reading([ZOO], sure=False), "next": Reading(calls)})
    lisbon.say("zoo?")
    assert ("The earlier change was not saved: Added Zoo" in lisbon.say("next")["reply"]) is is_told
