// Keeps the trip on the screen current, and says so when it cannot.

import { fill, h } from "../lib/dom.js";
import { ago } from "../lib/format.js";
import { icon } from "../lib/icons.js";

export function followChanges(session, signal) {
  const refresh = () => document.hidden || session.refresh();
  document.addEventListener("visibilitychange", refresh, { signal });
  for (const name of ["online", "offline"]) addEventListener(name, refresh, { signal });
}

export function offlineLine(session, signal) {
  const line = h("p.offline", { role: "status" });
  const draw = () => {
    const since = session.staleSince;
    fill(line, since && [icon("offline"), `Offline. This copy was saved ${ago(since)}, and cannot be changed.`]);
  };
  session.on("connection", draw);
  everyMinute(draw, signal);
  return line;
}

/** Also on coming back to the tab, as a phone stops timers while it sleeps. */
export function everyMinute(work, signal) {
  const timer = setInterval(work, 60_000);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", work, { signal });
}
