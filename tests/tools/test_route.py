import pytest

from tests.support import japan
from tests.support.japan import dates, nights, route
from tests.support.product import LISBON


@pytest.fixture
def family(product):
    return japan.build(product)


def accept(product, refusal):
    return product.http.post("/api/tool-calls", params={"trip_id": product.trip_id}, json=refusal["options"][0]).json()


def told(result):
    return " ".join(change["summary"] for change in result["changes"])


def test_moving_a_night_takes_hotels_train_days_and_money_along_and_one_undo_restores_it(family):
    family.call("add_activity", name="Tea", day=11)
    family.call("add_activity", name="Street food", day=12, time="8pm")
    family.call("add_activity", name="Aquarium", day=13, time="10am")
    family.call("add_activity", name="Castle", day=14, time="3pm", notes="By the moat")
    before = family.trip()
    assert (before["end_date"], before["spent"]) == ("2027-04-17", "3010.00")

    result = family.call("set_route", towns=route(Tokyo=5, Hakone=2, Kyoto=5, Osaka=2))
    trip = result["trip"]
    moved = {"Kyoto Inn": (10, 15), "Train from Kyoto to Osaka": (15, 15), "Osaka Inn": (15, 17)}
    moved |= {"Street food": (15, 15), "Aquarium": (16, 16)}
    assert dates(trip) | {"Castle": (16, 16)} == dates(before) | moved
    assert [(idea["text"], idea["notes"]) for idea in trip["lists"]] == [("Castle", "By the moat")]
    assert (trip["spent"], trip["revision"]) == ("3040.00", before["revision"] + 1)
    assert "£720 → £900" in told(result)
    assert family.call("undo")["trip"] | {"revision": 0} == before | {"revision": 0}


def test_booked_things_stay_and_the_receipt_names_those_that_no_longer_match(family):
    for name in ("Osaka Inn", "Tokyo Inn"):
        family.call("update_segment", segment=name, status="booked")
    result = family.call("set_route", towns=route(Tokyo=5, Hakone=2, Kyoto=5, Osaka=2))
    assert dates(result["trip"])["Osaka Inn"] == (14, 17)
    assert "no longer matching the route: Osaka Inn" in told(result)
    assert "Tokyo Inn" not in told(result)


def test_another_sum_is_a_question_whose_option_changes_the_length(family):
    refusal = family.refused("set_route", towns=route(Tokyo=5, Kyoto=4, Osaka=3))
    assert (refusal["code"], refusal["options"][0]["label"]) == ("ambiguous", "Shorten the trip to 3-15 Apr")
    trip = accept(family, refusal)["trip"]
    assert (trip["end_date"], dates(trip)["Flight from KIX to LHR"][0]) == ("2027-04-15", 15)
    assert {i["text"] for i in trip["lists"]} == {
        "Hakone Inn",
        "Train from Tokyo to Hakone",
        "Train from Hakone to Kyoto",
    }


def test_a_new_trip_takes_its_length_from_its_route_and_days_count_as_nights(product):
    trip = product.create({"route": route(London="4 days", Paris=5, Rome=4), "start_date": "2027-05-01"})
    assert (nights(trip), trip["end_date"]) == ({"London": 4, "Paris": 5, "Rome": 4}, "2027-05-14")
    assert product.segment_after("add_activity", name="Picnic", day=7)["start_timezone"] == "Europe/Paris"


def test_nights_left_out_are_shared_and_reorder_keeps_the_first_town(product):
    product.create(japan.TRIP, days=15)
    shared = nights(product.call("set_route", towns=["Tokyo", "Hiroshima", "Hakone", "Kyoto"], reorder=True)["trip"])
    assert (list(shared), sum(shared.values())) == (["Tokyo", "Hakone", "Kyoto", "Hiroshima"], 14)
    assert shared["Tokyo"] > shared["Hakone"] > 0


def test_the_town_at_that_day_gains_or_loses_the_night(family):
    assert nights(family.call("update_trip", days=17)["trip"])["Osaka"] == 5
    assert nights(family.call("update_trip", start_date="2027-04-05")["trip"])["Tokyo"] == 3
    assert nights(family.call("edit_days", action="insert", day="9 April")["trip"])["Hakone"] == 3


def test_a_first_route_trims_the_hotel_to_its_town(product):
    product.create(LISBON)
    product.call("add_hotel", name="Casa", cost_per_night=100)
    assert product.call("set_route", towns=route(Lisbon=4, Porto=3))["trip"]["spent"] == "400.00"
    assert [option["label"] for option in product.refused("add_hotel", name="Other")["options"]] == [
        "Lisbon, 8-12 Jan",
        "Porto, 12-15 Jan",
    ]


@pytest.mark.parametrize(
    ("towns", "words"), [(["Tokyo", "Blarghville"], "Blarghville"), (["Tokyo"] * 31, "30"), (route(Tokyo=-1), "nights")]
)
def test_a_bad_route_changes_nothing(product, towns, words):
    product.create(japan.TRIP)
    assert words in product.refused("set_route", towns=towns)["message"]


def test_the_day_of_a_change_belongs_to_both_towns_unless_a_journey_says_otherwise(family):
    assert "Day 12, Wednesday 14 Apr** (Kyoto → Osaka)" in family.call("get_itinerary")["text"]
    family.call("update_segment", segment="train from Kyoto to Osaka", day=13)
    assert "(Kyoto)" in family.call("get_itinerary", day=12)["text"]


def test_a_flight_home_from_a_town_that_is_no_longer_the_last_is_warned_of(family):
    result = family.call("set_route", towns=["Kyoto", "Osaka", "Hakone", "Tokyo"])
    [warning] = [warning["message"] for warning in result["warnings"] if warning["code"] == "off_route"]
    assert warning == "You are not in Osaka on Day 15, Sat 17 Apr, for Flight from KIX to LHR."
    assert list(nights(family.call("set_route", reorder=True)["trip"])) == ["Kyoto", "Osaka", "Hakone", "Tokyo"]
