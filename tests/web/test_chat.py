import re

from playwright.sync_api import expect

from tests.support.endpoint import calls, cut_off, says


def test_a_trip_is_made_and_filled_by_chat_and_resumes_from_its_address(traveller, visit):
    page = traveller.page
    page.goto("/")
    traveller.say("Plan a trip to Lisbon from 8 to 15 January for 2 people")
    expect(page.get_by_role("heading", level=1)).to_have_text("Trip to Lisbon")
    expect(page.locator(".day")).to_have_count(8)

    turn = traveller.say("Add dinner on Day 3 at 7:30pm")
    expect(turn.locator(".receipt")).to_have_text("Added Dinner: Day 3, Sun 10 Jan, 19:30")
    expect(traveller.day(3)).to_contain_text("Sunday 10 Jan")
    expect(traveller.day(3).locator(".changed time").first).to_have_text("19:30")

    elsewhere = visit()
    elsewhere.page.goto(page.url)
    expect(elsewhere.page.locator(".receipt").last).to_contain_text("Added Dinner")
    expect(elsewhere.day(3)).to_contain_text("Dinner")

    page.get_by_role("link", name="Trips", exact=True).click()
    page.get_by_role("link", name="Trip to Lisbon").first.click()
    expect(page.locator(".turn")).to_have_count(2)


def test_a_refusal_offers_buttons_and_an_old_one_cannot_answer_a_later_question(traveller):
    traveller.create()
    traveller.open_trip()
    expect(traveller.say("Add lunch on Day 10")).to_contain_text(
        re.compile("there is no Day 10.*Nothing was saved", re.DOTALL)
    )
    in_another_tab = {"message": "Add dinner on Day 10", "conversation_id": traveller.page.url.split("=")[-1]}
    traveller.http.post("/api/chat", json=in_another_tab).raise_for_status()
    expect(traveller.answer("Use Day 8")).to_contain_text("no longer open")
    assert traveller.schedule() == []

    traveller.answer("Extend the trip to 8-17 Jan")
    expect(traveller.day(10)).to_contain_text("Dinner")
    expect(traveller.button("Use Day 8")).to_have_count(0)


def test_a_proposal_is_not_a_receipt_until_one_click_saves_it(with_model):
    traveller = with_model(calls(("remove_segment", {"segment": "s1"})))
    traveller.create()
    traveller.call("add_activity", name="Fado", day=1, status="booked")
    traveller.open_trip()
    turn = traveller.say("Free up the first evening")
    expect(turn.locator(".proposal li")).to_contain_text("Fado")
    expect(turn.locator(".receipt")).to_have_count(0)
    assert traveller.serious_faults() == []
    saved = traveller.answer(turn.locator(".proposal button").first.text_content())
    expect(saved.locator(".receipt")).to_contain_text("Removed Fado")


def test_another_trip_gets_a_conversation_of_its_own(traveller):
    page = traveller.page
    traveller.create()
    traveller.open_trip()
    traveller.say("Add lunch on Day 1")
    page.get_by_label("Message").fill("Plan a trip to Paris from 1 to 3 March")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Trip to Paris")
    expect(page.locator(".said")).to_have_text(["Plan a trip to Paris from 1 to 3 March"])
    page.go_back()
    expect(page.locator(".said")).to_have_text(["Add lunch on Day 1"])


def test_only_the_latest_receipt_can_be_undone_and_then_says_so(traveller):
    traveller.create()
    traveller.open_trip()
    traveller.say("Add lunch on Day 1")
    turn = traveller.say("Add dinner on Day 2")
    expect(traveller.button("Undo")).to_have_count(1)
    turn.get_by_role("button", name="Undo").click()
    expect(traveller.row("Dinner")).to_have_count(0)
    assert traveller.schedule() == [("Lunch", "2027-01-08T12:30")]

    expect(turn.locator(".receipts")).to_contain_text("Undone")

    traveller.button("Redo").click()
    expect(traveller.day(2)).to_contain_text("Dinner")
    expect(turn.locator(".receipts")).not_to_contain_text("Undone")


def test_undo_on_a_receipt_takes_back_every_step_of_its_turn(with_model):
    steps = [calls(("add_activity", {"name": name, "day": 1})) for name in ("Lunch", "Dinner")]
    traveller = with_model(*steps, says("Enjoy."))
    traveller.create()
    traveller.open_trip()
    traveller.say("Lunch and dinner on Day 1")
    expect(traveller.page.locator(".changed")).to_have_count(2)
    traveller.button("Undo").click()
    expect(traveller.page.locator(".segment")).to_have_count(0)


def test_undo_on_a_receipt_spares_a_later_change_made_elsewhere(traveller):
    traveller.page.route("**/events*", lambda route: None)  # So that the page does not hear of the change.
    traveller.create()
    traveller.open_trip()
    traveller.say("Add lunch on Day 1")
    traveller.call("add_activity", name="Dinner", day=2)
    traveller.button("Undo").click()
    expect(traveller.page.locator("#toast")).to_contain_text("nothing was undone")
    assert len(traveller.schedule()) == 2


