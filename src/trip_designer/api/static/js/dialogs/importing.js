// Importing a file that is dropped on the page or chosen with the button.

import { api } from "../lib/api.js";
import { button, dialog, notice } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { undoButton } from "../trip/changes.js";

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
  const hint = h("p.muted", "A calendar, a spreadsheet, a booking mail or an exported trip");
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
  const reports = files.map(() => h(".stack", { role: "status" }));
  dialog(
    "Import",
    h(
      ".stack",
      files.map((file, at) => h("section.report", h("h3", file.name), reports[at])),
    ),
  );
  for (const [at, file] of files.entries()) await importFile(session, file, reports[at]);
}

async function importFile(session, file, report, dateOrder) {
  fill(report, h("p.muted", "Reading…"));
  const before = session.trip;
  try {
    const query = { filename: file.name, trip_id: before?.id, date_order: dateOrder };
    const result = await api("POST", "/api/import", { query, file });
    session.show(result.trip);
    const undo = before && result.trip.revision > before.revision && undoButton(session, result.trip);
    if (undo) undo.addEventListener("click", () => report.closest("dialog").close());
    fill(report, outcome(result, undo));
  } catch (error) {
    const retry = ([order, words]) => button(".small", () => importFile(session, file, report, order), words);
    fill(report, notice(error.message, error.body?.error.date_orders && Object.entries(DATE_ORDERS).map(retry)));
  }
}

function outcome({ imported, skipped, warnings }, undo) {
  const item = ({ name, line, reason }) =>
    h("li", h("strong", name), line ? ` (line ${line}) ` : " ", h("span.muted", reason));
  return [
    h(".receipts", h("p.receipt", icon("check"), `Imported ${counted(imported, "item")}.`), undo),
    warnings.filter(({ code }) => code === "unread_columns").map(({ message }) => h("p.muted", message)),
    skipped.length && [
      h("p", `Skipped ${counted(skipped.length, "item")}:`),
      h("ul.skipped", { tabindex: 0 }, skipped.map(item)),
    ],
  ];
}
