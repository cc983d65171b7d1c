// The trip at a glance: a button a day, and each hotel as a span of nights beneath.

import { fill, h } from "../lib/dom.js";
import { counted, dayOfMonth, dotted, shortDate, weekday } from "../lib/format.js";
import { colourOf, daysOf } from "../trip/days.js";

export function dayStrip(session) {
  const element = h("nav.day-strip", { "aria-label": "Days", onkeydown: walkWithArrows });

  function chip({ number, date, segments }, at) {
    const attributes = {
      type: "button",
      "aria-label": `${shortDate(date)}, Day ${number}`,
      "aria-pressed": String(number === session.day),
      "data-number": number,
      "data-date": date,
      tabindex: at ? -1 : 0,
      style: { "--day": colourOf(number) },
      onclick: () => session.tell("day", number === session.day ? null : number),
    };
    return h(
      segments.length ? "button.has-plans" : "button",
      attributes,
      h("small", weekday(date).slice(0, 3)),
      " ",
      dayOfMonth(date),
    );
  }

  function press() {
    for (const day of element.querySelectorAll("button")) {
      day.ariaPressed = String(day.dataset.number === String(session.day));
    }
  }

  session.on("trip", (trip) => {
    const days = daysOf(trip);
    const hotels = days.flatMap((day, at) =>
      day.segments.filter(({ kind }) => kind === "hotel").map((hotel) => span(hotel, at)),
    );
    element.style.setProperty("--days", days.length);
    fill(element, days.map(chip), hotels);
  });
  session.on("day", press);
  session.on("locate", press);
  return element;
}

/** A day is two columns wide, so that a stay runs from the middle of one day to the middle of another. */
function span({ name, nights }, at) {
  const words = dotted(name, counted(nights, "night"));
  return h(
    "span.stay-span",
    { title: words, style: { "grid-column": `${2 * at + 2} / span ${2 * nights || 1}` } },
    words,
  );
}

function walkWithArrows({ key, target }) {
  const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
  if (next?.matches("button")) next.focus();
}
