// The dialog that saves a trip as a file, or prints it.

import { download } from "../lib/api.js";
import { button, dialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const FORMATS = [
  ["ics", "calendar", "Calendar", "For Google, Apple and Outlook calendars"],
  ["csv", "wallet", "Spreadsheet", "CSV, with a row for each segment"],
  ["md", "edit", "Markdown", "Plain text to paste anywhere"],
  ["kml", "pin", "KML", "The stops and ideas, for offline map apps"],
  ["gpx", "directions", "GPX", "The same, for hiking apps and GPS devices"],
  ["geojson", "map", "GeoJSON", "The stops, for mapping tools"],
  ["json", "download", "Full copy", "JSON that restores the whole trip when imported"],
];

export function openExport(trip) {
  const choice = (symbol, name, about, action) =>
    button(".choice", action, icon(symbol), h("span", name, h("small", about)));
  const save = (format) => download(`/api/trips/${trip.id}/export`, { format }, `${trip.title}.${format}`);
  const printOut = () => {
    box.close();
    print();
  };
  const files = FORMATS.map(([format, ...words]) => choice(...words, () => save(format)));
  const box = dialog(
    "Export",
    h(".choices", choice("print", "Print or PDF", "The days and the budget, on paper", printOut), files),
  );
}
