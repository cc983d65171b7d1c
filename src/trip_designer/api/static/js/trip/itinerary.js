// The itinerary pane: the cover, the trip's own tools, the route, the strip of days and the timeline.

import { openExport } from "../dialogs/export.js";
import { openHistory } from "../dialogs/history.js";
import { openSettings } from "../dialogs/settings.js";
import { openSharing } from "../dialogs/sharing.js";
import { invitation } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h, keepingFocus } from "../lib/dom.js";
import { counted, dateRange, zoneName } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { scenery } from "../lib/scenery.js";
import { dayStrip } from "../timeline/day-strip.js";
import { warningLine } from "../timeline/segment.js";
import { timeline } from "../timeline/timeline.js";
import { addToday } from "../timeline/today.js";
import { addWeather } from "../timeline/weather.js";
import { briefChips } from "./brief.js";
import { rewind } from "./changes.js";
import { lengthOf } from "./days.js";
import { openRoute, routeBar } from "./route.js";

export function itineraryPane(session, signal) {
  const [cover, warnings] = [h(".cover"), h(".trip-warnings")];
  const parts = [cover, !session.readOnly && toolbar(session), routeBar(session), dayStrip(session), warnings];
  const element = h("section.itinerary", { "aria-label": "Itinerary", tabindex: 0 }, parts, timeline(session));
  session.on("trip", (trip) => {
    document.title = `${trip.title} · Trip Designer`;
    const words = [h("h1", trip.title), facts(trip), !session.readOnly && pills(session)];
    keepingFocus(cover, () => fill(cover, scenery(trip.destination), words));
    // Where the trip can be edited, a night with no bed has a row in the timeline.
    const general = trip.warnings.filter(
      ({ code, segment_ids }) => !segment_ids.length && (session.readOnly || code !== "no_bed"),
    );
    fill(
      warnings,
      general.map(({ message }) => warningLine(message)),
    );
  });
  addToday(session, element, signal);
  if (!session.readOnly) addWeather(session, element, signal);
  return element;
}

function facts(trip) {
  const fact = (name, words) => h("li", icon(name), words);
  const dates = `${dateRange(trip.start_date, trip.end_date)}, ${counted(lengthOf(trip), "day")}`;
  return h(
    "ul.facts",
    fact("calendar", trip.provisional ? `${dates} (provisional)` : dates),
    fact("pin", trip.origin ? `${trip.origin} → ${trip.destination}` : trip.destination),
    fact("people", counted(trip.travelers, "traveller")),
    fact("clock", zoneName(trip.timezone)),
  );
}

function pills(session) {
  const route =
    !session.trip.route.length && button(".pill.invite", () => openRoute(session), icon("add"), "More towns");
  return h(".pills", { role: "group", "aria-label": "Brief" }, briefChips(session), route);
}

function toolbar(session) {
  return h(
    ".toolbar",
    button(".small.quiet", () => openSettings(session), icon("edit"), "Edit trip"),
    !invitation && button(".small.quiet", () => openSharing(session.trip), icon("share"), "Share"),
    button(".small.quiet", () => openExport(session.trip), icon("download"), "Export"),
    h("span.spacer"),
    iconButton("clock", "History", () => openHistory(session)),
    iconButton("undo", "Undo the last change", () => rewind(session, "undo")),
    iconButton("redo", "Redo the last change", () => rewind(session, "redo")),
  );
}
