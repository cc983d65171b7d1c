// Who changed what, latest first.

import { api } from "../lib/api.js";
import { dialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { ago, dotted } from "../lib/format.js";

export const historyOf = async (session) => (await api("GET", `${session.pathOf()}/history`)).changes;

export async function openHistory(session) {
  const entry = ({ summary, author, mine, guest, at, undone }) =>
    h(
      "li",
      h(undone ? "s" : "p", summary),
      h(
        "p.details",
        dotted(
          mine ? "You" : author === "local" && !guest ? "The owner" : author,
          at && ago(Date.parse(at)),
          undone && "undone",
        ),
      ),
    );
  const changes = await historyOf(session);
  const list = h("ol.history", { tabindex: 0, "aria-label": "Changes" }, changes.map(entry));
  dialog("History", changes.length ? list : h("p.muted", "Nothing has been changed yet."));
}
