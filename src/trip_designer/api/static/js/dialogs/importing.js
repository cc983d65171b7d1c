// Importing a file that is dropped on the page or chosen with the button.

import { api, retryable } from "../lib/api.js";
import { button, dialog, notice } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { change, undoButton } from "../trip/changes.js";
import { previewOf, tally } from "./import-preview.js";

const DATE_ORDERS = { dmy: "Day first (3/4 is 3 April)", mdy: "Month first (3/4 is March 4)" };

export function importButton(session) {
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    importFiles(session, [...picker.files]);
    picker.value = "";
  });
  return [button(".quiet", () => picker.click(), icon("upload"), h("span.roomy", "Import")), picker];
}

export function dropZone(session, signal) {
  const hint = h("p.muted", "A booking as a mail or PDF, notes, a spreadsheet, a calendar or a list of places");
  const zone = h(".drop-zone", { hidden: true }, h("div", icon("upload"), h("h2", "Drop to import"), hint));
  const onFiles = (name, react) => {
    const listener = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      react(event);
    };
    addEventListener(name, listener, { signal });
  };
  onFiles("dragover", () => (zone.hidden = false));
  onFiles("dragleave", ({ target }) => (zone.hidden ||= target === zone));
  onFiles("drop", ({ dataTransfer }) => {
    zone.hidden = true;
    importFiles(session, [...dataTransfer.files]);
  });
  return zone;
}

/** One after another, so that the first can make the trip that the rest go into. */
async function importFiles(session, files) {
  if (!files.length) return;
  const list = h(".stack");
  const box = dialog("Import", list);
  box.classList.add("broad");
  for (const file of files) {
    const report = h(".stack", { "aria-live": "polite" });
    list.append(h("section.report", h("h3", file.name), report));
    const dismiss = () => (files.length > 1 ? fill(report, h("p.muted", "Left out.")) : box.close());
    await importFile(session, file, report, dismiss);
  }
}

/** Shows what the file would do, and asks what it leaves open. Resolves once it is saved, left out or refused. */
function importFile(session, file, report, dismiss) {
  const { promise, resolve } = Promise.withResolvers();
  const once = retryable();
  const query = { filename: file.name, trip_id: session.trip?.id };

  async function preview(answer) {
    Object.assign(query, answer);
    fill(report, h("p.working", "Reading"));
    try {
      const result = await api("POST", "/api/import", { query: { ...query, preview: true }, file });
      const confirm =
        result.imported > 0 && button(".primary", save, query.trip_id ? "Save to the trip" : "Create the trip");
      const actions = h(
        ".actions",
        confirm,
        button(".quiet", () => resolve(dismiss()), "Cancel"),
      );
      fill(report, previewOf(result, query, preview), actions)
        .querySelector("input, .actions button")
        .focus({ preventScroll: true });
    } catch (error) {
      const answers = answersTo(error).map(([words, reply]) => button(".small", () => preview(reply), words));
      fill(report, notice(error.message, answers));
      if (!answers.length) resolve();
    }
  }

  async function save() {
    try {
      const result = await once(query, (key) => api("POST", "/api/import", { query, file, key }));
      session.show(result.trip);
      const undo = query.trip_id && undoButton(session, result.trip);
      undo?.addEventListener("click", () => report.closest("dialog").close());
      const accept = ({ calls }) => {
        report.closest("dialog").close();
        return change(session, calls);
      };
      const offers = (result.options ?? []).map((option) => button(".small", () => accept(option), option.label));
      fill(report, h(".receipts", h("p.receipt", icon("check"), `Saved: ${tally(result)}.`), offers, undo));
      report.closest("dialog").querySelector("[data-action=close]").focus();
      resolve();
    } catch (error) {
      report.querySelector(".notice")?.remove();
      report.lastChild.before(notice(error.message));
    }
  }

  preview();
  return promise;
}

/** Each as `[words, what to send the file again with]`. */
function answersTo(error) {
  const { date_orders: orders = [], choices = [] } = error.body.error;
  if (orders.length) return Object.entries(DATE_ORDERS).map(([date_order, words]) => [words, { date_order }]);
  return choices.map((destination) => [destination, { destination }]);
}
