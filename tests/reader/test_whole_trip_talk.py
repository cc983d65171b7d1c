"""What people say while they design a whole trip: long openings, corrections and several things at once."""

import pytest


def settled(product, message):
    """Accepts the proposal, if the message gets one."""
    turn = product.say(message)
    return product.say(turn["options"][0]) if turn["proposal"] else turn


@pytest.fixture
def italy(newcomer):
    route = [{"town": "Rome", "nights": 4}, {"town": "Florence", "nights": 3}, {"town": "Venice", "nights": 3}]
    newcomer.create({"destination": "Italy", "start_date": "2027-03-27", "route": route}, travelers=2)
    return newcomer


@pytest.mark.parametrize(
    ("message", "receipt"),
    [
        ("In Rome we've booked Hotel Santa Maria in Trastevere, €210 a night with breakfast", "27-31 Mar, 4 nights"),
        ("can we fit the zoo in on tuesday afternoon in Rome", "Tue 30 Mar"),
        ("can we do one night less in Venice and give it to Florence", "Florence 3 → 4 nights, Venice 3 → 2"),
        ("remind me to book the Colosseum tickets by end of Feb", "28 Feb"),
        ("add a club on 2 April at midnight", "Sat 3 Apr, 00:00"),
        ("Our anniversary is the 2nd, put in a special dinner at Il Latini at 8:30", "Fri 2 Apr, 20:30"),
        ("Ryanair out of Stansted 27 March 09:40, home on the 6th at 14:10. £260 return for both", "£260"),
    ],
)
def test_the_route_and_the_rest_of_the_message_settle_a_request(italy, message, receipt):
    assert receipt in settled(italy, message)["reply"]


def test_a_corrected_price_is_still_for_a_night(italy):
    italy.call("update_trip", budget="€600")
    assert "over a budget" in italy.say("add Hotel Antiche Figure in Venice, €210 a night")["reply"]
    assert "€510" in settled(italy, "oops it's 170 not 210")["reply"]


def test_moving_a_stop_to_the_ideas_takes_it_off_its_day(italy):
    italy.call("add_activity", name="Pantheon", day=2)
    settled(italy, "Make room by moving the Pantheon to the ideas")
    assert italy.trip()["segments"] == []


def test_the_answer_to_which_one_also_saves_the_rest_of_the_message(italy):
    italy.call("add_transport", mode="train", day=5, time="9am", origin="Rome", destination="Florence")
    italy.call("add_transport", mode="train", day=8, time="11am", origin="Florence", destination="Venice")
    italy.call("add_activity", name="Pantheon", day=2)
    question = italy.say("add gelato on day 3 at 4pm and make the train an hour earlier")
    assert (len(question["options"]), question["changes"]) == (2, [])
    added, moved = italy.say("the second")["changes"]
    assert "Gelato" in added["summary"]
    assert "Venice" in moved["summary"]


def test_the_nights_with_no_bed_are_named(italy):
    italy.call("add_hotel", name="Santa Maria", check_in="2027-03-27", nights=4)
    assert "Florence (31 Mar-3 Apr) and Venice (3-6 Apr)" in italy.say("where are we sleeping each night?")["reply"]


def test_opening_hours_warn_of_a_public_holiday(italy):
    assert "public holiday" in italy.say("is the Colosseum open on Easter Monday?")["reply"]


def test_a_trip_that_is_chosen_during_a_discovery_keeps_its_answers(newcomer):
    newcomer.say("somewhere warm for two in May, budget £3000")
    settled(newcomer, "ok let's go with Valencia, 8th to 15th May")
    trip = newcomer.trip()
    assert (trip["travelers"], trip["currency"]) == (2, "GBP")


def test_a_question_is_answered_from_the_trip_as_the_same_message_leaves_it(italy):
    assert "of €6,000" in italy.say("set the budget to €6000. how much is left?")["reply"]


def test_i_is_whoever_said_their_name(italy):
    italy.call("update_brief", names=["Marcus", "Dev"])
    settled(italy, "I'm Dev")
    assert "paid by Dev" in settled(italy, "I paid €60 for insurance")["reply"]


def test_a_route_may_go_through_a_village(italy):
    route = italy.call("set_route", towns=["Rome", "Pienza"])
    assert "Pienza" in str(route)


@pytest.mark.parametrize("reply", ["address please", "the budget", "budget"])
def test_a_word_of_an_option_does_not_take_it(italy, reply):
    italy.call("update_trip", budget="€100")
    assert italy.say("add dinner on day 2 for €150")["options"]
    assert not italy.say(reply)["changes"]


