import pytest

from tests.support.product import LISBON


def codes(result):
    return [warning["code"] for warning in result["warnings"]]


def test_a_hotel_with_no_dates_covers_the_trip(product):
    product.create()
    hotel = product.segment_after("add_hotel", name="Juniper Court")
    assert (hotel["start"][:16], hotel["end"][:16], hotel["nights"]) == ("2027-02-10T15:00", "2027-02-14T11:00", 4)


def test_a_change_of_hotel_by_train_is_in_order_with_no_warning(product):
    product.create()
    product.call("add_hotel", name="Sea View", check_in=3, check_in_time="18:00", location="Mumbai")
    product.call("add_transport", mode="train", day=3, origin="Pune", destination="Mumbai", time="13:10-16:40")
    product.call("add_hotel", name="Juniper Court", check_out=3, check_out_time="10:00")
    assert [name for name, _ in product.schedule()] == ["Juniper Court", "Train from Pune to Mumbai", "Sea View"]
    assert product.trip()["warnings"] == []


def test_an_update_keeps_every_field_that_it_does_not_name(product):
    product.create()
    before = product.segment_after(
        "add_activity", name="Pottery class", day=2, time="4pm", cost=900, duration_minutes=45
    )
    assert product.segment_after("update_segment", segment="pottery", category="craft") == before | {
        "category": "craft"
    }
    moved = product.segment_after("update_segment", segment="s1", day="Day 4")
    assert (moved["start"][:16], moved["end"][:16], moved["cost"]) == (
        "2027-02-13T16:00",
        "2027-02-13T16:45",
        before["cost"],
    )
    assert product.segment_after("update_segment", segment="s1", time=7)["start"][11:16] == "19:00"
    assert product.segment_after("update_segment", segment="s1", time="10:00")["start"][11:16] == "10:00"
    assert product.segment_after("update_segment", segment="s1", clear=["cost"])["cost"] is None


def test_a_moved_flight_and_a_moved_hotel_keep_their_length(product):
    product.create()
    product.call(
        "add_transport", mode="flight", day=1, origin="LHR", destination="BOM", time="10:00", arrival_time="00:30"
    )
    product.call("add_hotel", name="Inn", check_in=1, nights=2)
    assert product.segment_after("update_segment", segment="the flight", day=2)["end"] == "2027-02-12T00:30:00+05:30"
    assert product.segment_after("update_segment", segment="the hotel", day=3)["when"] == "12-14 Feb, 2 nights"


def test_the_same_thing_twice_on_a_day_is_one_segment(product):
    product.create()
    product.call("add_activity", name="Café Goodluck", day=2, time="10am")
    assert product.call("add_activity", name="cafe goodluck", day=2)["changes"] == []
    product.call("add_activity", name="Café Goodluck", day=2, time="4pm")
    product.call("add_activity", name="Café Goodluck", day=4)
    assert len(product.schedule()) == 3


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [("s2", "s2"), ("snorkelling", "s1"), ("dinner on Day 3", "s3"), ("Thursday's dinner", "s2"), ("our hotel", "s4")],
)
def test_a_segment_is_found_by_id_or_description(product, phrase, expected):
    product.create()
    for name, day in [("Snorkeling", 1), ("Dinner", 2), ("Dinner", 3)]:
        product.call("add_activity", name=name, day=day)
    product.call("add_hotel", name="Juniper Court")
    assert product.refused("remove_segment", segment="dinner")["code"] == "ambiguous"
    assert product.refused("remove_segment", segment="the zoo")["code"] == "segment_not_found"
    assert product.call("remove_segment", segment=phrase)["changes"][0]["segment_id"] == expected


def test_clashes_are_saved_with_a_warning(product):
    product.create()
    product.call("add_activity", name="Class", day=2, time="10am")
    assert codes(product.call("add_activity", name="Talk", day=2, time="11am")) == ["overlap"]
    product.call("add_activity", name="Tea", day=3, time="10am", location="Pune")
    assert codes(product.call("add_activity", name="Show", day=3, time="noon", location="Delhi")) == [
        "tight_connection"
    ]
    assert codes(product.call("add_hotel", name="Inn", nights=2)) == ["no_bed"]
    assert codes(product.call("add_hotel", name="Lodge", check_in=2)) == ["two_hotels"]


def test_a_known_place_brings_its_coordinates_and_closed_days(product):
    product.create(LISBON, destination="Paris")
    result = product.call("add_activity", name="Visit the Louvre", day="Tuesday")
    assert codes(result) == ["closed"]
    assert result["trip"]["segments"][0]["lat"] == pytest.approx(48.86, abs=0.01)
    assert product.segment_after("add_activity", name="Museum", day=2)["lat"] is None


def test_a_number_will_do_for_any_text(product):
    product.create()
    room = product.segment_after("add_hotel", name=1898, confirmation=4471, notes=214)
    assert (room["name"], room["confirmation"], room["notes"]) == ("1898", "4471", "214")
