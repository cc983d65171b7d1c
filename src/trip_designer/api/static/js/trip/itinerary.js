// The itinerary pane: the cover, the trip's own tools, the strip of days and the timeline.

import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { counted, dateRange, zoneName } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { scenery } from "../lib/scenery.js";
import { rewind } from "./changes.js";
import { dayStrip } from "./day-strip.js";
import { lengthOf } from "./days.js";
import { enableDragging } from "./dragging.js";
import { openExport } from "./export.js";
import { warningLine } from "./segment.js";
import { openSettings } from "./settings.js";
import { openSharing } from "./sharing.js";
import { timeline } from "./timeline.js";

export function itineraryPane(session) {
  const [cover, warnings] = [h(".cover"), h(".trip-warnings")];
  const parts = [cover, !session.readOnly && toolbar(session), dayStrip(session), warnings, timeline(session)];
  const element = h("section.itinerary", { "aria-label": "Itinerary", tabindex: 0 }, parts);
  if (!session.readOnly) enableDragging(session, element);
  session.on("trip", (trip) => {
    document.title = `${trip.title} · Trip Designer`;
    fill(cover, scenery(trip.destination), h("h1", trip.title), facts(trip));
    fill(
      warnings,
      trip.warnings.filter(({ segment_ids }) => !segment_ids.length).map(({ message }) => warningLine(message)),
    );
  });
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

function toolbar(session) {
  return h(
    ".toolbar",
    button(".small.quiet", () => openSettings(session), icon("edit"), "Edit trip"),
    button(".small.quiet", () => openSharing(session.trip), icon("share"), "Share"),
    button(".small.quiet", () => openExport(session.trip), icon("download"), "Export"),
    h("span.spacer"),
    iconButton("undo", "Undo the last change", () => rewind(session, "undo")),
    iconButton("redo", "Redo the last change", () => rewind(session, "redo")),
  );
}
