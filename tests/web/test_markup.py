"""What the page will not do with other people's text."""

from playwright.sync_api import expect

from tests.support.endpoint import calls, says

MARKUP = '<img src=x onerror="window.ran=1"><b>bold</b>'


def assert_nothing_came_alive(traveller):
    expect(traveller.page.locator("main :is(img, b, script), #toast :is(img, b)")).to_have_count(0)
    assert traveller.page.evaluate("window.ran") is None
    assert [url for url in traveller.addresses_loaded() if not url.startswith(f"{traveller.address}/")] == []


def test_markup_in_titles_names_and_notes_shows_as_text(traveller):
    page = traveller.page
    traveller.create(title=MARKUP)
    traveller.call("add_activity", name=MARKUP, location="Lisbon Cathedral", notes=MARKUP, day=1)
    traveller.call("add_hotel", name=MARKUP)
    traveller.call("add_to_list", list="packing", items=[MARKUP])
    traveller.call("update_brief", names=[MARKUP])
    traveller.call("add_expense", name="Parking", cost=10, paid_by=MARKUP)
    traveller.open_trip()
    for place in ("h1", "span.pill", ".items li", ".transfers", ".activity h3", ".aside", ".pin-name", ".stay-span"):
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
    assert reply.locator("a[href]").evaluate_all("links => links.map(link => link.href)") == [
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
