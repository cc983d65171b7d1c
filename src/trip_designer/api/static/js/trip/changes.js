// A direct change: its receipt with Undo, or its refusal with the options, shown where it was asked for.

import { button, iconButton, notice, toast } from "../lib/controls.js";
import { fill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

export const call = (name, args = {}) => ({ name, arguments: args });

/** `onSaved` also runs when one of a refusal's options goes through. */
export async function change(session, calls, place, onSaved = () => {}) {
  let result;
  try {
    result = await session.run(calls);
  } catch (error) {
    if (!error.code) throw error;
    if (error.code === "segment_not_found") session.refresh().then(() => toast(error.message));
    return showRefusal(error, place, (option) => change(session, option.calls, place, onSaved));
  }
  place.replaceChildren();
  const receipt = result.changes.map(({ summary }) => summary).join(". ");
  toast(receipt || result.text, receipt && undoButton(session));
  onSaved(result);
}

function showRefusal(error, place, accept) {
  const options = (error.body.error.options ?? []).map((option) =>
    button(".small", () => accept(option), option.label),
  );
  const origin = document.activeElement;
  const dismiss = iconButton("close", "Dismiss", () => {
    place.replaceChildren();
    origin.focus();
  });
  fill(place, notice(error.message, options)).firstChild.append(dismiss);
  place.scrollIntoView({ block: "nearest" });
  options[0]?.focus();
}

/** Takes back the trip's present revision, and no later one that was made elsewhere. */
export function undoButton(session) {
  const { id, revision } = session.trip;
  const undo = async () => {
    await session.refresh();
    if (session.trip.id === id && session.trip.revision === revision) await rewind(session, "undo");
    else toast("The trip has changed since then, so nothing was undone.");
  };
  return button(".small.quiet.undo", undo, icon("undo"), "Undo");
}

export async function rewind(session, direction) {
  const { changes } = await session.run([call(direction)]);
  const redo = button(".small.quiet", () => rewind(session, "redo"), icon("redo"), "Redo");
  toast(changes[0].summary, direction === "undo" && redo);
}
