// The dialog that makes and revokes a trip's read-only links.

import { api, config } from "../lib/api.js";
import { button, dialog, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";

const ONLY_HERE = "This server answers only on this computer, so its links work only here.";

export async function openSharing(trip) {
  const path = `/api/trips/${trip.id}/share`;
  const body = h(".stack");

  function draw(share) {
    const then = (method) => async () => {
      draw(await api(method, path));
      body.querySelector("button").focus();
    };
    fill(
      body,
      h("p.muted", "Anyone with the link can see this trip as it changes. They cannot edit it or read your chat."),
      share?.token && [copyable("Read-only page", share.url), copyable("Calendar subscription", share.calendar_url)],
      !config.login_required && h("p.details", ONLY_HERE),
      h(
        ".actions",
        share?.token
          ? button(".danger", then("DELETE"), "Stop sharing")
          : button(".primary", then("POST"), "Create a link"),
      ),
    );
  }

  draw(await api("GET", path));
  dialog("Share", body);
}

function copyable(label, address) {
  const shown = field(label, { value: new URL(address, location.origin).href, readonly: true });
  const input = shown.querySelector("input");
  const copy = button(
    "",
    async () => {
      input.select();
      // There is no clipboard on plain http away from localhost; the text is then left selected.
      await navigator.clipboard?.writeText(input.value).then(
        () => fill(copy, "Copied"),
        () => {},
      );
    },
    "Copy",
  );
  return h(".field-row", shown, copy);
}
