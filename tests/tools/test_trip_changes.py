import pytest

from tests.support.product import running


def dates(trip):
    return trip["start_date"], trip["end_date"]


def test_a_trip_with_no_dates_is_provisional_until_one_is_set(product):
    trip = product.create({"destination": "Lisbon"})
    assert (*dates(trip), trip["provisional"], trip["currency"]) == ("2026-12-31", "2027-01-02", True, "EUR")
    product.call("add_activity", name="Fado", day=2)
    trip = product.call("update_trip", start_date="8 January")["trip"]
    assert (*dates(trip), trip["provisional"], trip["segments"][0]["day"]) == ("2027-01-08", "2027-01-10", False, 2)


def test_a_date_with_no_year_is_the_next_one_and_the_past_is_refused():
    with running(today="2026-12-20") as product:
        assert product.refused("create_trip", destination="Pune", start_date="2025-01-08")["code"] == "in_the_past"
        assert product.create({"destination": "Pune", "start_date": "8 January"})["start_date"] == "2027-01-08"
        assert product.create({"destination": "Pune", "start_date": "today"})["start_date"] == "2026-12-20"


def test_an_end_before_the_start_is_not_taken_for_next_year(product):
    error = product.refused("create_trip", destination="Pune", start_date="15 Jan", end_date="8 Jan")
    assert "before the start" in error["message"]
    product.create(start_date="20 Feb", end_date="27 Feb")
    assert "before the start" in product.refused("update_trip", end_date="2 Jan")["message"]


def test_a_range_given_as_the_start_sets_both_dates(product):
    assert dates(product.create({"destination": "Pune", "start_date": "Jan 8-15"})) == ("2027-01-08", "2027-01-15")


def test_an_unknown_destination_makes_a_trip_with_a_warning_and_no_coordinates(product):
    trip = product.create(destination="Narnia")
    assert (trip["timezone"], trip["currency"], trip["lat"]) == ("UTC", "USD", None)
    assert [warning["code"] for warning in trip["warnings"]] == ["unknown_destination"]


def test_a_toss_up_destination_is_asked_about_and_a_likely_one_names_its_country(product):
    refusal = product.refused("create_trip", destination="Springfield")
    assert refusal["code"] == "ambiguous"
    assert "United States; or Springfield" in refusal["message"]
    assert "New Zealand" in product.call("create_trip", destination="Queenstown")["changes"][0]["summary"]


def test_moving_the_trip_keeps_day_numbers(product):
    product.create()
    for number, day in enumerate([1, 2, 2, 3, 4, 5]):
        product.call("add_activity", name=f"Stop {number}", day=day)
    trip = product.call("update_trip", start_date="17 March", end_date="21 March")["trip"]
    assert dates(trip) == ("2027-03-17", "2027-03-21")
    assert [segment["day"] for segment in trip["segments"]] == [1, 2, 2, 3, 4, 5]


def test_moving_one_end_keeps_dates_and_booked_segments_never_move(product):
    product.create()
    product.call("add_activity", name="Fort", day=3)
    product.call("add_activity", name="Concert", day=4, status="booked")
    product.call("update_trip", start_date="the 9th")
    assert product.schedule() == [("Fort", "2027-02-12T09:00"), ("Concert", "2027-02-13T09:00")]
    product.call("update_trip", start_date="11 Feb", days=6)
    assert product.schedule() == [("Concert", "2027-02-13T09:00"), ("Fort", "2027-02-14T09:00")]


def test_shortening_asks_about_what_would_be_stranded_and_trims_the_hotel(product):
    product.create()
    product.call("add_activity", name="Boat ride", day="14 Feb")
    product.call("add_hotel", name="Juniper Court", cost_per_night=1000)
    error = product.refused("update_trip", end_date="12 Feb")
    assert (error["code"], error["segment_ids"]) == ("would_strand", ["s1"])
    trip = product.call("update_trip", end_date="12 Feb", drop_stranded=True)["trip"]
    assert len(product.call("get_itinerary")["days"]) == 3
    assert [(segment["nights"], segment["cost"]["amount"]) for segment in trip["segments"]] == [(2, "2000.00")]


@pytest.mark.parametrize(("arguments", "limit"), [({"days": 367}, "366"), ({"travelers": 101}, "100")])
def test_a_limit_is_named(product, arguments, limit):
    assert limit in product.refused("create_trip", destination="Pune", **arguments)["message"]


def test_undo_and_redo_walk_the_history_and_ids_are_never_reused(product):
    product.create()
    assert product.refused("undo")["code"] == "nothing_to_undo"
    product.call("add_activity", name="Fort", day=1)
    product.call("add_activity", name="Lake", day=2)
    assert "Lake" in product.call("undo")["changes"][0]["summary"]
    product.call("undo")
    assert [segment["id"] for segment in product.call("redo")["trip"]["segments"]] == ["s1"]
    assert product.segment_after("add_activity", name="Zoo", day=3)["id"] == "s3"
    assert product.refused("redo")["code"] == "nothing_to_undo"
