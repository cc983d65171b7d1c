from decimal import Decimal

import pytest

PARTS = ("beds", "meals", "tickets", "rides")


@pytest.fixture
def rome(product):
    product.trip_id = product.call("create_trip", destination="Rome", start_date="2027-03-01", days=4, travelers=2)[
        "trip"
    ]["id"]
    return product


def estimate(product):
    return {name: Decimal(product.trip()["estimate"][name]) for name in ("total", *PARTS)}


def test_the_total_is_what_is_spent_and_what_has_no_cost_yet(rome):
    before = estimate(rome)
    assert (before["beds"], before["tickets"]) == (3 * 170, 0)
    rome.call("add_hotel", name="Hotel Artemide", check_in=1, check_out=3, cost=300)
    rome.call("add_activity", name="Dinner", day=2, cost=100)
    after = estimate(rome)
    assert (after["beds"], after["meals"]) == (170, before["meals"] - 2 * 30)
    assert after["total"] == 400 + sum(after[part] for part in PARTS)


def test_the_standard_is_the_best_that_the_budget_pays_for(rome):
    totals = []
    for budget, words in ((403, "hostel"), (1100, "simple"), (5000, "mid-range")):
        rome.call("update_trip", budget=budget)
        assert words in rome.trip()["estimate"]["assumes"]
        totals.append(estimate(rome)["total"])
        assert totals[-1] <= budget
    assert totals == sorted(set(totals))


def test_a_place_that_is_not_known_has_only_what_is_spent(product):
    product.trip_id = product.call("create_trip", destination="Narnia", days=2)["trip"]["id"]
    product.call("add_activity", name="Tea", day=1, cost=5)
    assert estimate(product)["total"] == 5
