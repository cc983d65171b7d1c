// The conversation: sending a message, following its stream, and resuming.

import { historyOf } from "../dialogs/history.js";
import { api, config, idempotencyKey, OFFLINE, stream } from "../lib/api.js";
import { button, iconButton, notice, toast } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { browserToday } from "../lib/format.js";
import { addressOf, navigate } from "../lib/router.js";
import { warningLine } from "../timeline/segment.js";
import { composer } from "./composer.js";
import { chooseConversation } from "./conversations.js";
import { markUndone, TurnView } from "./turn.js";

const FOLLOWING_PIXELS = 120;
const EMPTY_TURN = { changes: [], places: [], passages: [], destinations: [], options: [], metadata: {} };
const STARTERS = ["Plan my days", "What should we see?", "Add dinner on Day 1 at 7:30pm", "Is it safe at night?"];

export class Chat {
  id = null;
  started = false;
  #busy = false;
  #log = h(".log", { role: "log", "aria-label": "Conversation", tabindex: 0 });

  /** `onChange` runs when the conversation starts, or its id changes. */
  constructor(session, onChange) {
    Object.assign(this, { session, onChange });
    const { input, element } = composer(this.send);
    this.input = input;
    this.#log.append(this.#opening());
    session.on("trip", () => this.#markUndone());
    const tools = [
      iconButton("chat", "Earlier conversations", ({ currentTarget }) =>
        chooseConversation(currentTarget, session.trip?.id, this.id),
      ),
      iconButton("branch", "Branch this conversation", () => this.#fork()),
      iconButton("add", "New conversation", () => this.#restart()),
    ];
    this.element = h("section.chat", { "aria-label": "Chat" }, h("header", h("h2", "Chat"), tools), this.#log, element);
  }

  /** An option comes with its question's id, so that it cannot answer a later question that another tab raised. */
  send = (message, question_id) => {
    if (this.#busy) return false;
    if (this.session.staleSince && !navigator.onLine) return void toast(OFFLINE);
    const today = config.today_is_fixed ? null : browserToday();
    const context = { conversation_id: this.id, trip_id: this.session.trip?.id, one_trip: true, today };
    this.#converse({ message, question_id, ...context }, idempotencyKey());
    return true;
  };

  resume(id, turns) {
    for (const turn of turns) {
      const view = this.#begin(turn.message);
      view.finish(turn);
      if (turn.error) view.end(notice(turn.error.message));
    }
    this.id = id;
    this.onChange();
    this.#markUndone();
    const laidOut = new ResizeObserver(() => {
      if (!this.#log.clientHeight) return;
      this.#showLatest();
      laidOut.disconnect();
    });
    laidOut.observe(this.#log);
  }

  /** Shows the rest of a planning stream, whose trip is already open. */
  async narrate(message, events) {
    const view = this.#begin(message);
    const finish = async (plan) => {
      await this.#adopt(plan);
      view.finish({ ...EMPTY_TURN, commentary_html: plan.narrative_html });
      const notes = plan.warnings.filter(({ message }) => !plan.narrative.includes(message));
      view.end(...notes.map(({ message }) => warningLine(message)));
    };
    await this.#follow(view, { open: () => events, finish, retry: () => null });
  }

  async #converse(request, key) {
    const view = this.#begin(request.message);
    const finish = async (turn) => {
      // A turn that starts or opens another trip is the first of another conversation.
      if (this.id && turn.conversation_id !== this.id) this.#log.replaceChildren(view.element);
      await this.#adopt(turn);
      view.finish(turn);
      const isBlankTrip =
        turn.changes.some(({ action }) => action === "created") && !this.session.trip?.segments.length;
      if (isBlankTrip && !turn.options.length) view.end(this.#starters());
    };
    // The server finishes a turn whose client is cut off. Under the same key it answers again, and does nothing twice.
    const reconnect = () => {
      this.#log.focus({ preventScroll: true });
      view.element.remove();
      this.#converse(request, key);
    };
    const retry = ({ isConnectionFault }) => {
      if (isConnectionFault) return button(".small.answer", reconnect, "Try again");
      return (
        !view.changes.length &&
        button(".small.answer", () => this.send(request.message, request.question_id), "Try again")
      );
    };
    const open = () => stream("/api/chat/stream", request, key);
    await this.session.asOneChange(() => this.#follow(view, { open, finish, retry }));
  }

  /** `open` gives the events, `finish` takes the answer, and `retry` gives the button for an error, if it has one. */
  async #follow(view, { open, finish, retry }) {
    this.#busy = true;
    this.#showLatest();
    let revision = null;
    try {
      for await (const [name, data] of await open()) {
        const following = this.#isAtLatest();
        if (name === "token") view.token(data);
        if (name === "change") view.change(data);
        if (name === "progress") view.progress(data.message);
        if (name === "plan") {
          this.session.show(data);
          revision = data.revision;
        }
        if (name === "done") await finish(data);
        if (following) this.#showLatest();
      }
    } catch (error) {
      await this.#adopt(error.body ?? {});
      await this.session.refresh();
      view.end(notice(error.message, retry(error)));
      this.#showLatest();
    }
    if (revision !== null && revision === this.session.trip.revision) view.offerUndo();
    this.#busy = false;
  }

  /** A receipt says so once its change is taken back, from whichever tab and by whatever means. */
  async #markUndone() {
    const { trip } = this.session;
    if (!trip || !this.#log.querySelector("[data-change]")) return;
    const changes = await historyOf(this.session).catch(() => null);
    if (!changes || trip !== this.session.trip) return;
    for (const { id, undone } of changes) markUndone(this.#log.querySelector(`[data-change="${id}"]`), undone);
  }

  async #adopt({ conversation_id, trip_id }) {
    this.id = conversation_id ?? this.id;
    if (trip_id && trip_id !== this.session.trip?.id) await this.session.open(trip_id).catch(() => {});
    this.onChange();
  }

  #begin(message) {
    const offers = this.#log.querySelectorAll(".opening, .answer");
    if (this.#log.contains(document.activeElement)) this.#log.focus({ preventScroll: true });
    for (const offer of offers) offer.remove();
    const view = new TurnView(message, this.session, this.send);
    this.#log.append(view.element);
    this.started = true;
    this.onChange();
    return view;
  }

  #opening() {
    const about = h("p.muted", "Add, move or remove anything in your own words, or ask for ideas and advice.");
    return h(".opening", h("h3", "What shall we do with this trip?"), about, this.#starters());
  }

  #starters() {
    const starter = (words) => button(".chip.answer", () => this.send(words), words);
    return h(".options", STARTERS.map(starter));
  }

  async #fork() {
    const copy = await api("POST", `/api/conversations/${this.id}/fork`);
    navigate(addressOf(this.session.trip?.id, copy.id));
  }

  #restart() {
    if (this.#busy) return;
    if (!this.session.trip) return navigate("/");
    this.id = null;
    this.#log.replaceChildren(this.#opening());
    this.onChange();
  }

  /** The end of the latest turn, or its beginning if it is taller than the pane. */
  #latestPosition() {
    const { lastChild, scrollHeight, clientHeight } = this.#log;
    return Math.min(lastChild.offsetTop - 16, scrollHeight - clientHeight);
  }

  #isAtLatest() {
    return Math.abs(this.#latestPosition() - this.#log.scrollTop) < FOLLOWING_PIXELS;
  }

  #showLatest() {
    this.#log.scrollTop = this.#latestPosition();
  }
}
