// During a trip, the card at the head of the present day: what is on, what is next and when to leave, and tonight's bed.

import { button } from "../lib/controls.js";
import { fill, h, keepingFocus, outsideLink } from "../lib/dom.js";
import { clockOf, dateOf, dotted, duration, shortDate } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { call, change } from "../trip/changes.js";
import { localAt, presentOf } from "../trip/clock.js";
import { daysOf } from "../trip/days.js";
import { withAmPm } from "../trip/fields.js";
import { everyMinute } from "../trip/live.js";
import { distanceKm } from "./legs.js";

const MINUTE = 60_000;
const DELAYS = [15, 30, 60];
const LONGEST_WALK_KM = 1.5;
const LONGEST_RIDE_KM = 60;
/** How many minutes early to be there. */
const CHECK_IN = { flight: 120, ferry: 30, train: 15, bus: 15 };

export function addToday(session, pane, signal) {
  const [lines, refusal] = [h("div"), h(".form-place")];
  const card = h("section.today", { "aria-label": "Today" }, lines, refusal);
  let shown = null;

  function draw() {
    if (!session.trip) return;
    const present = presentOf(session.trip);
    const day = daysOf(session.trip).find(({ date }) => date === present.date);
    for (const marked of pane.querySelectorAll("[aria-current=date]")) marked.ariaCurrent = null;
    if (!day) return card.remove();
    const section = pane.querySelector(`.day[data-day="${day.number}"]`);
    const chip = pane.querySelector(`[data-number="${day.number}"]`);
    chip.ariaCurrent = "date";
    if (card.parentNode !== section) section.querySelector(".form-place").before(card);
    keepingFocus(lines, () => fill(lines, todayLines(session, day, present, refusal)));
    if (shown === day.date || !pane.clientWidth) return;
    shown = day.date;
    chip.scrollIntoView({ inline: "center", block: "nearest" });
    session.tell("day", day.number);
  }

  session.on("trip", draw);
  everyMinute(draw, signal);
  // The pane can be scrolled to the day only once it is on the screen.
  new ResizeObserver(() => shown || draw()).observe(pane);
}

function todayLines(session, day, present, refusal) {
  const timed = session.trip.segments.filter(({ kind, all_day }) => kind !== "hotel" && !all_day);
  const begun = timed.filter(({ start }) => Date.parse(start) <= present.instant);
  const now = begun.findLast(({ end }) => Date.parse(end) > present.instant);
  const next = timed[begun.length];
  const bed = day.nights.at(-1)?.hotel;
  const isNextToday = next && dateOf(next.start) === day.date;
  const from = begun.at(-1)?.day === day.number ? begun.at(-1) : (day.checkOuts[0] ?? bed);
  return [
    h("header", h("h3", "Today"), h("time", clockOf(present.local))),
    now && line("Now", { ...now, origin: null }, `Until ${clockOf(now.end)}`),
    next && line("Next", next, startInWords(next, present), isNextToday && leaving(from, next, present)),
    !now && !next && h("p.muted", "Nothing more is planned."),
    bed && line("Tonight", bed, bed.day === day.number && `Check in from ${clockOf(bed.start)}`),
    isNextToday && !session.readOnly && runningLate(session, present, refusal),
  ];
}

function line(label, segment, when, advice) {
  const { name, location, origin, confirmation } = segment;
  const details = dotted(when, location !== name && (location ?? origin), confirmation && `Ref. ${confirmation}`);
  const words = h("div", h("strong", name), h("p.details", details), advice && h("p.leave", advice));
  return h(".today-line", h("span", label), words, directions(segment));
}

function startInWords({ start }, present) {
  if (dateOf(start) !== present.date) return `${shortDate(start)}, ${clockOf(start)}`;
  return `${clockOf(start)}, in ${duration(Math.ceil((Date.parse(start) - present.instant) / MINUTE))}`;
}

/** From the straight line between two pins, with a third more for the streets: on foot at 4.5 km/h, else at 25. */
function leaving(from, to, present) {
  const early = CHECK_IN[to.mode] ?? 0;
  const km = from?.lat != null && to.lat !== null ? 1.3 * distanceKm(from, to) : Infinity;
  const clockBefore = (minutes) => clockOf(localAt(Date.parse(to.start) - minutes * MINUTE, to.start_timezone));
  if (km > LONGEST_RIDE_KM) return early && `Be there by ${clockBefore(early)}`;
  const walks = km <= LONGEST_WALK_KM;
  const minutes = 5 * Math.ceil((walks ? (km / 4.5) * 60 : 10 + (km / 25) * 60) / 5);
  const isDue = Date.parse(to.start) - (minutes + early) * MINUTE <= present.instant;
  const way = `about a ${duration(minutes)} ${walks ? "walk" : "ride"}`;
  return minutes && `Leave ${isDue ? "now" : `by ${clockBefore(minutes + early)}`}: ${way}`;
}

/** Both addresses open the phone's own map app where it is installed, and a web page where it is not. */
function directions({ kind, name, lat, lon, location, origin }) {
  const address = kind === "hotel" ? [name, location].filter(Boolean).join(", ") : (location ?? origin);
  const goal = lat === null ? address : `${lat},${lon}`;
  if (!goal) return null;
  const start = /iPhone|iPad|Macintosh/.test(navigator.userAgent)
    ? "https://maps.apple.com/?daddr="
    : "https://www.google.com/maps/dir/?api=1&destination=";
  const link = outsideLink(start + encodeURIComponent(goal), icon("directions"), h("span.roomy", "Directions"));
  return Object.assign(link, { className: "button small", ariaLabel: `Directions to ${name}` });
}

function runningLate(session, present, refusal) {
  const delay = (minutes) => {
    const shift = { action: "shift", day: present.date, minutes, after: withAmPm(clockOf(present.local)) };
    const control = button(".small", () => change(session, [call("edit_days", shift)], refusal), duration(minutes));
    control.dataset.focus = minutes;
    return Object.assign(control, { ariaLabel: `Running ${duration(minutes)} late` });
  };
  return h(".actions", h("span.details", "Running late?"), DELAYS.map(delay));
}
