// Keeps the trip on the screen current, and says so when it cannot.

import { config, listen } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { ago } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { reload } from "../lib/router.js";

const ENDINGS = ["trip_not_found", "unauthorized"];
const PIN_MILLISECONDS = 4_000;
const RETRY_MILLISECONDS = 3_000;

/** A hidden tab does not listen, as a browser allows one server only six connections. */
export function followChanges(session, signal) {
  let attempt = new AbortController();
  let followedId;

  function restart() {
    attempt.abort();
    attempt = new AbortController();
    if (session.trip && !document.hidden && !signal.aborted) follow(attempt.signal);
  }

  async function follow(current) {
    try {
      for await (const [, { revision }] of await listen(`${session.pathOf()}/events`, current)) {
        await session.catchUpWith(revision);
      }
    } catch (error) {
      if (current.aborted) return;
      // The page says for itself why a trip can no longer be opened.
      if (ENDINGS.includes(error.code)) return reload();
      await session.refresh();
    }
    setTimeout(() => current.aborted || restart(), RETRY_MILLISECONDS);
  }

  session.on("trip", ({ id, segments }) => {
    if (id !== followedId) restart();
    followedId = id;
    // The server looks for the pin of a new place after it has answered.
    const awaitsPin = segments.some(
      (each) => session.changed.has(each.id) && each.lat === null && each.kind !== "transport",
    );
    if (awaitsPin && config.tiles_url) setTimeout(() => signal.aborted || session.refresh(), PIN_MILLISECONDS);
  });
  document.addEventListener("visibilitychange", restart, { signal });
  for (const name of ["online", "offline"]) addEventListener(name, restart, { signal });
  signal.addEventListener("abort", restart);
  followedId = session.trip?.id;
  restart();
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
