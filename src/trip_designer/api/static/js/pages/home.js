// The first screen: a greeting above the message box; examples and the traveller's trips below it.

import { lastHeld } from "../chat/conversations.js";
import { openCopying } from "../dialogs/copying.js";
import { api } from "../lib/api.js";
import { button, iconButton, notice } from "../lib/controls.js";
import { findCopies } from "../lib/copies.js";
import { h } from "../lib/dom.js";
import { counted, dateRange, dotted } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { addressOf } from "../lib/router.js";
import { scenery } from "../lib/scenery.js";
import { lengthOf } from "../trip/days.js";

const PAGE_SIZE = 24;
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

function tripList() {
  const list = h("ul.trips");
  const section = h("section.stack", { "aria-label": "Your trips" }, h("h2", "Your trips"), list);

  async function load(cursor) {
    const { trips, next_cursor } = await api("GET", "/api/trips", {
      query: { order: "changed", limit: PAGE_SIZE, cursor },
    });
    const cards = trips.map(tripCard);
    list.append(...cards);
    section.querySelector(".more")?.remove();
    if (cursor) cards[0]?.firstChild.focus();
    if (next_cursor) section.append(button(".more", () => load(next_cursor), "Show more"));
    if (!list.children.length) list.replaceWith(noTrips());
  }

  async function showCopies(error) {
    const copies = error.isConnectionFault ? await findCopies(/\/api\/trips\/\w+$/) : [];
    list.append(...copies.sort((a, b) => b.at - a.at).map(({ body }) => tripCard(body)));
    list.before(notice(copies.length ? "You are offline. These are the trips kept on this device." : error.message));
  }

  load().catch(showCopies);
  return section;
}

function tripCard(trip) {
  const about = dotted(dateRange(trip.start_date, trip.end_date), counted(lengthOf(trip), "day"));
  return h(
    "li",
    h("a.card", { href: `/trips/${trip.id}` }, scenery(trip.destination), h("h3", trip.title), h("p.details", about)),
    iconButton("copy", `Copy ${trip.title}`, () => openCopying(trip)),
  );
}

function conversationList() {
  const list = h("ul.conversations.card");
  const section = h("section.stack", { "aria-label": "Conversations", hidden: true }, h("h2", "Conversations"), list);
  const row = (each) =>
    h(
      "li",
      h(
        "a",
        { href: addressOf(each.trip_id, each.id) },
        icon("chat"),
        h("span", each.title),
        h("small", lastHeld(each)),
      ),
    );

  async function load(cursor) {
    const { conversations, next_cursor } = await api("GET", "/api/conversations", { query: { limit: FEW, cursor } });
    const rows = conversations.map(row);
    list.append(...rows);
    section.hidden = !list.children.length;
    section.querySelector(".more")?.remove();
    if (cursor) rows[0]?.firstChild.focus();
    if (next_cursor) section.append(button(".more", () => load(next_cursor), "Show earlier"));
  }

  // The list of trips already says when the server is out of reach.
  load().catch(() => {});
  return section;
}

function noTrips() {
  const form = h("a", { href: "/plan" }, "have one planned for you");
  return h(
    ".no-trips",
    icon("map"),
    h("p", "No trips yet. Start one above, ", form, ", or drop a booking, a calendar or your notes on this page."),
  );
}
