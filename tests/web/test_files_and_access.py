from playwright.sync_api import expect

SHEET = "Date,Time,Name\n2027-01-09,10:00,Tram ride\n2027-03-20,10:00,Too late\n"


def drop(page, name, text):
    files = page.evaluate_handle(
        "([name, text]) => { const held = new DataTransfer(); held.items.add(new File([text], name)); return held }",
        [name, text],
    )
    page.dispatch_event("main", "dragover", {"dataTransfer": files})
    expect(page.get_by_text("Drop to import")).to_be_visible()
    page.dispatch_event(".drop-zone", "drop", {"dataTransfer": files})
    return page.get_by_role("dialog")


def test_a_dropped_file_is_shown_before_it_is_saved_and_can_be_undone(traveller):
    traveller.create()
    traveller.open_trip()
    report = drop(traveller.page, "plans.csv", SHEET)
    expect(report.locator("tbody tr")).to_contain_text(["AddedTram ride", "SkippedToo late"])
    assert traveller.schedule() == []
    assert traveller.serious_faults() == []

    traveller.button("Save to the trip").click()
    expect(report).to_contain_text("Saved: 1 added, 1 skipped.")
    expect(traveller.day(2)).to_contain_text("Tram ride")
    report.get_by_role("button", name="Undo").click()
    expect(traveller.row("Tram ride")).to_have_count(0)


def test_a_chosen_file_asks_for_its_date_order_and_its_place_and_makes_a_trip(traveller):
    page = traveller.page
    page.goto("/")
    with page.expect_file_chooser() as chooser:
        traveller.button("Import").press("Enter")
    chooser.value.set_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"Date,Name\n3/4/2027,Tram ride\n"})
    page.get_by_role("button", name="Day first").click()
    page.get_by_label("Where is this trip?").fill("Porto")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("A new trip to Porto")
    traveller.button("Create the trip").click()
    expect(traveller.day(1)).to_contain_text("Saturday 3 Apr")


def test_a_file_that_cannot_be_read_says_why(traveller):
    traveller.page.goto("/")
    expect(drop(traveller.page, "empty.ics", "").get_by_role("alert")).to_contain_text("empty")


def test_with_login_on_a_token_opens_the_app_and_a_share_link_needs_none(visit, login_server, users):
    token = users.add("traveller")
    traveller = visit(login_server)
    page = traveller.page
    traveller.http.headers["Authorization"] = f"Bearer {token}"
    traveller.create(title="Private")

    page.goto(traveller.http.post(f"/api/trips/{traveller.trip_id}/share").json()["url"])
    expect(page.get_by_role("heading", name="Private")).to_be_visible()

    page.goto(f"/trips/{traveller.trip_id}")
    traveller.sign_in("wrong")
    expect(page.get_by_role("alert")).to_contain_text("not valid")
    assert traveller.serious_faults() == []
    traveller.sign_in(token)
    expect(traveller.say("Add dinner on Day 3")).to_contain_text("Added Dinner")

    traveller.button("Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Full copy").click()
    assert download.value.suggested_filename == "Private.json"
    assert "Dinner" in download.value.path().read_text()
    page.keyboard.press("Escape")

    users.revoke("traveller")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_signing_out_clears_the_copies_and_sends_every_tab_to_the_start(visit, login_server, users):
    ana, tom = users.add("ana"), users.add("tom")
    traveller = visit(login_server)
    page, other_tab = traveller.page, traveller.page.context.new_page()
    traveller.http.headers["Authorization"] = f"Bearer {ana}"
    traveller.create()
    page.goto(f"/trips/{traveller.trip_id}")
    traveller.sign_in(ana)
    expect(traveller.day(1)).to_be_visible()
    other_tab.goto(page.url)
    expect(other_tab.locator(".day").first).to_be_visible()
    has_copy = f"caches.match('/api/trips/{traveller.trip_id}').then(Boolean)"
    assert page.evaluate(has_copy)

    traveller.button("Sign out ana").click()
    expect(other_tab.get_by_role("heading", name="Sign in")).to_be_visible()
    assert not page.evaluate(has_copy)
    traveller.sign_in(tom)
    for tab in (page, other_tab):
        expect(tab.get_by_text("No trips yet")).to_be_visible()
