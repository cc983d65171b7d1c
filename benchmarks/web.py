"""How smooth a 500-segment trip is in Chromium, against a 25-segment one in the same run."""

import logging
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from tests.web.serving import find_chromium, serving
from tests.web.traveller import Traveller

SIGHTS = ("Lisbon Cathedral", "Belém Tower", "Alfama", "Lisbon Oceanarium", "Time Out Market")

SCROLL = """async () => {
  const pane = document.querySelector(".itinerary"), gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 300; frame++) {
    pane.scrollTop = (frame * 40) % (pane.scrollHeight - pane.clientHeight);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""

# From the moment that the server's answer is read to the end of the next frame.
TIME_REDRAWS = """() => {
  const read = Response.prototype.json;
  window.redraws = [];
  Response.prototype.json = async function () {
    const body = await read.call(this), start = performance.now();
    const record = () => redraws.push(performance.now() - start);
    if (this.url.includes("/tool-calls")) requestAnimationFrame(() => setTimeout(record));
    return body;
  };
}"""


def measure(browser: Browser, address: str, days: int) -> dict[str, float]:
    page = browser.new_page(base_url=address, viewport={"width": 1440, "height": 900}, service_workers="block")
    traveller = Traveller(page, address)
    traveller.create(end_date=None, days=days)
    for at, name in enumerate(SIGHTS):
        stops = [{"name": name, "day": day + 1, "time": f"{2 * at + 1}pm", "cost": 10} for day in range(days)]
        calls = [{"name": "add_activity", "arguments": stop} for stop in stops]
        traveller.http.post(f"/api/tool-calls?trip_id={traveller.trip_id}", json={"calls": calls}).raise_for_status()
    traveller.open_trip()
    page.wait_for_selector(".pin-head, .dot")
    gaps = page.evaluate(SCROLL)
    page.evaluate(TIME_REDRAWS)
    for done in range(1, 12):
        page.locator('[data-action="remove"]').first.dispatch_event("click")
        page.wait_for_function("done => redraws.length >= done", arg=done)
    redraw = median(page.evaluate("redraws"))
    page.close()
    return {"scrolling, median frame": median(gaps), "scrolling, p95": quantiles(gaps, n=20)[-1], "redraw": redraw}


def main() -> None:
    logging.disable(logging.INFO)
    with tempfile.TemporaryDirectory() as home, serving(Path(home)) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])
        small, large = (measure(browser, address, segments // len(SIGHTS)) for segments in (25, 500))
    for name in small:
        print(f"{name}: {small[name]:.1f} ms at 25, {large[name]:.1f} ms at 500 ({large[name] / small[name]:.1f}x)")


if __name__ == "__main__":
    main()
