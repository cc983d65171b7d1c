// The dialog that edits or deletes a trip.

import { api, invitation } from "../lib/api.js";
import { button, notice, toast } from "../lib/controls.js";
import { dropCopies } from "../lib/copies.js";
import { fill } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { call } from "../trip/changes.js";
import { changedIn, inputsFor, tripFields } from "../trip/fields.js";
import { changeDialog } from "./change-dialog.js";
import { openCopying } from "./copying.js";

const FOR_GOOD = "This deletes the trip and its history, and cannot be undone.";

export function openSettings(session) {
  const { trip } = session;
  const fields = tripFields(trip);

  function callFor(values) {
    const changed = changedIn(fields, values);
    return changed && call("update_trip", changed);
  }

  async function erase() {
    await api("DELETE", session.pathOf());
    await dropCopies(session.pathOf());
    navigate("/");
    toast(`Deleted ${trip.title}.`);
  }

  function more({ refusal }) {
    const confirm = () => fill(refusal, notice(FOR_GOOD, button(".small.danger", erase, "Delete for good")));
    return [button(".quiet", () => openCopying(trip), "Copy trip"), button(".quiet.danger", confirm, "Delete trip")];
  }

  changeDialog(session, { title: "Edit trip", content: inputsFor(fields), callFor, more: invitation ? null : more });
}
