// The first screen: a greeting above the message box; examples and the traveller's trips below it.

import { lastHeld, titleOf } from "../chat/conversations.js";
import { openCopying } from "../dialogs/copying.js";
import { api } from "../lib/api.js";
import { button, iconButton, notice } from "../lib/controls.js";
import { findCopies } from "../lib/copies.js";
import { h } from "../lib/dom.js";
import { counted, dateRange, dotted } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { addressOf } from "../lib/router.js";
import { scenery } from "../lib/scenery.js";
import { presentDay } from "../trip/clock.js";
import { lengthOf } from "../trip/days.js";

const PAGE_SIZE = 24;
const PATIENCE_MILLISECONDS = 10_000;
const FEW = 5;
const EXAMPLES = [
  ["calendar", "Start a trip", "Plan a 5-day trip to Lisbon for 2 people with a budget of €2,000"],
  ["compass", "Find a destination", "I want a relaxing beach holiday"],
  ["shield", "Ask for advice", "Is Marrakech safe at night?"],
];

export function greeting() {
  const promise = "Say it in your own words. The days, times and costs are checked before anything is saved.";
  return h(".greeting", scenery("Trip Designer"), h("h1", "Where to next?"), h("p", promise));
}

export function startingPoints(send) {
  const example = ([symbol, title, message]) =>
    button(".choice", () => send(message), icon(symbol), h("span", title, h("small", `“${message}”`)));
  return h(
    ".starting-points",
    h("section.examples", { "aria-label": "Examples" }, EXAMPLES.map(example)),
    tripList(),
    conversationList(),
  );
}

/** Latest change first. With no network, those that this device has a copy of. */
async function tripPage(cursor) {
  const query = { order: "changed", limit: PAGE_SIZE, cursor };
  try {
    return await api("GET", "/api/trips", { query, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
  } catch (error) {
    const copies = error.isConnectionFault && !cursor ? await findCopies(/\/api\/trips\/\w+$/) : [];
    if (!copies.length) throw error;
    return { trips: copies.sort((a, b) => b.at - a.at).map(({ body }) => body), areCopies: true };
  }
}

export const tripUnderWay = async () => (await tripPage()).trips.find(presentDay);

function tripList() {
  const list = h("ul.trips");
  const section = h("section.stack", { "aria-label": "Your trips" }, h("h2", "Your trips"), list);

  async function load(cursor) {
    const { trips, next_cursor, areCopies } = await tripPage(cursor);
    if (areCopies) list.before(notice("You are offline. These are the trips kept on this device."));
    if (!cursor && trips.some(presentDay)) section.parentNode.prepend(section);
    const underWayFirst = [...trips.filter(presentDay), ...trips.filter((trip) => !presentDay(trip))];
    extend(list, underWayFirst.map(tripCard), next_cursor && (() => load(next_cursor)));
    if (!list.children.length) list.replaceWith(noTrips());
  }

  load().catch((error) => section.append(notice(error.message)));
  return section;
}

function tripCard(trip) {
  const about = h("p.details", dotted(dateRange(trip.start_date, trip.end_date), counted(lengthOf(trip), "day")));
  const today = presentDay(trip) && h("span.tag", `Today is Day ${presentDay(trip)}`);
  const link = h("a.card", { href: addressOf(trip.id) }, scenery(trip.destination), h("h3", trip.title), about, today);
  return h(
    "li",
    link,
    iconButton("copy", `Copy ${trip.title}`, () => openCopying(trip)),
  );
}

function conversationList() {
  const list = h("ul.conversations.card");
  const section = h("section.stack", { "aria-label": "Conversations", hidden: true }, h("h2", "Conversations"), list);
  const row = (each) => {
    const words = [icon("chat"), h("span", titleOf(each)), h("small", lastHeld(each))];
    return h("li", h("a", { href: addressOf(each.trip_id, each.id) }, words));
  };

  async function load(cursor) {
    const { conversations, next_cursor } = await api("GET", "/api/conversations", { query: { limit: FEW, cursor } });
    extend(list, conversations.map(row), next_cursor && (() => load(next_cursor)));
    section.hidden = !list.children.length;
  }

  // The list of trips already says when the server is out of reach.
  load().catch(() => {});
  return section;
}

/** Adds a page of items to a list, and a button for the next page if there is one. */
function extend(list, items, loadMore) {
  const asked = list.nextSibling;
  list.append(...items);
  asked?.remove();
  if (asked) items[0]?.firstChild.focus();
  if (loadMore) list.after(button(".more", loadMore, "Show more"));
}

function noTrips() {
  const form = h("a", { href: "/plan" }, "have one planned for you");
  return h(
    ".no-trips",
    icon("map"),
    h("p", "No trips yet. Start one above, ", form, ", or drop a booking, a calendar or your notes on this page."),
  );
}
