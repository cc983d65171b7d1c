from decimal import Decimal

import pytest

from tests.support.product import LISBON


def test_a_foreign_cost_counts_at_the_travellers_rate(product):
    product.create()
    product.call("add_activity", name="Fort", day=1, cost="₹4,000")
    tour = product.segment_after("add_activity", name="Tour", day=2, cost="€50", rate=90)
    assert (tour["cost"], tour["converted_cost"]["amount"]) == ({"amount": "50.00", "currency": "EUR"}, "4500.00")
    assert product.trip()["spent"] == "8500.00"
    assert "₹8,500" in product.call("get_itinerary")["text"]


def test_a_cost_per_person_follows_the_party_until_it_is_booked(product):
    product.create()
    product.call("add_transport", mode="ferry", day=2, cost="650 rupees each")
    assert product.trip()["spent"] == "1950.00"
    assert product.call("update_trip", travelers=4)["trip"]["spent"] == "2600.00"
    product.call("update_segment", segment="the ferry", status="booked")
    assert product.call("update_trip", travelers=2)["trip"]["spent"] == "2600.00"


def test_overspending_is_refused_with_the_figures_and_an_option_that_works(product):
    product.create(LISBON, budget="€100")
    error = product.refused("add_activity", name="Sailing", day=2, cost=140)
    assert (error["code"], error["over_by"]) == ("over_budget", "40.00")
    assert "raise the budget by €40 and add it" in error["message"]
    trip = product.http.post("/api/tool-calls", params={"trip_id": product.trip_id}, json=error["options"][0]).json()[
        "trip"
    ]
    assert (trip["budget"], trip["spent"]) == ("140.00", "140.00")
    assert product.refused("update_trip", budget=139)["code"] == "over_budget"


def test_a_currency_with_no_rate_is_a_separate_subtotal(product):
    product.create()
    result = product.call("add_activity", name="Stamps", day=1, cost="20 KPW")
    assert result["trip"]["spent"] == "0.00"
    assert result["trip"]["unconverted"] == [{"amount": "20", "currency": "KPW"}]
    assert [warning["code"] for warning in result["warnings"]] == ["no_rate"]


def test_changing_the_currency_converts(product):
    product.create(budget="₹1,00,000")
    product.call("add_activity", name="Fort", day=1, cost=10_000)
    trip = product.call("update_trip", currency="EUR")["trip"]
    assert 500 < Decimal(trip["budget"]) < 2000
    assert abs(Decimal(trip["budget"]) / 10 - Decimal(trip["spent"])) < Decimal("0.01")
    assert trip["segments"][0]["cost"] == {"amount": "10000.00", "currency": "INR"}


def test_amounts_follow_their_currencys_decimals_and_the_budget_sets_the_currency(product):
    assert product.create(destination="Kyoto", budget=90_000)["budget"] == "90000"
    assert product.create(destination="Kyoto", budget="$1.2k")["currency"] == "USD"


@pytest.mark.parametrize(
    ("destination", "arguments", "cost"),
    [
        ("Kuwait City", {"cost": "1.250"}, "1.250 KWD"),
        ("Lisbon", {"cost": "1.250", "currency": "KWD"}, "1.250 KWD"),
        ("Amman", {"cost": "2.505 dinars"}, "2.505 JOD"),
        ("Jakarta", {"cost": "150.000"}, "150000 IDR"),
        ("Oslo", {"cost": "450 kr"}, "450.00 NOK"),
        ("Copenhagen", {"cost": 90, "currency": "kroner"}, "90.00 DKK"),
    ],
)
def test_the_currency_at_hand_settles_an_amount(product, destination, arguments, cost):
    product.create(destination=destination)
    tour = product.segment_after("add_activity", name="Tour", day=1, **arguments)
    assert "{amount} {currency}".format(**tour["cost"]) == cost


def test_amounts_that_the_api_gave_can_be_sent_back(product):
    assert product.create(destination="Muscat", budget="100.125")["budget"] == "100.125"
    product.create(LISBON)
    product.call("add_activity", name="Dhow", day=1, cost="OMR 5.500")
    assert product.segment_after("update_segment", segment="Dhow", cost="6.500")["cost"]["amount"] == "6.500"


@pytest.mark.parametrize("arguments", [{"cost": "1.250"}, {"cost": "450 kr"}, {"cost": 9, "currency": "dinars"}])
def test_an_amount_that_the_trip_does_not_settle_is_refused(product, arguments):
    product.create()
    assert product.refused("add_activity", name="Tour", day=1, **arguments)["code"] == "invalid_arguments"


def test_a_segment_that_an_edit_leaves_alone_is_shown_in_the_trips_new_days_and_currency(product):
    product.create(LISBON)
    product.call("add_activity", name="Fado", day=3, cost="€40", status="booked")
    [moved] = product.call("update_trip", start_date="2027-01-09", days=8)["trip"]["segments"]
    assert (moved["day"], moved["when"][:5], moved["converted_cost"]) == (2, "Day 2", None)
    assert product.call("update_trip", currency="GBP")["trip"]["segments"][0]["converted_cost"]["currency"] == "GBP"


def test_a_cost_given_beside_a_nightly_price_is_the_total(product):
    product.create(LISBON)
    product.call("add_hotel", name="Casa", cost_per_night=90)
    assert product.call("update_segment", segment="Casa", cost=700, cost_per_night=100)["trip"]["spent"] == "700.00"
