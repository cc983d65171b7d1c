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
    expect(page).to_have_url(re.compile(r"/trips/\w+\?chat=\w+$"))


def test_a_plan_keeps_its_brief_and_its_telling_and_a_sight_that_sells_out_becomes_a_to_do(traveller):
    page = traveller.page
    ask_for_plan(traveller, source="", destination="Rome", days="2", preferences="history", child_ages="9")
    expect(page.locator(".turn:not([aria-busy])")).to_contain_text("Day 1")
    page.reload()
    expect(page.locator(".turn")).to_contain_text(re.compile("Created a trip to Rome.*Day 1", re.DOTALL))
    expect(traveller.button("Child aged 9")).to_be_visible()

    traveller.row("Colosseum").first.get_by_role("button", name="Remind me to book").click()
    expect(traveller.sheet("To-do")).to_contain_text("Book Colosseum")
    expect(traveller.row("Colosseum").first).to_contain_text("on your to-do list")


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


def test_what_is_not_booked_has_a_search_and_the_estimate_stands_beside_what_is_spent(traveller):
    page = traveller.page
    traveller.create(travelers=3, budget="400 EUR")
    traveller.call("add_hotel", name="Guesthouse", nights=3, cost=300)
    traveller.call("add_transport", mode="flight", day=1, origin="London", destination="Lisbon")
    traveller.open_trip()
    total = round(float(traveller.saved()["estimate"]["total"]))
    expect(page.locator(".estimate")).to_contain_text(f"Probably €{total:,} in all€{total - 400:,} over")
    for link in traveller.saved()["to_book"]:
        on_its_day = page.locator(f'.day[data-date="{link["date"]}"]').get_by_role("link", name=link["label"])
        expect(on_its_day).to_have_attribute("href", link["url"])
    expect(page.locator(".offers a")).to_have_count(2)

    traveller.button("Add a stay").click()
    page.keyboard.type("Hostel\n")
    expect(page.locator(".stay-span").last).to_have_text("Hostel · 4 nights")
    expect(page.locator(".gap")).to_have_count(0)
