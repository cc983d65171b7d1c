import pytest

from tests.support.product import LISBON


@pytest.fixture
def week(product):
    product.create(LISBON)
    product.call("add_hotel", name="Casa", cost_per_night=100)
    product.call("add_activity", name="Castle", day=2, time="10am")
    product.call("add_activity", name="Tram", day=2, time="3pm")
    product.call("add_activity", name="Fado", day=2, time="9pm", status="booked")
    product.call("add_activity", name="Beach", day=3, time="10am")
    product.call("add_transport", mode="flight", day=8, time="6pm", destination="London", name="Home")
    return product


def starts(trip):
    return {segment["name"]: f"{segment['day']} {segment['start'][11:16]}" for segment in trip["segments"]}


@pytest.mark.parametrize(
    ("arguments", "changed"),
    [
        ({"action": "swap", "to": 3}, {"Castle": "3 10:00", "Tram": "3 15:00", "Beach": "2 10:00"}),
        ({"action": "move", "to": 5, "keep": ["tram"]}, {"Castle": "5 10:00"}),
        ({"action": "shift", "minutes": 60, "after": "noon"}, {"Tram": "2 16:00"}),
        ({"action": "shift", "minutes": "-30"}, {"Castle": "2 09:30", "Tram": "2 14:30"}),
        ({"action": "clear"}, {"Castle": None, "Tram": None}),
        ({"action": "insert"}, {"Castle": "3 10:00", "Tram": "3 15:00", "Beach": "4 10:00", "Home": "9 18:00"}),
        ({"action": "delete"}, {"Castle": None, "Tram": None, "Beach": "2 10:00", "Home": "7 18:00"}),
    ],
)
def test_a_day_edit_is_one_revision_and_one_receipt_that_names_what_is_booked(week, arguments, changed):
    before = week.trip()
    result = week.call("edit_days", day=2, **arguments)
    assert starts(result["trip"]) == {name: start for name, start in (starts(before) | changed).items() if start}
    [receipt] = result["changes"]
    assert "Fado (booked" in receipt["summary"]
    assert result["trip"]["revision"] == before["revision"] + 1
    assert result["trip"]["spent"] == {"insert": "800.00", "delete": "600.00"}.get(arguments["action"], "700.00")


def test_suggestions_that_move_with_their_day_stay_suggestions(product):
    product.create(LISBON)
    product.call("plan_days", day=2)
    segments = product.call("edit_days", action="swap", day=2, to=4)["trip"]["segments"]
    assert {(segment["day"], segment["suggested"]) for segment in segments} == {(4, True)}


def test_a_day_outside_the_trip_is_refused_and_the_option_mends_that_argument(week):
    [option] = week.refused("edit_days", action="swap", day=2, to=12)["options"]
    assert option["calls"][0]["arguments"] == {"action": "swap", "day": 2, "to": "2027-01-15"}


def test_moving_the_trip_names_what_is_booked_offers_to_move_it_and_changes_no_zone(product):
    product.create(LISBON, destination="Rome")
    product.call("add_transport", mode="flight", day=1, origin="London", destination="Rome", status="booked")
    product.call("add_activity", name="Dinner", day=1)
    result = product.call("update_trip", start_date="6 Jan", days=8)
    assert ["Flight from London" in w["message"] for w in result["warnings"] if w["code"] == "left_behind"] == [True]
    assert product.call("add_hotel", name="Casa")["trip"]["segments"][1]["start_timezone"] == "Europe/Rome"
    trip = product.call("update_trip", **result["options"][0]["calls"][0]["arguments"])["trip"]
    assert ([segment["day"] for segment in trip["segments"]], trip["warnings"]) == ([1, 1, 1], [])


def test_before_the_outbound_journey_the_traveller_is_at_its_origin(product):
    product.create(destination="Tokyo")
    product.call("add_activity", name="Breakfast", day=1)
    trip = product.call("add_transport", mode="flight", day=1, time="1pm", origin="LHR", destination="HND")["trip"]
    assert trip["segments"][0]["start_timezone"] == "Europe/London"
