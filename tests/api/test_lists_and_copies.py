from tests.support.product import LISBON


def listed(product, what, **query):
    return product.http.get(f"/api/{what}", params=query).json()


def test_trips_can_be_listed_by_latest_change(product):
    old, new = (product.create(title=title)["id"] for title in ("Old", "New"))
    product.trip_id = old
    product.call("add_activity", name="Fado", day=2)
    assert [trip["id"] for trip in listed(product, "trips")["trips"]] == [new, old]
    first = listed(product, "trips", order="changed", limit=1)
    second = listed(product, "trips", order="changed", limit=1, cursor=first["next_cursor"])
    assert (first["trips"][0]["id"], second["trips"][0]["id"], second["next_cursor"]) == (old, new, None)


def test_conversations_are_listed_latest_first_for_a_trip_or_for_all(product):
    lisbon = product.create(LISBON)["id"]
    first = product.say("Add  dinner\non Day 3")["conversation_id"]
    product.create()
    product.conversation_id = None
    second = product.say("Hello " * 40)["conversation_id"]
    product.trip_id, product.conversation_id = lisbon, first
    product.say("Show the trip")

    everything = listed(product, "conversations")["conversations"]
    assert [(each["id"], each["turns"]) for each in everything] == [(first, 2), (second, 1)]
    assert (everything[0]["title"], len(everything[1]["title"])) == ("Add dinner on Day 3", 80)
    assert listed(product, "conversations", trip_id=lisbon) == {"conversations": everything[:1], "next_cursor": None}
    cursor = listed(product, "conversations", limit=1)["next_cursor"]
    assert listed(product, "conversations", cursor=cursor)["conversations"] == everything[1:]


def test_a_copy_moves_to_its_dates_with_nothing_booked(product):
    product.create(LISBON)
    product.call("add_activity", name="Fado", day=2, time="9pm", cost=30, status="booked", confirmation="FD-7781")
    original, route = product.trip(), f"/api/trips/{product.trip_id}/copy"
    response = product.http.post(route, json={"start_date": "1 July 2027"})
    [fado] = (copy := response.json())["segments"]
    assert (response.status_code, copy["end_date"], copy["spent"]) == (201, "2027-07-08", original["spent"])
    assert (fado["start"], fado["status"], fado["confirmation"]) == ("2027-07-02T21:00:00+01:00", "planned", None)
    assert product.http.post(route).json()["start_date"] == original["start_date"]
    assert product.http.post(route, json={"start_date": "2020-01-01"}).status_code == 422
    assert (product.trip(), len(listed(product, "trips")["trips"])) == (original, 3)
