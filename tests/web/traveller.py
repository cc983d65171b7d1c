"""A browser tab, with words for what a traveller does in it, and the API beside it for setting up and checking."""

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.product import LISBON

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
_AXE_CHECKS = {"resultTypes": ["violations"], "preload": False}


class Traveller:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.http = httpx.Client(base_url=address, trust_env=False, timeout=60)
        self.trip_id = None
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))

    def addresses_loaded(self):
        return self.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")

    def create(self, **arguments):
        self.trip_id = self.http.post("/api/trips", json=LISBON | arguments).raise_for_status().json()["id"]

    def call(self, tool, /, **arguments):
        response = self.http.post(f"/api/tools/{tool}", params={"trip_id": self.trip_id}, json=arguments)
        assert response.is_success, response.text

    def saved(self):
        return self.http.get(f"/api/trips/{self.trip_id}").json()

    def schedule(self):
        return [(segment["name"], segment["start"][:16]) for segment in self.saved()["segments"]]

    def open_trip(self):
        self.page.goto(f"/trips/{self.trip_id}")
        expect(self.day(1)).to_be_visible()

    def say(self, message):
        """The turn on the screen, once it is over."""
        self.page.get_by_label("Message").fill(message)
        return self._turn_after(lambda: self.page.keyboard.press("Enter"))

    def answer(self, label):
        return self._turn_after(self.button(label).click)

    def _turn_after(self, action):
        turn = self.page.locator(".turn").nth(self.page.locator(".turn").count())
        action()
        expect(turn).to_be_attached()
        expect(turn).not_to_have_attribute("aria-busy", "true")
        return turn

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, opener, item):
        self.button(opener).click()
        self.page.get_by_role("menuitem", name=item).click()

    def sheet(self, name):
        """The budget or a list, brought forward."""
        self.page.locator(".sheet-tabs").get_by_role("button", name=name).click()
        return self.page.locator(".sheet.chosen")

    def sign_in(self, token):
        self.fill_in(token=token)
        self.page.keyboard.press("Enter")

    def day(self, number):
        return self.page.locator(f'.day[data-day="{number}"]')

    def row(self, name):
        return self.page.locator(".segment").filter(has=self.page.get_by_role("heading", name=name))

    def fill_in(self, **values):
        for name, value in values.items():
            self.page.locator(f'.field [name="{name}"]').fill(value)

    def serious_faults(self):
        violations = Axe().run(self.page, options=_AXE_CHECKS).response["violations"]
        serious = [found for found in violations if found["impact"] in ("serious", "critical")]
        return [(found["id"], node["html"], node["failureSummary"]) for found in serious for node in found["nodes"]]
