// The dialog that makes and revokes a trip's links: one to look, and one to edit. Each says what it gives away.

import { api, config } from "../lib/api.js";
import { button, dialog, field, toast } from "../lib/controls.js";
import { fill, h, keepingFocus } from "../lib/dom.js";

const ONLY_HERE = "This server answers only on this computer, so its links work only here.";
const SHARE =
  "Anyone with the link sees the days, places, costs and lists as they change. " +
  "Confirmation codes, who is going, who paid and your chats stay hidden.";
const INVITATION =
  "Anyone with the link sees and changes all of this trip, notes and confirmation codes too. " +
  "They cannot delete or share it, or open your chats or other trips.";

export async function openSharing(trip) {
  const parts = await Promise.all([
    shareSection(`/api/trips/${trip.id}/share`),
    inviteSection(`/api/trips/${trip.id}/invite`),
  ]);
  dialog("Share", h(".stack", parts, !config.login_required && h("p.details", ONLY_HERE)));
}

async function shareSection(path) {
  const share = await api("GET", path);
  const notes = h("input", { type: "checkbox", checked: Boolean(share.token && share.notes) });
  const create = () => api("POST", path, { body: { notes: notes.checked } });
  const links = ({ url, calendar_url }) => [
    copyable("Read-only page", url),
    copyable("Calendar subscription", calendar_url),
  ];
  const body = linkSwitch(share, { path, create, links, on: "Create a link", off: "Stop sharing" });
  // The box must never promise more privacy than the live link has.
  const resend = () =>
    create().catch((error) => {
      notes.checked = !notes.checked;
      toast(error.message);
    });
  notes.addEventListener("change", () => body.querySelector("input") && resend());
  return section("Let people look", SHARE, h("label.tick", notes, "Also show my notes"), body);
}

async function inviteSection(path) {
  const links = ({ url }) => copyable("Invitation", url);
  const create = () => api("POST", path);
  const body = linkSwitch(await api("GET", path), {
    path,
    create,
    links,
    on: "Create an invitation",
    off: "End the invitation",
  });
  return section("Plan together", INVITATION, body);
}

const section = (title, about, ...content) => h("section.sharing", h("h3", title), h("p.details", about), content);

/** A link's addresses if it exists, and the button that makes or revokes it. */
function linkSwitch(link, { path, create, links, on, off }) {
  const body = h(".stack");
  function draw(now) {
    const control = now?.token
      ? button(".small.danger", async () => draw(await api("DELETE", path)), off)
      : button(".small.primary", async () => draw(await create()), on);
    control.dataset.focus = "link";
    keepingFocus(body, () => fill(body, now?.token && links(now), h(".actions", control)));
  }
  draw(link);
  return body;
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