def test_a_comma_before_and_is_nobody(italy):
    settled(italy, "Tom, Ana, and Bob are joining us")
    assert italy.trip()["travelers"] == 5


def test_a_long_flight_with_no_arrival_is_timed_by_its_distance(italy):
    flight = italy.segment_after("add_transport", mode="flight", day=1, time="8am", origin="Tokyo", destination="Rome")
    assert flight["end"].startswith("2027-03-27T13:")


def test_a_booked_return_with_no_price_of_its_own_is_not_missed_in_the_estimate(italy):
    italy.call("add_transport", mode="flight", day=1, origin="London", destination="Rome", cost="€260")
    assert "journey back" in italy.trip()["estimate"]["assumes"]
    italy.call("add_transport", mode="flight", day=11, origin="Venice", destination="London", status="booked")
    assert "leaves out" not in italy.trip()["estimate"]["assumes"]


def test_the_end_of_a_range_of_days_is_no_price(italy):
    italy.say("Add breakfast at 6am on days 1 to 100")
    assert italy.trip()["spent"] == "0.00"


@pytest.mark.parametrize(
    "opening",
    [
        "We're taking the kids to Italy on 3 April. There's me, my husband Tom, and our two, Ella who's 9 and Sam, 4",
        "Me, Dev, Marcus and Jo are doing Mexico City March 10-16. I'm Kayla btw.",
    ],
)
def test_everyone_in_an_opening_is_counted_once(newcomer, opening):
    settled(newcomer, opening)
    assert newcomer.trip()["travelers"] == 4


def test_a_cost_can_leave_someone_out(italy):
    italy.call("update_trip", travelers=3)
    italy.call("update_brief", names=["Ana", "Tom", "Priya"])
    italy.call("add_activity", name="Food tour", day=2, cost="€90", paid_by="Ana")
    settled(italy, "Priya shouldn't be paying for the food tour")
    [tour] = italy.trip()["segments"]
    assert (tour["paid_by"], tour["split_between"]) == ("Ana", ["Ana", "Tom"])


def test_one_town_of_the_route_is_planned(italy):
    settled(italy, "Plan our days in Venice")
    assert min(start for _, start in italy.schedule()) >= "2027-04-03"


def test_the_way_between_two_towns_of_the_route_is_the_planners(italy):
    assert "by train" in italy.say("How far is it from Rome to Florence?")["reply"]


def test_the_one_on_a_day_is_not_the_whole_day(italy):
    for name, day in (("Upper Belvedere", 2), ("Pantheon", 2), ("Belvedere", 3)):
        italy.call("add_activity", name=name, day=day)
    settled(italy, "Now we have the Belvedere twice. Remove the 28 March one")
    assert "Pantheon" in dict(italy.schedule())


def test_an_evening_out_that_is_pushed_stays_in_the_evening(italy):
    italy.call("add_activity", name="Szimpla Kert", day=2, time="20:35")
    assert "22:30" in settled(italy, "push szimpla to 10:30 then")["reply"]


def test_a_count_of_sharers_is_nobodys_name(italy):
    italy.call("update_trip", travelers=4)
    italy.call("update_brief", names=["Jake", "Dev", "Tom", "Aisha"])
    italy.call("add_activity", name="Pub crawl", day=2, cost="€120", paid_by="Dev")
    settled(italy, "Aisha's not doing the pub crawl so split that between the other 3")
    assert italy.trip()["brief"]["names"] == ["Jake", "Dev", "Tom", "Aisha"]


def test_a_trip_that_was_only_proposed_grows_with_what_is_said_next(newcomer):
    newcomer.say(
        "Hi, thinking of taking the kids to Spain over Easter, me, my husband and our two, Ella is 9 and Sam's 4"
    )
    settled(newcomer, "27 March to 6 April. Madrid for three nights, then Seville for four and three in Granada")
    trip = newcomer.trip()
    assert (trip["travelers"], trip["end_date"], len(trip["route"])) == (4, "2027-04-06", 3)


def test_a_request_about_something_else_is_no_answer_to_which_one(italy):
    for name, day in (("Dinner at Roscioli", 2), ("Dinner at Felice", 3), ("Boxing match", 3)):
        italy.call("add_activity", name=name, day=day)
    italy.say("what's on day 1?")
    assert len(italy.say("push dinner an hour earlier")["options"]) > 1
    assert "19:00" in settled(italy, "Move the boxing match to 7pm")["reply"]
