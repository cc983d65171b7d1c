// What a file would add, change, remove or skip, with its guesses marked.

import { field, form, submitButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalised, counted, dateRange, dotted } from "../lib/format.js";
import { warningLine } from "../timeline/segment.js";

const MOST_ROWS = 300;
const NOTED = ["unread_columns", "over_budget", "outdated_plan"];
const ENCODINGS = [
  ["", "As it was read"],
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["shift_jis", "Japanese"],
  ["gb18030", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["euc-kr", "Korean"],
];

export function tally({ added, changed, removed, skipped }) {
  const counts = Object.entries({ added, changed, removed, skipped: skipped.length }).filter(([, count]) => count);
  return counts.map(([action, count]) => `${count} ${action}`).join(", ") || "no changes";
}

/** `readAgain` takes an answer that changes how the file is read, such as `{ destination }`. */
export function previewOf(result, query, readAgain) {
  const { trip, rows, warnings } = result;
  const warning = (wanted) => warnings.find(({ code }) => code === wanted);
  const isLost = !query.trip_id && warning("unknown_destination");
  const guessed = rows.filter(({ guesses }) => guesses.length).length;
  const newTrip =
    !query.trip_id &&
    `A new trip${isLost ? "" : ` to ${trip.destination}`}, ${dateRange(trip.start_date, trip.end_date)}`;
  return [
    h("p.muted", dotted("Not saved yet", newTrip, tally(result), guessed && `${guessed} with a guess to check`)),
    isLost &&
      form(
        ".field-row",
        readAgain,
        field("Where is this trip?", { name: "destination", value: query.destination, required: true }),
        submitButton("Set"),
      ),
    (warning("encoding") || query.encoding) && encodingChoice(query.encoding, readAgain),
    warnings.filter(({ code }) => NOTED.includes(code)).map(({ message }) => warningLine(message)),
    rows.length && table(rows),
  ];
}

function encodingChoice(value, readAgain) {
  const choice = field("Do some letters look wrong? Read the file as", { name: "encoding", value, choices: ENCODINGS });
  choice.addEventListener("change", ({ target }) => readAgain({ encoding: target.value }));
  return choice;
}

/** A long file shows the rows that need a look before the rest. */
function table(rows) {
  const isPlain = ({ action, guesses }) => action === "added" && !guesses.length;
  const shown = rows.length > MOST_ROWS ? rows.toSorted((a, b) => isPlain(a) - isPlain(b)).slice(0, MOST_ROWS) : rows;
  const row = ({ action, kind, name, detail, line, guesses }) =>
    h(
      guesses.length ? "tr.guessed" : "tr",
      h("td", h(`span.tag.${{ added: "new", removed: "over" }[action] ?? "plain"}`, capitalised(action))),
      h("th", { scope: "row" }, name, h("small", dotted(kind && capitalised(kind), line && `line ${line}`))),
      h("td", detail, guesses.map(warningLine)),
    );
  const head = h(
    "tr",
    ["Change", "What", "Details"].map((words) => h("th", { scope: "col" }, words)),
  );
  const rest = rows.length - shown.length;
  return h(
    ".import-rows",
    { tabindex: 0, role: "group", "aria-label": "What the file holds" },
    h("table", h("thead", head), h("tbody", shown.map(row))),
    rest && h("p.muted", `And ${counted(rest, "more row")}.`),
  );
}
