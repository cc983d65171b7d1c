// A trip that someone shared: the same panes, with nothing to edit.

import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { addTripPanes } from "../trip/panes.js";
import { Session } from "../trip/session.js";
import { topBar } from "./top-bar.js";

export async function sharedPage(token, signal) {
  const trip = await api("GET", `/api/shared/${token}`);
  const session = new Session({ readOnly: true });
  const main = h("main", { "data-view": "shared" });
  addTripPanes(main, session, signal);
  session.show(trip);
  return [
    topBar(
      h("span.tag", "Read-only"),
      button(".quiet", () => print(), icon("print"), "Print"),
    ),
    main,
  ];
}
