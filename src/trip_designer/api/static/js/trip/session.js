// The trip on the screen. Every write goes through the executor, and every view follows the trip that comes back.

import { api, keep, read, retryable } from "../lib/api.js";

export class Session extends EventTarget {
  trip = null;
  /** The ids of the segments that the latest change touched. */
  changed = new Set();
  /** While the server is out of reach, the moment when the trip on the screen was last known to be current. */
  staleSince = null;
  /** The number of the day that the traveller has chosen to look at, if any. */
  day = null;
  #confirmedAt = null;
  #gathered = null;
  #once = retryable();
  #writing = null;

  /** With a share's token, the trip is the one behind that link, and cannot be changed. */
  constructor({ shareToken } = {}) {
    super();
    this.shareToken = shareToken;
    this.readOnly = Boolean(shareToken);
    this.on("day", (number) => (this.day = number));
    this.on("locate", ({ day }) => (this.day = day));
  }

  /**
   * `trip` for a new revision and `connection` when `staleSince` changes.
   * `day`, `locate`, `reveal`, `sheet` and `show-change` bring a part of the trip into view.
   */
  on(name, listener) {
    this.addEventListener(name, (event) => listener(event.detail));
  }

  tell(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  pathOf(tripId = this.trip.id) {
    return this.shareToken ? `/api/shared/${this.shareToken}` : `/api/trips/${tripId}`;
  }

  /** Shows a trip that came with the answer to a write. */
  show(trip) {
    if (this.#adopt(trip)) keep(this.pathOf(), trip);
    this.#setStale(null);
    this.tell("show-change");
  }

  async open(tripId) {
    const { body, at = null } = await read(this.pathOf(tripId));
    this.#adopt(body);
    this.#setStale(at);
  }

  /** Catches up with other tabs and people, if the server is there. */
  async refresh() {
    if (!this.trip) return;
    await this.open(this.trip.id).catch((error) => error.isConnectionFault && this.#setStale(this.#confirmedAt));
  }

  /** The answer to this tab's own write may be about to bring that revision. */
  async catchUpWith(revision) {
    await this.#writing;
    // What a share shows can change with no new revision, as when its owner hides the notes.
    if (revision > this.trip.revision || this.staleSince || this.readOnly) await this.refresh();
  }

  /** Runs tool calls as one change. */
  async run(calls) {
    const request = { query: { trip_id: this.trip.id }, body: { calls } };
    const answer = this.#once(request, (key) => api("POST", "/api/tool-calls", { ...request, key }));
    this.#writing = answer.catch(() => {});
    const result = await answer;
    this.show(result.trip);
    return result;
  }

  /** Runs a tool that only reads. */
  ask({ name, arguments: body }) {
    return api("POST", `/api/tools/${name}`, { query: { trip_id: this.trip.id }, body });
  }

  /** Every revision that arrives during `work` counts as part of one change, as the steps of a chat turn do. */
  async asOneChange(work) {
    this.#gathered = new Set();
    await work().finally(() => (this.#gathered = null));
  }

  #adopt(trip) {
    const before = this.trip && this.trip.id === trip.id ? this.trip : null;
    if (before && trip.revision < before.revision) return false;
    // A trip can differ with no new revision, as when a pin is found.
    if (trip.revision !== before?.revision) this.#noteChanges(before, trip);
    else if (JSON.stringify(trip) === JSON.stringify(before)) return false;
    this.trip = trip;
    this.tell("trip", trip);
    return true;
  }

  #noteChanges(before, trip) {
    const known = new Set(before?.segments.map((segment) => JSON.stringify(segment)));
    const touched = before ? trip.segments.filter((segment) => !known.has(JSON.stringify(segment))) : [];
    this.changed = this.#gathered ?? new Set();
    for (const { id } of touched) this.changed.add(id);
  }

  #setStale(since) {
    this.#confirmedAt = since ?? Date.now();
    if (since === this.staleSince) return;
    this.staleSince = since;
    this.tell("connection");
  }
}
