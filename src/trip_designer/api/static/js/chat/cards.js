// Cards in a reply: destinations to choose from, places to add, and quoted advice.

import { button, field, form, submitButton } from "../lib/controls.js";
import { fill, h, outsideLink } from "../lib/dom.js";
import { capitalised, dotted, duration, money } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { scenery } from "../lib/scenery.js";
import { call, change } from "../trip/changes.js";
import { dayChoices } from "../trip/days.js";

const PRICE_LEVELS = { free: "Free", low: "Cheap", medium: "Mid-priced", high: "Expensive" };
const TAGS = {
  indoor: "Indoors",
  kids: "Good with children",
  adults: "For adults",
  steps: "Has steps",
  book_ahead: "Book ahead",
  vegetarian: "Vegetarian choices",
};
const SCORE_PARTS = {
  preference: "Your interests",
  distance: "Nearness",
  budget: "Price",
  time: "Fits a day",
  diversity: "Variety",
};

export function destinationCard({ name, country, reason, season, estimated_cost, cost_basis }, onChoose) {
  const facts = h("ul.facts", h("li", icon("sun"), season), h("li", icon("wallet"), `About ${money(estimated_cost)}`));
  const choose = button(".small.primary.answer", onChoose, `Choose ${name}`);
  return h(
    "article.card.destination",
    scenery(name),
    h("h3", name, " ", country !== name && h("small", country)),
    h("p", reason),
    facts,
    h("p.citation", cost_basis),
    choose,
  );
}

export function placeCard(place, session) {
  const adding = h("div");
  const price = place.price ?? PRICE_LEVELS[place.cost_level];
  const add = session.trip && button(".small", () => askForDay(place, session, adding), icon("add"), "Add to a day");
  return h(
    "article.card.place",
    h("header", h("h3", place.name), add),
    h(
      "p.details",
      dotted(
        capitalised(place.category),
        place.minutes && duration(place.minutes),
        price,
        ...(place.tags ?? []).map((tag) => TAGS[tag]),
      ),
    ),
    plannedTag(place, session),
    adding,
    place.description && h("p.description", place.description),
    scoreReasons(place),
    citation(place),
  );
}

export function passageCard(passage) {
  const heading = h(
    "figcaption",
    icon("shield"),
    passage.heading || "Advice",
    passage.kind === "official" && h("span.tag", "Official"),
  );
  return h("figure.card.passage", heading, h("blockquote", passage.text), citation(passage));
}

function plannedTag({ name }, session) {
  const tag = h("p.tag");
  const update = (trip) => {
    const planned = trip?.segments.find((segment) => segment.name === name);
    const isIdea = trip?.lists.some(({ text }) => text === name);
    fill(tag, planned ? `In your plan on Day ${planned.day}` : isIdea && "Among your ideas");
  };
  update(session.trip);
  session.on("trip", update);
  return tag;
}

function citation({ source, url, date, licence }) {
  return h("p.citation", outsideLink(url, source), " · ", dotted(date ?? "undated", licence));
}

function scoreReasons({ score, scores, reason }) {
  const percent = (share) => String(Math.round(share * 100));
  const part = ([name, share]) =>
    h(
      "div",
      h("dt", SCORE_PARTS[name] ?? name),
      h("dd", h("span.meter", { style: { "--share": share } }), percent(share)),
    );
  const summary = h("summary", h("strong", `Score ${percent(score)}`), reason && `: ${reason}`);
  return h("details.score", summary, h("dl", Object.entries(scores).map(part)));
}

function askForDay({ name, category, minutes, kind }, session, slot) {
  const opener = document.activeElement;
  const refusal = h("div");
  const callFor = (day) => {
    if (!day) return call("add_to_list", { list: "ideas", items: [name] });
    if (kind === "sleep") return call("add_hotel", { name, check_in: day });
    return call("add_activity", { name, day, category, duration_minutes: minutes });
  };
  const close = () => {
    slot.replaceChildren();
    opener.focus();
  };
  const add = ({ day }) => change(session, [callFor(day)], refusal, close);
  const days = field("Day", { name: "day", choices: [...dayChoices(session.trip), ["", "Ideas, with no day"]] });
  fill(slot, form(".stack", add, h(".field-row", days, submitButton("Add")), refusal));
  days.querySelector("select").focus();
}
