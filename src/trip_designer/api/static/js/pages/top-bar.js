// The bar at the top of every page.

import { h } from "../lib/dom.js";

export function topBar(...actions) {
  const brand = h("a.brand", { href: "/" }, h("img", { src: "/static/logo.svg", alt: "" }), "Trip Designer");
  return h("header.top-bar", brand, h("nav", { "aria-label": "Main" }, actions));
}
