import pytest
from playwright.sync_api import expect

from tests.web.traveller import PHONE


def fill_a_trip(traveller):
    traveller.create(budget="2000 EUR", end_date="2027-01-10")
    traveller.call("add_hotel", name="Guesthouse", nights=1, cost_per_night=100, status="booked")
    traveller.call("add_activity", name="Lisbon Cathedral", day=1, time="7pm", cost="$10")
    traveller.call("add_transport", mode="train", day=2, destination="Sintra")
    traveller.call("set_route", towns=[{"town": "Lisbon", "nights": 1}, {"town": "Sintra", "nights": 1}])
    traveller.call("update_brief", names=["Ana", "Tom"], diet=["vegetarian"])
    traveller.call("add_expense", name="Insurance", cost=60, paid_by="Tom")
    traveller.call("add_to_list", list="ideas", items=["Belém Tower"])
    traveller.open_trip()


def tab_to(page, control):
    expect(control).to_be_attached()
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {control}")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_serious_fault(visit, scheme):
    traveller = visit(color_scheme=scheme)
    page = traveller.page
    fill_a_trip(traveller)
    for message in ("What should we see?", "Is it safe at night?", "Add dinner on Day 1", "Add lunch on Day 10"):
        traveller.say(message)
    traveller.button("Add to Day 2, Sat 9 Jan").click()
    assert traveller.serious_faults() == []

    traveller.button("Edit trip").click()
    assert traveller.serious_faults() == []

    page.goto("/")
    expect(page.locator(".trips a").first).to_be_visible()
    assert traveller.serious_faults() == []

    page.get_by_role("link", name="Plan a trip").click()
    traveller.fill_in(destination="Goa", budget="1")
    traveller.button("Plan my trip").click()
    expect(page.get_by_role("alert")).to_be_visible()
    assert traveller.serious_faults() == []


def test_a_phone_reaches_every_pane_and_never_scrolls_sideways(visit):
    traveller = visit(**PHONE)
    page = traveller.page
    fill_a_trip(traveller)
    for tab, pane in (
        ("Chat", ".chat"),
        ("Map and budget", ".overview"),
        ("Lists", ".overview"),
        ("Itinerary", ".itinerary"),
    ):
        traveller.button(tab).tap()
        expect(page.locator("main > section:visible")).to_have_count(1)
        assert page.locator(pane).evaluate("pane => [pane.offsetWidth, pane.scrollWidth <= 390]") == [390, True]
        assert traveller.serious_faults() == []

    traveller.button("Stop 1: show Lisbon Cathedral on the map").tap()
    expect(page.locator(".located .pin-head")).to_be_in_viewport()


def test_a_segment_is_added_moved_edited_removed_and_restored_from_the_keyboard(traveller):
    page, keys = traveller.page, traveller.page.keyboard
    traveller.create(end_date="2027-01-10")
    traveller.open_trip()

    def press(name):
        tab_to(page, traveller.button(name))
        keys.press("Enter")

    press("Add to Day 1, Fri 8 Jan")
    keys.type("Lunch\n")
    press("Move Lunch")
    keys.press("ArrowDown")
    press("Move")
    expect(traveller.day(2).get_by_role("button", name="Move Lunch", exact=True)).to_be_focused()

    press("Edit Lunch")
    keys.press("Escape")
    expect(traveller.button("Edit Lunch")).to_be_focused()
    keys.press("Enter")
    keys.press("ControlOrMeta+a")
    keys.type("Picnic\n")
    press("Remove Picnic")
    expect(traveller.day(2)).to_be_focused()
    press("Undo")
    expect(traveller.row("Picnic")).to_be_visible()
    assert traveller.schedule() == [("Picnic", "2027-01-09T12:30")]


def test_a_phone_shows_what_changed_once_the_chat_or_the_form_is_out_of_the_way(visit):
    traveller = visit(**PHONE)
    traveller.create(end_date="2027-01-28")
    traveller.open_trip()
    traveller.button("Add to Day 1, Fri 8 Jan").tap()
    traveller.fill_in(name="Lunch")
    traveller.page.locator(".editor").evaluate("form => form.lastChild.scrollIntoView()")
    traveller.button("Add").tap()
    expect(traveller.row("Lunch")).to_be_in_viewport(ratio=1)

    traveller.button("Chat").tap()
    traveller.say("Add dinner on Day 15")
    traveller.button("Itinerary").tap()
    expect(traveller.row("Dinner")).to_be_in_viewport()
