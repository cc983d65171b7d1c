// The trip on the screen. Every write goes through the executor, and every view follows the trip that comes back.

import { api } from "../lib/api.js";

export class Session extends EventTarget {
  trip = null;
  /** The ids of the segments that the latest change touched. */
  changed = new Set();

  constructor({ readOnly = false } = {}) {
    super();
    this.readOnly = readOnly;
  }

  /** `trip` for a new revision; `day`, `locate`, `reveal` and `show-change` bring a part of it into view. */
  on(name, listener) {
    this.addEventListener(name, (event) => listener(event.detail));
  }

  tell(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** With `sameChange`, what this revision touched joins what the one before did. */
  show(trip, { sameChange = false } = {}) {
    const before = this.trip?.id === trip.id ? this.trip : null;
    if (before && trip.revision <= before.revision) return;
    const known = new Set(before?.segments.map((segment) => JSON.stringify(segment)));
    const touched = before ? trip.segments.filter((segment) => !known.has(JSON.stringify(segment))) : [];
    this.changed = new Set([...(sameChange && before ? this.changed : []), ...touched.map(({ id }) => id)]);
    this.trip = trip;
    this.tell("trip", trip);
  }

  async open(tripId) {
    this.show(await api("GET", `/api/trips/${tripId}`));
  }

  /** Catches up with other tabs and clients, if the server is there. */
  async refresh() {
    if (this.trip) await this.open(this.trip.id).catch(() => {});
  }

  /** Runs tool calls as one change. */
  async run(calls) {
    const result = await api("POST", "/api/tool-calls", { query: { trip_id: this.trip.id }, body: { calls } });
    this.show(result.trip);
    return result;
  }
}
