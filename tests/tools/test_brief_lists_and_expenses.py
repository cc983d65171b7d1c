import pytest

from tests.support.product import LISBON


@pytest.fixture(autouse=True)
def lisbon(product):
    product.create(LISBON, budget=2000)


def receipt(result):
    return result["changes"][0]["summary"]


def test_the_brief_adds_replaces_and_forgets_and_leaves_the_head_count(product):
    product.call("update_brief", interests=["museums", "gardens"], child_ages=[3], passport="Irish", note="No stairs")
    product.call("update_brief", avoid="Museums", child_ages=[6, 11], day_start="10am", pace="slow")
    trip = product.call("update_brief", forget=["stairs", "pace"])["trip"]
    assert {name: value for name, value in trip["brief"].items() if value} == {
        "interests": ["gardens"],
        "avoid": ["Museums"],
        "child_ages": [6, 11],
        "passport": "IE",
        "day_start": "10:00",
    }
    assert trip["travelers"] == 2
    for bad in ({"passport": "Elvish"}, {"child_ages": [40]}, {"forget": ["sharks"]}, {}):
        assert product.refused("update_brief", **bad)["code"] == "invalid_arguments"


def test_an_idea_gets_a_pin_leaves_the_list_for_a_day_and_goes_back_with_its_details(product):
    ideas = product.call("add_to_list", list="ideas", items=["Belém Tower", "Sintra", "wine tasting"])["trip"]["lists"]
    assert [idea["lat"] is not None for idea in ideas] == [True, True, False]
    assert (
        len(product.call("add_activity", name="Wine tasting", day=2, cost="20 each", notes="Red")["trip"]["lists"]) == 2
    )
    assert product.call("remove_segment", segment="wine", keep_as_idea=True)["trip"]["spent"] == "0.00"
    again = product.segment_after("add_activity", name="i4", day=3)
    assert (again["name"], again["cost"]["amount"], again["notes"]) == ("Wine tasting", "40.00", "Red")


def test_a_to_do_is_due_before_the_trip_and_can_be_ticked(product):
    product.call("add_to_list", list="todo", items="Renew passport, both", due="20 December")
    [item] = product.call("update_list_item", item="passport", done=True)["trip"]["lists"]
    assert (item["text"], item["due"], item["done"]) == ("Renew passport, both", "2026-12-20", True)
    assert product.refused("update_list_item", item="visa", remove=True)["code"] == "segment_not_found"
    assert "2,000" in product.refused("add_to_list", list="packing", items=list(map(str, range(2000))))["message"]


def test_expenses_count_and_obey_the_budget_and_the_range_and_only_they_can_be_refunds(product):
    product.call("add_expense", name="Parking", cost=180)
    assert product.call("add_expense", name="Hotel refund", cost="-€100")["trip"]["spent"] == "80.00"
    assert product.refused("update_segment", segment="parking", cost=2200)["code"] == "over_budget"
    assert product.refused("add_expense", name="Tip", cost=5, day=12)["code"] == "outside_trip"
    product.call("add_activity", name="Tram", day=1)
    assert product.refused("update_segment", segment="tram", cost=-5)["code"] == "invalid_arguments"
    assert product.call("remove_segment", segment="e2")["trip"]["spent"] == "180.00"


def test_a_payer_joins_the_brief_and_is_paid_back(product):
    trip = product.call("add_activity", name="Dinner", day=2, cost=180, paid_by="tom", split_between="us")["trip"]
    assert trip["settle_up"] == [{"from": "Traveller 2", "to": "Tom", "amount": "90.00"}]
    trip = product.call("add_expense", name="Taxi", cost=30, paid_by="Ana", split_between=["Tom"])["trip"]
    assert trip["settle_up"] == [{"from": "Ana", "to": "Tom", "amount": "60.00"}]
    assert "Tom" in product.refused("update_brief", forget=["Tom"])["message"]


def test_a_repayment_is_not_spending_even_in_a_currency_with_no_rate(product):
    product.call("add_expense", name="Paid back", cost="50 KPW", paid_by="Ana", repaid_to="Tom")
    assert product.services.kit.trips.get("local", product.trip_id).unconverted == []