def test_a_discovery_survives_a_reload_and_ends_in_a_trip(traveller):
    page = traveller.page
    page.goto("/")
    traveller.answer(re.compile("Find a destination"))
    traveller.answer("Skip")
    page.reload()
    count = page.locator(".question-count").last
    expect(count).to_contain_text("Question 2 of")
    traveller.answer("Back")
    expect(count).to_contain_text("Question 1 of")
    for _ in range(int(count.text_content().split()[-1])):
        traveller.answer("Skip")

    expect(page.locator(".destination .citation")).to_contain_text(["For "] * 3)
    assert traveller.serious_faults() == []
    choice = page.locator(".destination button").nth(1).text_content()
    traveller.answer(choice)
    expect(page.get_by_role("heading", level=1)).to_contain_text(choice.removeprefix("Choose "))


def test_a_branch_leaves_the_first_conversation_as_it_was(traveller):
    page = traveller.page
    page.goto("/")
    traveller.say("I want a relaxing beach holiday")
    first = page.url
    with page.expect_response(lambda response: response.request.method == "GET" and "/conversations/" in response.url):
        traveller.button("Branch this conversation").click()
    expect(page.get_by_label("Message")).to_be_focused()
    traveller.answer("Skip")
    assert page.url != first

    page.goto(first)
    expect(page.locator(".turn")).to_have_count(1)


def test_a_place_card_explains_its_score_and_joins_a_day(traveller):
    traveller.create()
    traveller.open_trip()
    card = traveller.answer("What should we see?").locator(".place").first
    name = card.get_by_role("heading").text_content()
    card.locator("summary").click()
    expect(card.locator("dt")).to_contain_text(["Your interests", "Nearness", "Price"])

    card.get_by_role("button", name="Add to a day").click()
    card.get_by_label("Day").select_option("2027-01-12")
    card.get_by_role("button", name="Add", exact=True).click()
    expect(traveller.day(5)).to_contain_text(name)
    expect(card).to_contain_text("In your plan on Day 5")
    expect(traveller.page.locator(".pin")).to_contain_text(name)


def test_advice_is_shown_with_its_source_and_date(traveller):
    traveller.page.goto("/")
    turn = traveller.answer(re.compile("Ask for advice"))
    advice = traveller.http.post("/api/chat", json={"message": turn.locator(".said").text_content()}).json()
    passage = advice["passages"][0]
    for part in ("text", "source", "date"):
        expect(turn.locator(".passage").first).to_contain_text(passage[part])


def test_the_builtin_reader_says_what_it_is_and_how_to_get_a_model(traveller):
    traveller.page.goto("/")
    expect(traveller.page.locator(".model")).to_contain_text("Built-in reader")
    traveller.button("Connect a model").click()
    expect(traveller.page.get_by_role("dialog")).to_contain_text("OPENAI_API_KEY")


def break_next_stream(page):
    def cut_short(route):
        route.fulfill(content_type="text/event-stream", body=route.fetch().text()[:25])

    page.route("**/api/chat/stream", cut_short, times=1)


def test_a_stream_that_breaks_shows_what_was_saved_and_trying_again_does_nothing_twice(traveller):
    page = traveller.page
    traveller.create()
    traveller.open_trip()
    break_next_stream(page)
    expect(traveller.say("Add dinner on Day 3").get_by_role("alert")).to_contain_text("The connection broke")
    expect(traveller.day(3)).to_contain_text("Dinner")

    traveller.button("Try again").click()
    expect(traveller.button("Undo")).to_be_visible()
    expect(page.locator(".turn .receipt")).to_have_text(["Added Dinner: Day 3, Sun 10 Jan, 19:30"])
    assert traveller.schedule() == [("Dinner", "2027-01-10T19:30")]


def test_a_first_message_whose_stream_breaks_still_leads_to_its_one_trip(traveller):
    traveller.page.goto("/")
    break_next_stream(traveller.page)
    traveller.say("Plan a trip to Porto from 8 to 10 January")
    traveller.button("Try again").click()
    expect(traveller.page.get_by_role("heading", level=1)).to_have_text("Trip to Porto")
    assert [trip["destination"] for trip in traveller.http.get("/api/trips").json()["trips"]].count("Porto") == 1


def test_a_message_that_never_arrived_can_be_tried_again(traveller):
    traveller.create()
    traveller.open_trip()
    traveller.page.route("**/api/chat/stream", lambda route: route.abort(), times=1)
    expect(traveller.say("Add dinner on Day 3")).to_contain_text("cannot be reached")
    traveller.button("Try again").click()
    expect(traveller.page.locator(".turn .receipt")).to_contain_text("Added Dinner")
    assert traveller.schedule() == [("Dinner", "2027-01-10T19:30")]


def test_a_model_that_fails_midway_leaves_its_receipt_and_its_error(with_model):
    traveller = with_model(calls(("add_activity", {"name": "Dinner", "day": 3})), cut_off("Enjoy it. And"), says("Hi."))
    traveller.create()
    traveller.open_trip()
    expect(traveller.page.locator(".model")).to_have_text("Answered by scripted")
    traveller.say("Dinner on day three")
    traveller.page.reload()
    expect(traveller.page.locator(".receipt")).to_contain_text("Added Dinner")
    expect(traveller.page.get_by_role("alert")).to_contain_text("Already saved")
    expect(traveller.say("Hello?")).to_contain_text("Hi.")
