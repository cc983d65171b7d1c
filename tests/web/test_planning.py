import re

import pytest
from playwright.sync_api import expect


def ask_for_plan(traveller, **values):
    traveller.page.goto("/plan")
    traveller.fill_in(**{"source": "Pune", "destination": "Mahabaleshwar", "preferences": "Nature"} | values)
    traveller.button("Plan my trip").click()


@pytest.mark.parametrize(
    ("suggestion", "days", "budget"),
    [("Raise the budget to ₹17,000", 2, "₹17,000"), ("Plan for 5 people, 1 day", 1, "₹9,000")],
)
def test_the_gatekeepers_suggestion_applies_in_one_click_and_the_plan_is_told(traveller, suggestion, days, budget):
    page = traveller.page
    ask_for_plan(traveller, budget="9000", people="5", days="2")
    expect(page.get_by_role("alert")).to_contain_text("too low")
    traveller.button(suggestion).click()

    expect(page.locator(".day")).to_have_count(days)
    expect(page.locator(".spent")).to_contain_text(f"of {budget}")
    expect(page.locator(".turn")).to_contain_text(page.locator(".segment:has(.stop) h3").first.text_content())
    expect(page.locator(".turn").get_by_role("heading", name="Staying safe")).to_be_attached()
    expect(page).to_have_url(re.compile(r"/trips/\w+$"))


def test_the_telling_of_a_plan_survives_a_reload_with_the_chat_that_followed(traveller):
    page = traveller.page
    ask_for_plan(traveller, days="1")
    expect(page.locator(".turn:not([aria-busy])")).to_contain_text("Staying safe")
    traveller.say("Add dinner on Day 1")
    page.reload()
    expect(page.locator(".turn")).to_contain_text(["Staying safe", "Added Dinner"])

    traveller.button("New conversation").click()
    page.reload()
    expect(page.locator(".opening")).to_be_visible()


def test_a_plan_that_cannot_be_made_keeps_the_form(traveller):
    ask_for_plan(traveller, destination="Qzxvania")
    expect(traveller.page.get_by_role("alert")).to_contain_text("Qzxvania")
    expect(traveller.page.get_by_label("Interests")).to_have_value("Nature")


def test_trying_again_after_a_lost_answer_makes_one_trip(traveller):
    def lose_answer(route):
        route.fetch().text()
        route.abort()

    traveller.page.route("**/api/plan-trip/stream", lose_answer, times=1)
    ask_for_plan(traveller, source="", destination="Jaipur", days="1")
    expect(traveller.page.get_by_role("alert")).to_contain_text("cannot be reached")
    traveller.button("Plan my trip").click()
    expect(traveller.day(1)).to_be_visible()
    assert [trip["destination"] for trip in traveller.http.get("/api/trips").json()["trips"]].count("Jaipur") == 1
