// Moves between the app's addresses without loading the page again.

import { invitation } from "./api.js";

let show = () => {};

export function onNavigation(listener) {
  show = listener;
  addEventListener("popstate", show);
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='/']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(link.getAttribute("href"));
  });
}

export function navigate(address) {
  history.pushState(null, "", address);
  show();
}

export function reload() {
  show();
}

export function addressOf(tripId, conversationId) {
  const page = invitation ? `/invited/${invitation}` : `/trips/${tripId}`;
  if (tripId) return conversationId ? `${page}?chat=${conversationId}` : page;
  return conversationId ? `/chat/${conversationId}` : "/";
}

/** Makes the address name what is already on the screen. Back then leads to the page where the work began, or to the last trip. */
export function record(address) {
  if (address === location.pathname + location.search) return;
  const isSameWork = location.pathname.startsWith("/chat/") || address.split("?")[0] === location.pathname;
  history[isSameWork ? "replaceState" : "pushState"](null, "", address);
}
