import pytest

from tests.support.product import LISBON


def test_the_first_and_last_day_are_in_the_trip_and_the_next_is_not(product):
    product.create()
    product.call("add_activity", name="Breakfast", day="Day 1")
    product.call("add_activity", name="Dinner", day="Day 5", time="20:00")
    error = product.refused("add_activity", name="Walk", day="Day 6")
    assert product.schedule() == [("Breakfast", "2027-02-10T08:00"), ("Dinner", "2027-02-14T20:00")]
    assert error["code"] == "outside_trip"
    assert "Days 1-5" in error["message"]


def test_the_last_night_may_run_past_midnight(product):
    product.create()
    party = product.segment_after("add_activity", name="Party", day="last day", time="11pm", duration_minutes=240)
    assert party["end"] == "2027-02-15T03:00:00+05:30"


@pytest.mark.parametrize(
    ("name", "time", "expected"),
    [
        ("Dinner", 8, "20:00"),
        ("Breakfast", "8", "08:00"),
        ("Museum", "3", "15:00"),
        ("Museum", "afternoon", "14:00"),
        ("Dinner", "evening", "19:30"),
        ("Lunch at Vaishali", None, "12:30"),
        ("Museum", "2-4pm", "14:00"),
    ],
)
def test_a_time_is_read_in_the_light_of_the_activity(product, name, time, expected):
    product.create()
    assert product.segment_after("add_activity", name=name, day=2, time=time)["start"][11:16] == expected


def test_with_no_time_an_activity_takes_the_first_free_slot_after_arrival(product):
    product.create()
    product.call(
        "add_transport", mode="flight", day=1, origin="DEL", destination="PNQ", time="11:00", arrival_time="13:10"
    )
    product.call("add_activity", name="Walk", day=1)
    product.call("add_activity", name="Market", day=1)
    assert product.schedule()[1:] == [("Walk", "2027-02-10T13:10"), ("Market", "2027-02-10T14:40")]


def test_with_no_day_a_dinner_goes_mid_trip_and_the_receipt_says_we_chose(product):
    product.create()
    [change] = product.call("add_activity", name="Dinner")["changes"]
    assert change["summary"] == "Added Dinner: Day 3, Fri 12 Feb, 19:30 (I chose the day)"


def test_a_weekday_that_comes_twice_is_asked_about_and_one_that_never_comes_is_outside(product):
    product.create(LISBON)
    error = product.refused("add_activity", name="Fado", day="Friday")
    assert (error["code"], error["choices"]) == ("ambiguous", ["Day 1, Fri 8 Jan", "Day 8, Fri 15 Jan"])
    product.create()
    assert product.refused("add_activity", name="Fort", day="Monday")["code"] == "outside_trip"


def test_every_fault_of_a_call_is_reported_at_once(product):
    product.create()
    error = product.refused("add_activity", day="whenever", time="25:99", cost="lots", colour="red")
    assert {fault.split(":")[0] for fault in error["faults"]} == {"name", "day", "time", "cost", "colour"}


def test_a_time_that_the_clocks_skip_is_refused_and_a_repeated_one_is_the_first(product):
    product.create(LISBON, start_date="2027-03-27", end_date="2027-10-31")
    assert "skip" in product.refused("add_activity", name="Club", day="2027-03-28", time="01:30")["message"]
    club = product.segment_after("add_activity", name="Club", day="2027-10-31", time="01:30", duration_minutes=60)
    assert (club["start"], club["end"]) == ("2027-10-31T01:30:00+01:00", "2027-10-31T01:30:00+00:00")


def test_times_are_the_places_own(product):
    product.create(destination="Kyoto")
    assert product.segment_after("add_activity", name="Dinner", day=1)["start"] == "2027-02-10T19:30:00+09:00"
    hotel = product.segment_after("add_hotel", name="Inn", location="Denver", check_in="11 Feb", check_in_time="21:00")
    assert (hotel["start"], hotel["day"]) == ("2027-02-11T21:00:00-07:00", 2)


@pytest.mark.parametrize("zone", ["Asia/Kolkata", "Asia/Calcutta"])
def test_old_and_new_zone_names_are_accepted(product, zone):
    assert product.create(timezone=zone)["timezone"] == zone


def test_segments_follow_the_traveller_into_another_zone(product):
    product.create(LISBON)
    product.call("add_activity", name="Dinner", day=5)
    product.call("add_transport", mode="flight", day=4, origin="Lisbon", destination="Madrid", time="10:00")
    assert product.trip()["segments"][-1]["start"] == "2027-01-12T19:30:00+01:00"


def test_a_flight_may_land_before_it_left_by_the_clock(product):
    product.create(destination="Honolulu", start_date="2027-03-09", end_date="2027-03-12")
    flight = product.segment_after(
        "add_transport", mode="flight", day="9 Mar", origin="AKL", destination="HNL", time="21:30", arrival_time="07:15"
    )
    assert "8 h 45" in flight["when"]
    assert flight["end"] == "2027-03-09T07:15:00-10:00"


def test_nights_in_the_air_need_no_bed(product):
    product.create(destination="Brisbane", start_date="2027-04-02", end_date="2027-04-07")
    flight = product.segment_after(
        "add_transport", mode="flight", day="2 Apr", origin="LAX", destination="BNE", time="22:45", arrival_time="06:50"
    )
    product.call("add_hotel", name="Riverside", check_in="4 Apr")
    assert "+2 days (15 h 05)" in flight["when"]
    assert product.trip()["warnings"] == []


def test_a_red_eye_may_leave_on_the_eve_but_not_arrive_before_it_left(product):
    product.create()
    assert (
        product.segment_after("add_transport", mode="train", day="9 Feb", time="22:00", arrival_time="06:00")["day"]
        == 0
    )
    assert product.refused("add_transport", mode="bus", day="8 Feb")["code"] == "outside_trip"
    backwards = {"mode": "bus", "day": 2, "time": "14:00", "arrival_time": "13:00"}
    assert product.refused("add_transport", **backwards)["code"] == "invalid_arguments"
    assert product.refused("add_transport", **backwards, arrival_day=2)["code"] == "invalid_arguments"


def test_the_itinerary_names_weekdays_and_shows_empty_days(product):
    product.create()
    product.call("add_activity", name="Fort", day=3)
    assert [day["segment_ids"] for day in product.call("get_itinerary")["days"]] == [[], [], ["s1"], [], []]
    [day] = product.call("get_itinerary", day="Day 3")["days"]
    assert (day["weekday"], day["date"]) == ("Friday", "2027-02-12")
