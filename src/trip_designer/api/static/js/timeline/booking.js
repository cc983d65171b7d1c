// Help with what is still to be booked: searches on other sites, and a reminder for a sight that sells out.

import { h, outsideLink } from "../lib/dom.js";
import { daysAfter, shortDate } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { call, change } from "../trip/changes.js";
import { openAdder } from "./editors.js";

/** A night with no bed, or a change of town with no journey. */
export function gapRow({ gap, number }, session, places) {
  const isBed = gap.kind === "bed";
  const draft = isBed
    ? { kind: "hotel", check_out: daysAfter(gap.date, gap.nights) }
    : { kind: "transport", mode: "train" };
  const add = () => openAdder(session, gap.date, places(number), draft);
  const adder = h("button.link", { type: "button", onclick: add }, isBed ? "Add a stay" : "Add the journey");
  return h("li.stay.gap", h("span"), h("p", icon(isBed ? "bed" : "train"), h("span.offers", searchLink(gap), adder)));
}

export const searchLink = ({ url, label }) => outsideLink(url, label);

const reminderFor = ({ name }) => `Book ${name}`;
export const needsBooking = ({ tags, status }) => tags.includes("book_ahead") && status !== "booked";

export const hasReminder = (trip, segment) =>
  trip.lists.some(({ list, text }) => list === "todo" && text.startsWith(reminderFor(segment)));

export function reminderButton(session, segment, place) {
  const items = [`${reminderFor(segment)} for ${shortDate(segment.start)}`];
  const remind = () => change(session, [call("add_to_list", { list: "todo", items })], place);
  return h("button.link", { type: "button", onclick: remind }, "Remind me to book");
}
