from urllib.parse import parse_qs, urlsplit

from tests.support.product import LISBON


def query(link):
    return parse_qs(urlsplit(link["url"]).query)


def test_packing_follows_weather_plans_and_brief_and_leaves_out_what_is_listed(product):
    product.create(destination="Bangkok", start_date="2027-09-01", end_date="2027-09-04", origin="London")
    product.call("update_brief", child_ages=[2])
    product.call("add_activity", name="Snorkelling", day=2)
    product.call("add_to_list", list="packing", items=["umbrella", "kids' sunscreen"])
    result = product.call("suggest_packing")
    assert {"Passport", "Plug adapter (type A)", "Sun hat", "Swimwear", "Nappies and wipes"} <= set(result["items"])
    assert {"Sunscreen", "Rain jacket or umbrella", "Warm coat"}.isdisjoint(result["items"])
    [call] = result["options"][0]["calls"]
    assert len(product.call(call["name"], **call["arguments"])["changes"]) == len(result["items"])
    assert product.call("suggest_packing")["items"] == []


def test_a_winter_trip_at_home_needs_a_coat_and_no_passport(product):
    product.create(LISBON, destination="Edinburgh", origin="London")
    items = product.call("suggest_packing")["items"]
    assert "Warm coat" in items
    assert "Passport" not in items


def test_each_run_of_nights_with_no_bed_has_a_search_in_its_own_town(product):
    route = [{"town": "Tokyo", "nights": 3}, {"town": "Kyoto", "nights": 2}]
    product.create({"destination": "Japan", "start_date": "2027-04-03", "route": route, "travelers": 3})
    product.call("update_brief", child_ages=[6])
    links = product.call("add_hotel", name="Inn", check_in=2, nights=1)["trip"]["to_book"]
    assert [link["label"] for link in links] == [
        "Find a bed in Tokyo, 3-4 Apr",
        "Find a bed in Tokyo, 5-6 Apr",
        "Find a way from Tokyo to Kyoto",
        "Find a bed in Kyoto, 6-8 Apr",
    ]
    wanted = {"checkin": ["2027-04-06"], "checkout": ["2027-04-08"], "group_adults": ["2"], "age": ["6"]}
    assert wanted.items() <= query(links[-1]).items()


def test_a_journey_has_a_search_until_it_is_booked(product):
    product.create(LISBON)
    trip = product.call("add_transport", mode="flight", day=1, origin="LHR", destination="LIS", time="8am")["trip"]
    assert query(trip["to_book"][0]) == {"q": ["Flights from LHR to LIS on 2027-01-08"]}
    trip = product.call("update_segment", segment="s1", status="booked")["trip"]
    assert [link["kind"] for link in trip["to_book"]] == ["bed"]
