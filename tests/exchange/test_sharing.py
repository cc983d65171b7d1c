import pytest

from tests.support.files import SAMPLES, imported
from trip_designer.errors import UserError
from trip_designer.exchange.sharing import without_secrets
from trip_designer.store.shares import Shares
from trip_designer.trip.brief import Brief
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.money import Cost
from trip_designer.trip.views import TripView

NOT_SHARED = {"token": None, "url": None, "calendar_url": None}


@pytest.fixture
def share_route(product):
    return f"/api/trips/{imported(product, (SAMPLES / 'bookings.ics').read_bytes())['trip']['id']}/share"


def test_a_link_shows_the_trip_as_it_stands_without_its_id_or_codes(product, share_route):
    share = product.http.post(share_route).json()
    product.call("add_activity", name="Fado", day=4, confirmation="FD-7781", notes="Quote fd-7781 at the door")
    for response in (product.http.get(f"/api/shared/{share['token']}"), product.http.get(share["calendar_url"])):
        assert "Fado" in response.text
        assert "Seat 21A" in response.text
        assert [secret for secret in (product.trip_id, "QX7P2M", "7781") if secret in response.text] == []


@pytest.mark.parametrize("deleted", ["/share", ""])
def test_a_link_ends_with_its_share_or_its_trip(product, share_route, deleted):
    share = product.http.post(share_route).json()
    product.http.delete(f"/api/trips/{product.trip_id}{deleted}")
    assert product.http.get(f"/api/shared/{share['token']}").status_code == 404
    assert product.http.get(share["calendar_url"]).status_code == 404


def test_a_trip_keeps_its_token_until_it_is_revoked(product, share_route):
    assert product.http.get(share_route).json() == NOT_SHARED
    share = product.http.post(share_route).json()
    assert share == product.http.post(share_route).json() == product.http.get(share_route).json()
    assert product.http.delete(share_route).json() == NOT_SHARED
    assert product.http.post(share_route).json()["token"] != share["token"]


@pytest.mark.parametrize("method", [Shares.of, Shares.share, Shares.revoke])
def test_only_the_owner_manages_a_share(product, share_route, method):
    with pytest.raises(UserError, match="no trip"):
        method(Shares(product.services.database), "someone else", product.trip_id)


def shown(product, **choice):
    share = product.http.post(f"/api/trips/{product.trip_id}/share", json=choice or None).json()
    return product.http.get(f"/api/shared/{share['token']}").text + product.http.get(share["calendar_url"]).text


def test_notes_are_shown_until_the_owner_leaves_them_out(product, share_route):
    assert "Seat 21A" in shown(product)
    assert "Seat 21A" not in shown(product, notes=False) + shown(product)
    assert product.http.get(share_route).json()["notes"] is False
    assert "Seat 21A" in shown(product, notes=True)


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("HX-88231", "HX-88231"),
        ("HX-88231", "hx 88231"),
        ("4012.345.678", "no4012345678"),
        ("QX7P2M, PIN 4455", "4455"),
        ("AB12", "予約ＡＢ１２です"),
        (None, "door code 7731"),
    ],
)
def test_a_code_is_hidden_wherever_it_was_typed(product, code, typed):
    product.create(title=f"Pune {typed}")
    product.call("add_hotel", name="Inn", confirmation=code)
    product.call("add_activity", name=f"Spa {typed}", location=f"Desk {typed}", notes=typed, day=2)
    product.call("add_transport", mode="taxi", origin="Pune", destination=f"Gate {typed}", day=3)
    text = shown(product)
    assert "Spa " in text
    assert typed not in text


def test_lists_and_expenses_are_shared_without_codes_payers_or_the_brief(product):
    product.create()
    trip = product.services.kit.trips.get("local", product.trip_id)
    insurance = Expense(name="Insurance", cost=Cost(price=trip.money(60)), paid_by="Zelda", confirmation="INS-5521")
    trip, _ = trip.but(brief=Brief(names=("Zelda",), diet=("kosher",))).spending(insurance)
    trip, _ = trip.listing(ListItem(list="todo", text="Print INS-5521"))
    text = TripView.of(without_secrets(trip, notes=True)).model_dump_json()
    assert [word for word in ("Insurance", "Print", "Zelda", "kosher", "5521") if word in text] == [
        "Insurance",
        "Print",
    ]
