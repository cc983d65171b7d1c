"""What is worked out for a stored trip is used again, but never after the trip has changed."""

from sqlalchemy import text

from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.trip.views import TripView


def view(product):
    return TripView.of(product.services.kit.trips.get(LOCAL_OWNER, product.trip_id))


def test_a_view_is_used_again_until_any_stored_text_changes(product):
    product.create()
    product.call("add_activity", name="Pottery", day=2, cost="500 rupees")
    first = view(product)
    assert view(product) is first

    with product.services.database.writing() as connection:
        connection.execute(text("UPDATE segment SET document = replace(document, 'Pottery', 'Weaving')"))
    assert [segment.name for segment in view(product).segments] == ["Weaving"]


def test_a_plain_view_follows_the_trip_around_a_segment_that_stays_the_same(product):
    product.create()
    product.call("add_activity", name="Pottery", day=2, cost="20 euros", status="booked")
    before = view(product).plain()
    product.call("update_trip", start_date="2027-02-09", end_date="2027-02-14")
    after = view(product)
    assert after.plain() == after.model_dump(mode="json")
    assert (before["segments"][0]["day"], after.plain()["segments"][0]["day"]) == (2, 3)
