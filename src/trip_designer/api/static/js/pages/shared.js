// A trip that someone shared: the same panes, with nothing to edit.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { followChanges, offlineLine } from "../trip/live.js";
import { addTripPanes } from "../trip/panes.js";
import { Session } from "../trip/session.js";
import { topBar } from "./top-bar.js";

export async function sharedPage(token, signal) {
  const session = new Session({ shareToken: token });
  const main = h("main", { "data-view": "shared" });
  addTripPanes(main, session, signal);
  const offline = offlineLine(session, signal);
  await session.open(null);
  followChanges(session, signal);
  return [
    topBar(
      h("span.tag", "Read-only"),
      button(".quiet", () => print(), icon("print"), "Print"),
    ),
    offline,
    main,
  ];
}
