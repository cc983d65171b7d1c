// The panes that show a trip, and the tabs that choose among them on a narrow screen.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { budgetSheet } from "./budget.js";
import { enableDragging } from "./dragging.js";
import { itineraryPane } from "./itinerary.js";
import { itemsOf, LISTS, listSheet } from "./lists.js";

const TABS = {
  chat: ["chat", "Chat"],
  itinerary: ["calendar", "Itinerary"],
  overview: ["map", "Map and budget"],
  lists: ["list", "Lists"],
};

/** Adds the panes to `main`, whose `data-tab` then names the one in front. */
export function addTripPanes(main, session, signal) {
  const names = Object.keys(TABS).filter((name) => name !== "chat" || !session.readOnly);
  const tab = (name) =>
    h(
      "button",
      { type: "button", "data-pane": name, onclick: () => bringForward(name) },
      icon(TABS[name][0]),
      TABS[name][1],
    );
  const tabs = h("nav.tabs", { "aria-label": "Panes" }, names.map(tab));
  const sheets = sheetsOf(session);

  function bringForward(name) {
    main.dataset.tab = name;
    for (const other of tabs.children) other.ariaCurrent = String(other.dataset.pane === name);
    if (name === "overview") sheets.choose("budget");
    if (name === "lists") sheets.choose("ideas");
  }

  // These come before the panes' own listeners, which need their pane to be showing.
  session.on("locate", () => tabs.checkVisibility() && bringForward("overview"));
  session.on("sheet", () => tabs.checkVisibility() && bringForward("lists"));
  session.on("reveal", () => bringForward("itinerary"));
  bringForward(names[0]);
  const itinerary = itineraryPane(session, signal);
  const overview = h(
    "section.overview",
    { "aria-label": "Map, budget and lists" },
    mapFrame(session, signal),
    sheets.parts,
  );
  main.append(itinerary, overview, tabs);
  if (!session.readOnly) enableDragging(session, main);
  return bringForward;
}

function mapFrame(session, signal) {
  const frame = h(".map");
  const loadMap = async () => {
    const { drawMap } = await import("../map/map.js");
    if (!signal.aborted) drawMap(session, frame, signal);
  };
  session.addEventListener("trip", loadMap, { once: true });
  return frame;
}

/** The budget and the lists share the space under the map, one at a time. */
function sheetsOf(session) {
  const sheets = [budgetSheet(session), ...Object.keys(LISTS).map((name) => listSheet(session, name))];
  const tab = ({ ariaLabel, dataset: { sheet } }) =>
    h("button", { type: "button", "data-sheet": sheet, onclick: () => choose(sheet) }, ariaLabel, " ", h("small"));
  const tabs = sheets.map(tab);

  function choose(name) {
    for (const sheet of sheets) sheet.classList.toggle("chosen", sheet.dataset.sheet === name);
    for (const each of tabs) each.ariaCurrent = String(each.dataset.sheet === name);
  }

  session.on("trip", (trip) => {
    for (const each of tabs.slice(1)) {
      const items = itemsOf(trip, each.dataset.sheet);
      each.lastChild.textContent = items.filter(({ done }) => !done).length || "";
      each.hidden = session.readOnly && !items.length;
    }
  });
  session.on("sheet", choose);
  choose("budget");
  return {
    choose,
    parts: [h("nav.sheet-tabs", { "aria-label": "Budget and lists" }, tabs), h(".sheets", { tabindex: 0 }, sheets)],
  };
}
