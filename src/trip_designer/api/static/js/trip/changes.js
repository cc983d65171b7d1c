// A direct change: its receipt with Undo, or its refusal with the options, shown where it was asked for.

import { button, iconButton, notice, toast } from "../lib/controls.js";
import { fill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

// The warnings that a receipt repeats, as their cards may be out of sight.
const CLASHES = ["outdated_plan", "closed", "overlap"];
const MOST_CLASHES_SAID = 3;

export const call = (name, args = {}) => ({ name, arguments: args });

/** `onSaved` also runs when one of a refusal's options goes through. With no `place`, a refusal is a toast. */
export async function change(session, calls, place, onSaved = () => {}) {
  let result;
  try {
    result = await session.run(calls);
  } catch (error) {
    if (!error.code) throw error;
    if (error.code === "segment_not_found" || error.isConnectionFault) await session.refresh();
    const accept = (option) => change(session, option.calls, place, onSaved);
    const options = optionButtons(error.body.error.options, accept);
    return place?.parentNode?.checkVisibility()
      ? showRefusal(error.message, options, place)
      : toast(error.message, options, { asks: options.length > 0 });
  }
  place?.replaceChildren();
  showReceipt(session, result);
  onSaved(result);
}

const optionButtons = (options, accept) =>
  (options ?? []).map((option) => button(".small", () => accept(option), option.label));

function showReceipt(session, { changes, text, options, warnings, trip }) {
  const clashes = (warnings ?? []).filter(({ code }) => CLASHES.includes(code)).slice(0, MOST_CLASHES_SAID);
  const receipt = [...changes.map(({ summary }) => summary), ...clashes.map(({ message }) => message)].join("\n");
  const offers = optionButtons(options, (option) => change(session, option.calls));
  const redo = button(".small.quiet", () => rewind(session, "redo"), icon("redo"), "Redo");
  const reverse = changes.length > 0 && (changes[0].action === "undone" ? redo : undoButton(session, trip));
  toast(receipt || text || "Nothing was changed.", [offers, reverse], { asks: offers.length > 0 });
}

function showRefusal(message, options, place) {
  const origin = document.activeElement;
  const dismiss = iconButton("close", "Dismiss", () => {
    place.replaceChildren();
    origin.focus();
  });
  const refusal = notice(message, options);
  refusal.append(dismiss);
  fill(place, refusal).scrollIntoView({ block: "nearest" });
  // Not its first option, which a second Enter would then accept unread.
  if (options.length) Object.assign(refusal, { tabIndex: -1 }).focus();
}

/** Takes back that revision of the trip, and no later one that was made elsewhere. */
export function undoButton(session, { id, revision }) {
  const undo = async () => {
    await session.refresh();
    if (session.trip.id === id && session.trip.revision === revision) await rewind(session, "undo");
    else toast("The trip has changed since then, so nothing was undone.");
  };
  return button(".small.quiet.undo", undo, icon("undo"), "Undo");
}

export const rewind = (session, direction) => change(session, [call(direction)]);
