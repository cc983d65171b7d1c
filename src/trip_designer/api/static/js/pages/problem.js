// The page for an address that leads nowhere, or a server that does not answer.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { reload } from "../lib/router.js";
import { scenery } from "../lib/scenery.js";
import { topBar } from "./top-bar.js";

export function problemPage(error) {
  const isMissing = [401, 404].includes(error.status);
  const way = isMissing
    ? h("a.button.primary", { href: "/" }, "Go to your trips")
    : button(".primary", reload, "Try again");
  const words = h(
    ".stack",
    h("h1", isMissing ? "Nothing here" : "That did not load"),
    h("p.muted", error.status === 401 ? "This invitation has ended. Ask for a new link." : error.message),
    way,
  );
  return [topBar(), h("main.lone", h(".panel", scenery("Lost"), words))];
}
