"""What the page will not do with other people's text, and whom it talks to."""

import pytest
from playwright.sync_api import expect

from tests.support.endpoint import calls, says
from tests.support.product import running
from tests.support.wiki import send
from tests.support.wiki import serving as serving_tiles
from tests.web.serving import serving

MARKUP = '<img src=x onerror="window.ran=1"><b>bold</b>'


def assert_nothing_came_alive(traveller):
    expect(traveller.page.locator("main :is(img, b, script), #toast :is(img, b)")).to_have_count(0)
    assert traveller.page.evaluate("window.ran") is None
    assert [url for url in traveller.requests if not url.startswith(f"{traveller.address}/")] == []


def test_markup_in_titles_names_and_notes_shows_as_text(traveller):
    page = traveller.page
    traveller.create(title=MARKUP)
    traveller.call("add_activity", name=MARKUP, location="Lisbon Cathedral", notes=MARKUP, day=1)
    traveller.call("add_hotel", name=MARKUP)
    traveller.open_trip()
    for place in ("h1", ".activity h3", ".aside", ".pin-name", ".stay-span"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    traveller.button(f"Remove {MARKUP}").first.click()
    expect(page.locator("#toast")).to_contain_text(MARKUP)
    page.get_by_role("link", name="Trips", exact=True).click()
    expect(page.locator(".trips h3").first).to_have_text(MARKUP)
    assert_nothing_came_alive(traveller)


def test_a_models_markdown_is_shown_and_its_markup_is_not(with_model):
    links = (
        "[web](https://guide.example/a_(b)) [script](javascript:window.ran=1) ![picture](https://guide.example/p.png)"
    )
    traveller = with_model(says(f"Some **strong** words, 2 * 3 * 4. {MARKUP}\n\n- one\n  - inner\n- two\n\n{links}"))
    traveller.page.goto("/")
    reply = traveller.say("Hello").locator(".reply")
    expect(reply).to_contain_text(f"Some strong words, 2 * 3 * 4. {MARKUP}")
    expect(reply.locator("strong")).to_have_text("strong")
    expect(reply.locator("li li")).to_have_text("inner")
    assert reply.locator("a").evaluate_all("links => links.map(link => link.href)") == [
        "https://guide.example/a_(b)",
        "https://guide.example/p.png",
    ]
    assert_nothing_came_alive(traveller)


def test_markup_in_a_guide_shows_as_text(with_model):
    def with_markup(route):
        events = route.fetch().text()
        for field in ("description", "source", "heading", "licence"):
            events = events.replace(f'"{field}": "', f'"{field}": "<b>{field}</b> ')
        route.fulfill(content_type="text/event-stream", body=events.replace('"url": "', '"url": "javascript:'))

    traveller = with_model(calls(("recommend_places", {}), ("retrieve_safety", {})), says("Have a look."))
    traveller.create()
    traveller.open_trip()
    traveller.page.route("**/api/chat/stream", with_markup)
    turn = traveller.say("What is there, and is it safe?")
    expect(turn.locator(".place").first).to_contain_text("<b>description</b>")
    expect(turn.locator(".passage").first).to_contain_text("<b>heading</b>")
    expect(turn.locator("a")).to_have_count(0)
    assert_nothing_came_alive(traveller)


def test_the_only_other_host_asked_is_the_tile_server_and_it_learns_no_address(visit, cleanup, home):
    referrers = set()

    def tile(handler):
        referrers.add(handler.headers["Referer"])
        send(handler, b'<svg xmlns="http://www.w3.org/2000/svg"/>', headers={"Content-Type": "image/svg+xml"})

    tiles = cleanup.enter_context(serving_tiles(tile))
    sources = dict.fromkeys(("wikivoyage_url", "wikidata_url", "govuk_url"), tiles)
    address = cleanup.enter_context(serving(home, live_sources=True, tiles_url=tiles + "/{z}/{x}/{y}", **sources))
    traveller = visit(address)
    traveller.create()
    traveller.open_trip()
    expect(traveller.page.locator(".leaflet-tile-loaded").first).to_be_visible()
    expect(traveller.page.get_by_role("link", name="OpenStreetMap")).to_be_visible()
    assert {"/".join(url.split("/")[:3]) for url in traveller.requests if url.startswith("http")} == {address, tiles}
    assert referrers == {f"{address}/"}


@pytest.mark.parametrize("address", ["/", "/plan", "/chat/a", "/trips/a", "/shared/a"])
def test_every_page_has_a_strict_policy(product, address):
    policy = product.http.get(address).headers["Content-Security-Policy"]
    sources = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert sources["default-src"] == sources["frame-ancestors"] == "'none'"
    assert sources["script-src"] == sources["style-src"] == sources["connect-src"] == "'self'"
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
    assert config == {"model": "builtin", "tiles_url": None, "login_required": False, "today_is_fixed": True}
