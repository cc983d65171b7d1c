"""When a reading is saved, when it is proposed, and when the reader asks."""

import pytest

from tests.support.product import LISBON


def saved_after_a_click(product, message):
    before = product.trip()
    turn = product.say(message)
    assert turn["proposal"], turn["reply"]
    assert product.trip() == before
    return product.say(turn["options"][0])["changes"]


@pytest.mark.parametrize(
    "message",
    [
        "add a picnic on day 6, my sister is arriving on Thursday",
        "add Nomad on day 6 at 8",
        "add a train to Porto on day 7 at 7",
    ],
)
def test_an_unused_day_or_an_hour_of_either_half_is_proposed(lisbon, message):
    assert len(saved_after_a_click(lisbon, message)) == 1


@pytest.mark.parametrize(
    ("message", "start"),
    [
        ("add cocktails on day 6 at 8", "20:00"),
        ("add a museum on day 6 at 9", "09:00"),
        ("add Nomad on day 6 at 3", "15:00"),
    ],
)
def test_the_kind_of_thing_settles_a_bare_hour(lisbon, message, start):
    assert start in lisbon.say(message)["changes"][0]["summary"]


def test_a_booking_that_was_not_named_is_removed_only_after_a_click(lisbon):
    lisbon.say("mark the surf lesson as booked")
    assert [change["action"] for change in saved_after_a_click(lisbon, "remove it")] == ["removed"]


def test_a_segment_is_found_by_meaning(lisbon):
    lisbon.call("add_activity", name="Pasta making class", day=6)
    turn = lisbon.say("move the cooking to day 7")
    assert "Pasta making class" in str(turn["changes"] or turn["proposal"])


def test_a_relative_change_to_one_of_two_asks_which(lisbon):
    lisbon.call("add_activity", name="Dinner", day=6, time="8pm")
    turn = lisbon.say("push dinner back an hour")
    assert not turn["changes"]
    answer = lisbon.say(turn["options"][1])
    assert "21:00" in str(answer["changes"]), answer["reply"]


def test_a_budget_too_small_for_the_local_currency_asks_which_was_meant(newcomer):
    turn = newcomer.say("honeymoon in Bali, 5 grand")
    assert (turn["trip_id"], "currency" in turn["reply"]) == (None, True)


def test_a_family_gets_its_towns_in_order(newcomer):
    newcomer.say("Japan, 3-17 April, two adults and two kids (6 and 11). Tokyo, Hakone, Kyoto and Osaka")
    if not newcomer.trip_id:
        newcomer.say("yes")
    assert [stop["town"] for stop in newcomer.trip()["route"]] == ["Tokyo", "Hakone", "Kyoto", "Osaka"]


def test_a_saved_trip_is_opened_and_not_made_again(newcomer):
    saved = newcomer.create(LISBON | {"destination": "Porto"})["id"]
    newcomer.trip_id = None
    assert newcomer.say("continue my trip to Porto")["trip_id"] == saved


def test_an_easier_day_is_replanned(lisbon):
    [call] = lisbon.say("Can we take day 2 easier?")["tool_calls"]
    assert (call["name"], call["arguments"]) == ("plan_days", {"day": "day 2", "pace": "relaxed"})


@pytest.mark.parametrize(
    ("sentence", "is_a_claim"),
    [
        ("I’ve gone ahead and booked the hotel.", True),
        ("I got rid of the train.", True),
        ("Your hotel has been added.", True),
        ("I moved it there earlier.", False),
        ("I haven't added anything yet.", False),
        ("Shall I add it to Day 2?", False),
        ("The old station is now a gallery.", False),
        ("The fort is now a museum.", False),
    ],
)
def test_an_assistants_claim_is_told_from_its_other_sentences(newcomer, sentence, is_a_claim):
    assert newcomer.services.agent.reader.claims_change(sentence) is is_a_claim


def test_a_day_is_shown_without_ids(lisbon):
    assert lisbon.say("what's on day 3?")["reply"] == "**Day 3, Sunday 10 Jan**\n- Dinner at Ramiro: 19:30, €80"
