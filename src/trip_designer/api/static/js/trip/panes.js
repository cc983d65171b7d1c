// The panes that show a trip, and the tabs that choose among them on a narrow screen.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { budgetCard } from "./budget.js";
import { itineraryPane } from "./itinerary.js";

const TABS = { chat: ["chat", "Chat"], itinerary: ["calendar", "Itinerary"], overview: ["map", "Map and budget"] };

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

  function bringForward(name) {
    main.dataset.tab = name;
    for (const other of tabs.children) other.ariaCurrent = String(other.dataset.pane === name);
  }

  // These come before the panes' own listeners, which need their pane to be showing.
  session.on("locate", () => bringForward("overview"));
  session.on("reveal", () => bringForward("itinerary"));
  bringForward(names[0]);
  main.append(itineraryPane(session), overviewPane(session, signal), tabs);
  return bringForward;
}

function overviewPane(session, signal) {
  const frame = h(".map");
  const loadMap = async () => {
    const { drawMap } = await import("./map.js");
    if (!signal.aborted) drawMap(session, frame, signal);
  };
  session.addEventListener("trip", loadMap, { once: true });
  return h("section.overview", { "aria-label": "Map and budget" }, frame, budgetCard(session));
}
