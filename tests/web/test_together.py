"""Two people, or two browsers, on one trip."""

from playwright.sync_api import expect


def link_from(owner, create, label):
    owner.button("Share").click()
    owner.button(create).click()
    return owner.page.get_by_label(label, exact=True).input_value()


def test_a_guest_and_the_owner_edit_at_once_until_the_invitation_ends(visit, login_server, users):
    owner, guest = visit(login_server), visit(login_server)
    token = users.add("owner")
    owner.http.headers["Authorization"] = f"Bearer {token}"
    owner.create()
    owner.call("add_activity", name="Dinner", day=1)
    owner.page.goto(f"/trips/{owner.trip_id}")
    owner.sign_in(token)
    guest.page.goto(link_from(owner, "Create an invitation", "Invitation"))
    assert owner.serious_faults() == []
    owner.page.keyboard.press("Escape")
    guest.page.get_by_label("Your name").fill("Zoë")
    guest.button("Join").click()
    expect(guest.button("Share")).to_have_count(0)

    owner.button("Edit Dinner").click()
    owner.fill_in(notes="By the window")
    guest.say("Move dinner to Day 2")
    expect(owner.day(2).get_by_label("Notes")).to_have_value("By the window")
    owner.button("Save").click()
    expect(guest.day(2)).to_contain_text("By the window")

    guest.button("Undo the last change").click()
    expect(guest.page.locator("#toast")).to_contain_text("owner")
    assert owner.saved()["segments"][0]["notes"] == "By the window"
    owner.button("History").click()
    expect(owner.page.locator(".history .details")).to_contain_text(["You", "Zoë"])
    owner.page.keyboard.press("Escape")

    owner.button("Share").click()
    owner.button("End the invitation").click()
    expect(guest.page.get_by_text("This invitation has ended")).to_be_visible()


def test_a_share_is_read_only_live_and_without_notes_unless_the_owner_chooses(traveller, phone):
    traveller.create()
    traveller.call("add_activity", name="Dinner", day=3, notes="Key under the mat")
    traveller.open_trip()
    phone.page.goto(link_from(traveller, "Create a link", "Read-only page"))
    expect(phone.day(3)).to_contain_text("Dinner")
    expect(phone.day(3)).not_to_contain_text("mat")
    expect(phone.page.locator("textarea, .icon-button, [draggable=true]")).to_have_count(0)
    assert phone.serious_faults() == []
    calendar = traveller.page.get_by_label("Calendar subscription").input_value()
    assert "SUMMARY:Dinner" in phone.http.get(calendar).text

    with traveller.page.expect_response("**/share"):
        traveller.page.get_by_label("Also show my notes").check()
    traveller.call("update_segment", segment="Dinner", day=1)
    expect(phone.day(1)).to_contain_text("Key under the mat")

    traveller.button("Stop sharing").click()
    expect(traveller.button("Create a link")).to_be_focused()
    expect(phone.page.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_conversations_are_listed_in_any_browser_and_a_changed_trip_comes_first(traveller, visit):
    traveller.create(title="Changed last")
    visit().create(title="Made last")
    traveller.open_trip()
    traveller.say("Add lunch on Day 1")
    traveller.button("New conversation").click()
    traveller.say("Add dinner on Day 2")

    elsewhere = visit()
    page = elsewhere.page
    page.goto("/")
    expect(page.locator(".conversations a")).to_contain_text(["Add dinner on Day 2", "Add lunch on Day 1"])
    expect(page.locator(".trips h3").first).to_have_text("Changed last")
    page.locator(".trips a").first.click()
    expect(page.locator(".said")).to_have_text(["Add dinner on Day 2"])
    elsewhere.choose("Earlier conversations", "Add lunch on Day 1")
    expect(page.locator(".said")).to_have_text(["Add lunch on Day 1"])


def test_a_trip_is_copied_to_other_dates(traveller):
    traveller.create()
    traveller.call("add_activity", name="Dinner", day=1, status="booked")
    traveller.page.goto("/")
    traveller.button("Copy Trip to Lisbon").first.click()
    traveller.fill_in(start_date="2027-06-01")
    traveller.button("Make a copy").click()
    expect(traveller.day(1)).to_contain_text("Tuesday 1 Jun")
    expect(traveller.row("Dinner").locator("h3")).to_have_text("Dinner")
