import pytest

from tests.support.files import SAMPLES, imported
from trip_designer.errors import UserError
from trip_designer.store.shares import Shares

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


@pytest.mark.parametrize("method", [Shares.token, Shares.share, Shares.revoke])
def test_only_the_owner_manages_a_share(product, share_route, method):
    with pytest.raises(UserError, match="no trip"):
        method(Shares(product.services.database), "someone else", product.trip_id)
