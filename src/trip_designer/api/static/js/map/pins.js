// The map's markers, and keeping them legible where they crowd.

import * as Leaflet from "../../leaflet/leaflet-src.esm.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const MOST_PINS = 80;
const PIN_RADIUS = 12;
const NAME_GAP = 3;

export const pointOf = ({ lat, lon }) => [lat, lon];

/** In a large `crowd` it is a dot, which is far cheaper: the browser gives each pin a layer of its own. */
export function marker(segment, { symbol, crowd, isLocated }) {
  if (crowd > MOST_PINS && !isLocated) return Leaflet.circleMarker(pointOf(segment), { radius: 5, className: "dot" });
  const html = h(isLocated ? ".pin.located" : ".pin", h("span.pin-head", symbol), h("span.pin-name", segment.name));
  const look = Leaflet.divIcon({ html, className: "", iconSize: [0, 0] });
  return Leaflet.marker(pointOf(segment), { icon: look, keyboard: false });
}

/** An idea has no day, and so no number. Its pin can be dragged onto a day, which must not drag the map. */
export function ideaMarker(idea, { crowd, canDrag }) {
  const shape = marker({ ...idea, name: idea.text }, { symbol: icon("idea"), crowd });
  const pin = shape.options.icon?.options.html;
  pin?.classList.add("idea");
  if (pin && canDrag) {
    pin.dataset.idea = idea.id;
    pin.firstChild.draggable = true;
    pin.addEventListener("mousedown", (event) => event.stopPropagation());
  }
  return shape;
}

/** A pin that would cover another shrinks to a dot. A name goes on whichever side is free, or waits for a hover. */
export function declutter(canvas) {
  const pins = [".pin.located", ".pin:not(.located)"].flatMap((kind) => [...canvas.querySelectorAll(kind)]);
  // Everything is measured before anything is changed, so that the page is laid out once.
  const edge = canvas.getBoundingClientRect();
  const measured = pins.map((pin) => ({ pin, head: headBox(pin), name: pin.lastChild.getBoundingClientRect() }));
  const taken = [...canvas.parentNode.querySelectorAll(".leaflet-control, .day-picker, .no-tiles")].map((control) =>
    control.getBoundingClientRect(),
  );
  const heads = [];

  for (const { pin, head } of measured) {
    const isCrowded = heads.some((other) => overlap(head, other));
    pin.classList.toggle("crowded", isCrowded);
    if (!isCrowded) heads.push(head);
  }
  taken.push(...heads);
  const isFree = (box) => box.left > edge.left && box.right < edge.right && !taken.some((other) => overlap(box, other));
  for (const { pin, head, name } of measured) {
    const [side, box] = (heads.includes(head) && Object.entries(around(head, name)).find(([, at]) => isFree(at))) || [];
    pin.dataset.side = side ?? "none";
    if (box) taken.push(box);
  }
}

function headBox(pin) {
  const { x, y } = pin.getBoundingClientRect();
  return new DOMRect(x - PIN_RADIUS, y - PIN_RADIUS, 2 * PIN_RADIUS, 2 * PIN_RADIUS);
}

function around(head, { width, height }) {
  const [centred, level] = [head.left + PIN_RADIUS - width / 2, head.top + PIN_RADIUS - height / 2];
  return {
    right: new DOMRect(head.right + NAME_GAP, level, width, height),
    left: new DOMRect(head.left - NAME_GAP - width, level, width, height),
    above: new DOMRect(centred, head.top - NAME_GAP - height, width, height),
    below: new DOMRect(centred, head.bottom + NAME_GAP, width, height),
  };
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
