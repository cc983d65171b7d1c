"""The brief, the route, the lists, the money between travellers, and whole days."""

from playwright.sync_api import expect

JAPAN = {"destination": "Japan", "start_date": "2027-04-03", "end_date": "2027-04-17", "travelers": 4}


def test_a_route_is_built_and_one_click_moves_a_night_with_its_hotels_and_train(traveller):
    page = traveller.page
    traveller.create(**JAPAN, currency="GBP")
    traveller.open_trip()
    traveller.button("More towns").click()
    for at, (town, nights) in enumerate({"Tokyo": 5, "Hakone": 2, "Kyoto": 4, "Osaka": 3}.items()):
        if at > 1:
            traveller.button("Add a town").click()
        page.get_by_label("Town").nth(at).fill(town)
        page.get_by_label("Nights").nth(at).fill(str(nights))
    assert traveller.serious_faults() == []
    traveller.button("Save").click()
    expect(traveller.day(12).locator(".day-town")).to_have_text("Kyoto → Osaka")
    traveller.call("add_hotel", name="Ryokan", location="Kyoto", check_in=8, nights=4, cost_per_night=200)
    traveller.call("add_hotel", name="Namba Inn", location="Osaka", check_in=12, nights=3, cost_per_night=100)
    traveller.call("add_transport", mode="train", origin="Kyoto", destination="Osaka", day=12, time="11:30am")

    traveller.button("One night more in Kyoto, one less in Osaka").click()
    expect(page.locator(".route-bar li p")).to_have_text(["5 nights", "2 nights", "5 nights", "2 nights"])
    expect(traveller.day(13).locator("h3")).to_have_text(["Train from Kyoto to Osaka", "Namba Inn"])
    expect(page.locator(".spent strong")).to_have_text("£1,200")
    expect(traveller.button("One night more in Kyoto, one less in Osaka")).to_be_focused()
    traveller.button("Undo").click()
    expect(page.locator(".stay-span")).to_have_text(["Ryokan · 4 nights", "Namba Inn · 3 nights"])


def test_the_brief_is_filled_in_edited_and_forgotten_chip_by_chip(traveller):
    page = traveller.page
    traveller.create()
    traveller.open_trip()
    traveller.button("Who’s going").click()
    traveller.fill_in(names="Ana, Tom", child_ages="6 and 11", diet="vegetarian", day_start="10:00", passport="British")
    page.get_by_label("Pace").select_option(index=1)
    traveller.button("Save").click()
    chips = page.locator("span.pill")
    rest = ["Relaxed pace", "Days start at 10:00", "United Kingdom passport"]
    expect(chips).to_have_text(["Ana", "Tom", "Children aged 6 and 11", "Vegetarian", *rest])

    traveller.button("Vegetarian").click()
    expect(page.get_by_label("Diet")).to_be_focused()
    traveller.fill_in(diet="vegan", names="Ana", child_ages="")
    traveller.button("Save").click()
    expect(chips).to_have_text(["Ana", "Vegan", *rest])
    traveller.button("Forget: Relaxed pace").click()
    expect(chips).to_have_text(["Ana", "Vegan", *rest[1:]])


def test_an_idea_is_dragged_from_the_list_or_the_map_onto_a_day_and_back(traveller):
    page = traveller.page
    traveller.create()
    traveller.open_trip()
    ideas = traveller.sheet("Ideas")
    page.get_by_label("Add an idea").fill("Belém Tower\nWine tasting")
    page.keyboard.press("Enter")
    ideas.locator("li p").last.drag_to(traveller.day(2))
    expect(traveller.day(2)).to_contain_text("Wine tasting")
    page.locator(".pin.idea .pin-head").drag_to(traveller.day(1))
    expect(traveller.day(1)).to_contain_text("Belém Tower")
    expect(ideas.locator("li")).to_have_count(0)

    traveller.row("Belém Tower").locator(".segment-card").drag_to(page.locator(".sheets"))
    expect(ideas.locator("li")).to_have_text(["Belém Tower"])
    expect(page.locator(".pin.idea")).to_have_count(1)


def test_on_a_phone_ideas_move_and_lists_are_ticked_by_touch(phone):
    page = phone.page
    phone.create()
    phone.call("add_activity", name="Fado", day=1)
    phone.call("add_to_list", list="todo", items=["Buy tickets"], due="2026-11-20")
    phone.open_trip()
    phone.button("Move Fado").tap()
    page.get_by_label("Move to").select_option("ideas")
    phone.button("Move").tap()
    expect(page.locator("#toast")).to_contain_text("kept as an idea")
    phone.button("Lists").tap()
    phone.choose("Add Fado to a day", "Day 3")
    expect(page.locator("#toast")).to_contain_text("Day 3")

    todo = phone.sheet("To-do")
    expect(todo).to_contain_text("Was due Fri 20 Nov")
    todo.get_by_role("checkbox").tap()
    expect(todo).to_contain_text("Due Fri 20 Nov")
    assert [(item["text"], item["done"]) for item in phone.saved()["lists"]] == [("Buy tickets", True)]
    assert phone.serious_faults() == []


def test_packing_is_suggested_and_only_what_is_ticked_is_added(traveller):
    traveller.create()
    traveller.open_trip()
    packing = traveller.sheet("Packing")
    traveller.button("Suggest what to pack").click()
    boxes = traveller.page.get_by_role("dialog").locator("label")
    boxes.first.click()
    wanted = boxes.all_text_contents()[1:]
    traveller.button("Add").click()
    expect(packing.locator("li")).to_have_text(wanted)


def test_expenses_and_payers_say_who_owes_whom(traveller):
    page = traveller.page
    traveller.create(travelers=3)
    traveller.call("update_brief", names=["Ana", "Tom", "Leo"])
    traveller.call("add_activity", name="Dinner", day=1, cost=90)
    traveller.open_trip()
    expect(page.locator(".ledger")).to_have_count(0)
    traveller.button("Add an expense").click()
    traveller.fill_in(name="Parking", cost="60", paid_by="Tom")
    for name in ("Ana", "Tom"):
        page.get_by_role("checkbox", name=name).check()
    traveller.button("Add").click()
    expect(page.locator(".transfers li")).to_have_text(["Ana owes Tom€30"])

    traveller.button("Edit Dinner").click()
    traveller.fill_in(paid_by="Ana")
    traveller.button("Save").click()
    expect(page.locator(".transfers li")).to_have_text(["Leo owes Ana€30"])
    traveller.button("Edit Parking").click()
    traveller.button("Remove").click()
    expect(page.locator(".spent strong")).to_have_text("€90")


def test_a_days_menu_swaps_shifts_inserts_deletes_and_clears(traveller):
    page, keys = traveller.page, traveller.page.keyboard
    traveller.create(end_date="2027-01-10")
    traveller.call("add_activity", name="Lunch", day=1)
    traveller.open_trip()
    traveller.button("More for Day 1").press("Enter")
    assert traveller.serious_faults() == []
    for key in ("ArrowDown", "Enter"):
        keys.press(key)
    traveller.button("Swap").click()
    expect(traveller.day(2)).to_contain_text("Lunch")

    traveller.choose("More for Day 2", "Shift")
    keys.press("Enter")
    expect(traveller.day(2).locator("time").first).to_have_text("13:30")
    traveller.choose("More for Day 1", "Insert")
    expect(traveller.day(3)).to_contain_text("Lunch")
    traveller.choose("More for Day 1", "Delete")
    expect(page.locator(".day")).to_have_count(3)
    traveller.choose("More for Day 2", "Clear")
    expect(page.locator(".segment")).to_have_count(0)
