// A short list of actions that opens beside its button.

import { h } from "./dom.js";
import { icon } from "./icons.js";

const GAP = 6;

/** Each item is `{ label, action, symbol?, detail?, current? }`; empty ones are left out. */
export function openMenu(opener, items) {
  const choose = (action) => {
    menu.hidePopover();
    opener.focus({ preventScroll: true });
    action();
  };
  const entry = ({ label, action, symbol, detail, current }) =>
    h(
      "button",
      { type: "button", role: "menuitem", "aria-current": current && "true", onclick: () => choose(action) },
      symbol && icon(symbol),
      h("span", label, detail && h("small", detail)),
    );
  const ontoggle = ({ newState }) => newState === "closed" && menu.remove();
  const attributes = { popover: "auto", role: "menu", "aria-label": opener.ariaLabel, ontoggle, onkeydown: walk };
  const menu = h(".menu", attributes, items.filter(Boolean).map(entry));
  opener.after(menu);
  opener.focus({ preventScroll: true });
  menu.showPopover();
  place(menu, opener.getBoundingClientRect());
  menu.firstChild.focus({ preventScroll: true });
}

/** Under the button if there is room, else above it, and never off the screen. */
function place(menu, { top, bottom, right }) {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const fitsBelow = bottom + GAP + height < innerHeight;
  menu.style.top = `${Math.max(GAP, fitsBelow ? bottom + GAP : top - GAP - height)}px`;
  menu.style.left = `${Math.max(GAP, right - width)}px`;
}

function walk(event) {
  const { key, target, currentTarget: menu } = event;
  if (key === "Tab") return menu.hidePopover();
  const next = {
    ArrowDown: target.nextSibling ?? menu.firstChild,
    ArrowUp: target.previousSibling ?? menu.lastChild,
    Home: menu.firstChild,
    End: menu.lastChild,
  }[key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