def test_a_corrected_price_keeps_its_basis_and_the_receipt_gives_the_old_value(product):
    product.call("add_hotel", name="Casa", cost_per_night=150)
    product.call("add_activity", name="Castle", day=2, cost="40 each")
    assert "€1,050 → €1,120" in receipt(product.call("update_segment", segment="the hotel", cost=160))
    assert "€80 → €90" in receipt(product.call("update_segment", segment="castle", cost="€45"))
    assert product.segment_after("update_segment", segment="Casa", cost="700 total")["per_night"] is False
    assert "€700 stands" in product.call("update_trip", days=4)["changes"][1]["summary"]


def test_one_things_changes_are_undone_alone_and_in_turn(product):
    product.call("add_hotel", name="Casa", cost_per_night=100)
    product.call("update_segment", segment="Casa", cost=110)
    product.call("remove_segment", segment="Casa")
    product.call("add_expense", name="Tip", cost=5)
    spent = [product.call("undo", segment="the hotel")["trip"]["spent"] for _ in range(3)]
    assert spent == ["775.00", "705.00", "5.00"]
    assert product.call("undo")["trip"]["spent"] == "705.00"


def test_redo_restores_what_was_undone_alone_and_then_has_no_more_to_do(product):
    product.call("add_hotel", name="Casa", cost_per_night=100)
    product.call("update_segment", segment="Casa", cost=110)
    product.call("add_expense", name="Tip", cost=5)
    for _ in range(2):
        product.call("undo", segment="the hotel")
    assert product.call("redo")["trip"]["spent"] == "705.00"
    assert receipt(product.call("redo")).startswith("Redid: Updated Casa: €700 → €770")
    assert product.refused("redo")["code"] == "nothing_to_undo"
    assert product.call("undo", segment="the hotel")["trip"]["spent"] == "705.00"


def test_redo_leaves_a_change_that_did_more_than_undo(product):
    product.call("add_hotel", name="Casa")
    tip = {"name": "add_expense", "arguments": {"name": "Tip", "cost": 5}}
    calls = [{"name": "undo", "arguments": {"segment": "Casa"}}, tip]
    assert product.http.post(f"/api/tool-calls?trip_id={product.trip_id}", json={"calls": calls}).is_success
    assert product.refused("redo")["code"] == "nothing_to_undo"


def test_the_itinerary_gives_every_saved_detail(product):
    stay = {"location": "Rua Augusta 1", "confirmation": "HX-1", "notes": "Cancel by 5 Jan", "paid_by": "Ana"}
    product.call("add_hotel", name="Casa", cost_per_night=100, **stay)
    product.call("add_to_list", list="packing", items=["Hat"])
    text = product.call("get_itinerary")["text"]
    assert [
        word for word in (*stay.values(), "[s1]", "€100 a night", "15 Jan 11:00", "Hat [i1]") if word not in text
    ] == []


def test_a_range_across_years_shows_both(product):
    assert "8 Jan 2027-2 Jan 2028" in receipt(product.call("update_trip", end_date="2028-01-02"))


def test_a_misspelt_origin_is_asked_about(product):
    product.create(destination="Tokyo")
    refusal = product.refused("add_transport", mode="flight", day=1, origin="Frankfrt", destination="Tokyo")
    assert "Did you mean Frankfurt?" in refusal["message"]
    meant, as_typed = (option["calls"][0]["arguments"] for option in refusal["options"])
    assert product.segment_after("add_transport", **meant)["start_timezone"] == "Europe/Berlin"
    assert product.segment_after("add_transport", **as_typed)["origin"] == "Frankfrt"


def test_a_price_per_person_counts_those_who_share_it_and_undo_passes_over_a_change_of_currency(product):
    assert product.call("add_expense", name="Pass", cost="10 each", split_between=["Ana"])["trip"]["spent"] == "10.00"
    assert product.call("update_segment", segment="pass", clear="split_between")["trip"]["spent"] == "20.00"
    product.call("update_trip", currency="GBP")
    [expense] = product.call("undo", segment="pass")["trip"]["expenses"]
    assert (expense["cost"]["amount"], expense["converted_cost"]["currency"]) == ("10.00", "GBP")
    assert "total" in product.refused("add_expense", name="Parking", cost="€10 a night")["message"]
