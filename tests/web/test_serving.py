"""What the server hands the page, and whom the page talks to."""

import pytest
from playwright.sync_api import expect

from tests.support.open_meteo import everything_at
from tests.support.product import running
from tests.support.wiki import send
from tests.support.wiki import serving as serving_tiles
from tests.web.serving import serving


@pytest.fixture
def with_tiles(visit, cleanup, home):
    """A traveller looking at a trip with one stop, and the address of the tile server that answers this way."""

    def start(answer, **options):
        tiles = cleanup.enter_context(serving_tiles(answer))
        address = cleanup.enter_context(serving(home, tiles_url=tiles + "/{z}/{x}/{y}", **everything_at(tiles)))
        traveller = visit(address, **options)
        traveller.create()
        traveller.call("add_activity", name="Lisbon Cathedral", day=1)
        traveller.open_trip()
        return traveller, tiles

    return start


def test_the_only_other_host_asked_is_the_tile_server_and_it_learns_no_address(with_tiles):
    referrers = set()

    def tile(handler):
        referrers.add(handler.headers["Referer"])
        send(handler, b'<svg xmlns="http://www.w3.org/2000/svg"/>', headers={"Content-Type": "image/svg+xml"})

    traveller, tiles = with_tiles(tile, service_workers="allow")
    page, address = traveller.page, traveller.address
    expect(page.locator(".leaflet-tile-loaded").first).to_be_visible()
    expect(page.get_by_role("link", name="OpenStreetMap")).to_be_visible()
    expect(page.get_by_text("No street map")).to_be_hidden()
    assert {"/".join(url.split("/")[:3]) for url in traveller.addresses_loaded()} == {address, tiles}
    assert referrers == {f"{address}/"}
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.reload()
    tile_url = page.locator(".leaflet-tile-loaded").first.get_attribute("src")
    assert not page.evaluate("url => caches.match(url).then(Boolean)", tile_url)


def test_a_map_whose_tiles_fail_says_so_and_still_names_its_stops(with_tiles):
    traveller, _ = with_tiles(lambda handler: handler.send_error(404))
    expect(traveller.page.get_by_text("No street map")).to_be_visible()
    expect(traveller.page.locator(".pin-name:visible")).to_have_text("Lisbon Cathedral")
    expect(traveller.page.locator(".leaflet-control-scale")).to_be_visible()


def test_the_typeface_comes_from_the_apps_own_server(traveller):
    traveller.page.goto("/")
    assert traveller.page.evaluate("document.fonts.load('1em Inter').then(faces => faces[0].status)") == "loaded"


@pytest.mark.parametrize("address", ["/", "/plan", "/chat/a", "/trips/a", "/shared/a"])
def test_every_page_has_a_strict_policy(product, address):
    policy = product.http.get(address).headers["Content-Security-Policy"]
    sources = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert sources["default-src"] == sources["frame-ancestors"] == "'none'"
    assert sources["script-src"] == sources["style-src"] == sources["font-src"] == sources["connect-src"] == "'self'"
    assert sources["img-src"] == "'self' data:"


def test_a_tile_servers_subdomains_are_allowed_for_images_only():
    with running(live_sources=True, tiles_url="https://{s}.tiles.example/{z}/{x}/{y}.png") as product:
        policy = product.http.get("/").headers["Content-Security-Policy"]
    assert [part for part in policy.split("; ") if "example" in part] == [
        "img-src 'self' data: https://*.tiles.example"
    ]


@pytest.mark.parametrize("path", ["", "js", "missing.js", "..%2Fapp.py", "leaflet/..%2F__init__.py", "a%00b"])
def test_only_the_apps_own_files_are_served(product, path):
    assert product.http.get(f"/static/{path}").status_code == 404


def test_the_config_names_the_model_and_has_no_tiles_when_live_sources_are_off(product):
    config = product.http.get("/api/config").json()
    fixed_date = {"today_is_fixed": True, "today": "2026-12-01"}
    assert config == {"model": "builtin", "tiles_url": None, "login_required": False, **fixed_date}


def test_the_config_asks_for_a_login_wherever_the_api_does(traveller):
    http, proxied = traveller.http, {"X-Forwarded-For": "203.0.113.7"}
    assert http.get("/api/trips", headers=proxied).status_code == 401
    assert http.get("/api/config", headers=proxied).json()["login_required"] is True
