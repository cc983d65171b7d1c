// One exchange on the screen: the message, then receipts and words as they stream, then the finished answer.

import { config } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { undoButton } from "../trip/changes.js";
import { destinationCard, passageCard, placeCard } from "./cards.js";
import { continueProse, introductions, prose } from "./prose.js";

const MOST_RECEIPTS_SHOWN = 4;
const UNDOABLE = ["added", "updated", "removed", "redone"];

export class TurnView {
  changes = [];
  #receipts = h(".receipts");
  #words = h(".prose");
  #status = h("p.working", "Thinking");

  constructor(message, session, send) {
    Object.assign(this, { session, send });
    this.answer = h(".reply", this.#receipts, this.#words, this.#status);
    this.element = h(".turn", { "aria-busy": "true" }, h("p.said", message), this.answer);
  }

  progress(message) {
    this.#status.textContent = message;
  }

  /** Receipts, proposals and listings come again as data, and are drawn from that. */
  token({ text, part, html }) {
    if (["receipt", "proposal", "listing"].includes(part)) return;
    if (html) fill(this.#words, [...prose(html).children]);
    else continueProse(this.#words, text);
  }

  change(change) {
    this.changes.push(change);
    fill(this.#receipts, receiptLines(this.changes));
  }

  finish(result) {
    fill(this.#receipts, receiptLines((this.changes = result.changes)));
    if (result.change_id) this.#receipts.dataset.change = result.change_id;
    const places = result.places.map((place) => placeCard(place, this.session));
    const cards = [...places, ...result.passages.map(passageCard)];
    const listing = cards.length && [introductions(result), h(".cards", cards)];
    const outcome = result.proposal ? this.#proposal(result) : [this.#options(result), nothingSaved(result)];
    fill(this.answer, this.#receipts, listing, this.#commentary(result), outcome);
    this.end();
  }

  end(...last) {
    this.#status.remove();
    this.answer.append(...last);
    this.element.ariaBusy = null;
  }

  offerUndo() {
    if (!this.changes.length || !this.changes.every(({ action }) => UNDOABLE.includes(action))) return;
    const { revision } = this.session.trip;
    const undo = undoButton(this.session, this.session.trip);
    this.#receipts.append(undo);
    const withdraw = () => {
      if (this.session.trip.revision === revision) return;
      this.session.removeEventListener("trip", withdraw);
      if (undo === document.activeElement) this.element.closest(".chat").querySelector("textarea").focus();
      undo.remove();
    };
    this.session.addEventListener("trip", withdraw);
  }

  /** A question's number is drawn as steps, and a list of destinations as cards. */
  #commentary({ commentary_html, metadata, destinations, question_id }) {
    const words = prose(commentary_html);
    if (metadata.question_number) {
      [...words.querySelectorAll("strong")].find(({ textContent }) => /^Question \d/.test(textContent))?.remove();
      return [questionCount(metadata), words];
    }
    const card = (destination) => destinationCard(destination, () => this.send(destination.name, question_id));
    if (destinations.length) words.querySelector("ol")?.replaceWith(h(".cards.destinations", destinations.map(card)));
    return words;
  }

  /** It must not look like a receipt. The first option saves it. */
  #proposal({ proposal, options, question_id }) {
    const answer = (label, at) =>
      button(at ? ".small.answer" : ".small.primary.answer", () => this.send(label, question_id), label);
    const lines = proposal.summaries.map((summary) => h("li", summary));
    return h(
      ".proposal",
      h("p", "Proposed", h("span", ", not saved")),
      h("ul", lines),
      h(".actions", options.map(answer)),
    );
  }

  #options(result) {
    const onCards = result.commentary_html.includes("<ol") ? result.destinations.map(({ name }) => name) : [];
    const labels = result.options.filter((label) => !onCards.includes(label));
    return h(
      ".options",
      labels.map((label) => button(".chip.answer", () => this.send(label, result.question_id), label)),
    );
  }
}

/** A model's words can claim anything. Only receipts say what was saved, so their absence is said too. */
function nothingSaved({ changes, trip_id, stage, tool_calls }) {
  const couldHaveSaved = stage === "designing" && tool_calls && (trip_id || config.model !== "builtin");
  return couldHaveSaved && !changes.length && h("p.unsaved", icon("less"), "Nothing was saved");
}

export function markUndone(receipts, isUndone) {
  receipts?.querySelector(".undone")?.remove();
  if (isUndone) receipts?.append(h("span.tag.plain.undone", "Undone"));
}

function receiptLines(changes) {
  const lines = changes.map(({ summary }) => h("p.receipt", icon("check"), h("span", summary)));
  const rest = lines.length > MOST_RECEIPTS_SHOWN ? lines.splice(MOST_RECEIPTS_SHOWN - 1) : [];
  return (
    lines.length && h("div", lines, rest.length && h("details", h("summary", `${rest.length} more changes`), rest))
  );
}

function questionCount({ question_number: number, total_questions: total }) {
  const steps = Array.from({ length: total }, (_, at) => h(at < number ? "i.reached" : "i"));
  return h("p.question-count", `Question ${number} of ${total}`, h("span", steps));
}
