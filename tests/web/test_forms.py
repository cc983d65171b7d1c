"""What a form shows is what is saved, once, and what was typed is not lost."""

from playwright.sync_api import expect


def test_a_double_click_removes_one_thing(traveller):
    traveller.create()
    for name in ("Lunch", "Dinner"):
        traveller.call("add_activity", name=name, day=1)
    traveller.open_trip()
    mouse = traveller.page.mouse
    traveller.button("Remove Lunch").click()
    expect(traveller.row("Lunch")).to_have_count(0)
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    expect(traveller.button("Remove Dinner")).not_to_have_attribute("aria-busy", "true")
    assert [name for name, _ in traveller.schedule()] == ["Dinner"]


def test_a_refusal_goes_when_its_form_changes_and_its_option_saves_what_is_shown(traveller):
    traveller.create(budget="500 EUR")
    traveller.call("add_activity", name="Dinner", day=1)
    traveller.open_trip()
    refusal = traveller.row("Dinner").get_by_role("alert")
    traveller.button("Edit Dinner").click()
    traveller.fill_in(cost="5400")
    traveller.button("Save").click()
    expect(refusal).to_be_visible()
    traveller.fill_in(cost="540")
    expect(refusal).to_have_count(0)
    traveller.button("Save").click()
    refusal.get_by_role("button", name="Raise the budget by €40").click()
    expect(traveller.page.locator(".spent")).to_have_text("€540 of €540")


def test_a_journey_is_saved_with_the_times_that_its_form_shows(traveller):
    traveller.create()
    flight = {"origin": "LHR", "destination": "LIS", "time": "8am", "arrival_time": "11am"}
    traveller.call("add_transport", mode="flight", name="Out", day=1, **flight)
    traveller.open_trip()
    traveller.button("Edit Out").click()
    traveller.fill_in(time="09:00", day="2027-01-09")
    expect(traveller.page.get_by_label("Arrives on")).to_have_value("2027-01-09")
    traveller.button("Save").click()
    expect(traveller.day(2).locator(".times")).to_have_text("09:0011:00")


def test_a_price_keeps_its_basis_until_the_form_changes_it(traveller):
    traveller.create()
    traveller.call("add_activity", name="Tour", day=1, cost="25 each")
    traveller.call("add_hotel", name="Hostel", nights=3, cost_per_night=30, per_person=True)
    traveller.open_trip()
    for name, cost, basis, shown in (
        ("Tour", "30", None, "€60€30 each"),
        ("Hostel", "40", None, "€240€40 a night each"),
        ("Hostel", "700", "In all", "€700"),
    ):
        traveller.button(f"Edit {name}").click()
        traveller.fill_in(cost=cost)
        if basis:
            traveller.page.get_by_label("Counted").select_option(label=basis)
        traveller.button("Save").click()
        expect(traveller.row(name).locator(".price")).to_have_text(shown)


def test_typing_survives_a_change_of_kind_and_a_redrawn_or_removed_row(traveller):
    page = traveller.page
    traveller.create()
    traveller.call("add_activity", name="Dinner", day=1)
    traveller.open_trip()
    traveller.button("Add to Day 2, Sat 9 Jan").click()
    traveller.fill_in(name="Casa Azul", cost="80", time="10:00")
    for kind in ("Hotel", "Transport", "Activity"):
        page.get_by_role("radio", name=kind).check()
        expect(page.get_by_label("Name")).to_have_value("Casa Azul")
    expect(page.get_by_label("Time")).to_have_value("10:00")
    traveller.button("Cancel").click()

    traveller.button("Edit Dinner").click()
    traveller.fill_in(notes="Half written")
    traveller.call("update_segment", segment="Dinner", day=3)
    expect(traveller.day(3).get_by_label("Notes")).to_have_value("Half written")
    expect(page.get_by_label("Notes")).to_be_focused()
    traveller.call("update_segment", segment="Dinner", notes="Theirs")
    expect(traveller.row("Dinner").locator(".aside")).to_have_text("Theirs")
    traveller.button("Save").click()
    expect(page.get_by_role("alert")).to_contain_text("changed to “Theirs” while you were editing")
    traveller.call("remove_segment", segment="Dinner")
    expect(traveller.row("Dinner")).to_have_count(0)
    expect(traveller.day(3).get_by_label("Notes")).to_have_value("Half written")


def test_a_misspelt_origin_is_questioned(traveller):
    traveller.create()
    traveller.open_trip()
    traveller.button("Edit trip").click()
    traveller.fill_in(origin="Frankfrt")
    traveller.button("Save").click()
    expect(traveller.page.get_by_role("alert")).to_contain_text("Did you mean Frankfurt")
    traveller.page.get_by_role("button", name="Frankfurt").click()
    expect(traveller.page.locator(".cover")).to_contain_text("Frankfurt")
