// The way from one stop to the next: how far it is, and a link to directions.

import { h, outsideLink } from "../lib/dom.js";

const EARTH_RADIUS_KM = 6371;
const SHORTEST_KM = 0.05;

/** By the id of the stop that each leads to. A journey in the plan already says how that stretch is covered. */
export function legsOf({ segments, stops }) {
  const legs = new Map();
  let from = null;
  for (const segment of segments) {
    const { id, name, lat, lon, kind, all_day } = segment;
    const to = { id, name, lat, lon, number: stops.indexOf(segment) + 1 };
    if (kind === "transport") from = null;
    if (!to.number || all_day) continue;
    const km = from && distanceKm(from, to);
    if (km >= SHORTEST_KM) legs.set(id, { km, from, to });
    from = to;
  }
  return legs;
}

export function legRow({ km, from, to }) {
  const route = new URLSearchParams({ route: `${from.lat},${from.lon};${to.lat},${to.lon}` });
  const directions = outsideLink(`https://www.openstreetmap.org/directions?${route}`, "Directions");
  directions.ariaLabel = `Directions from ${from.name} to ${to.name}`;
  const words = `${km.toFixed(km < 10 ? 1 : 0)} km from stop ${from.number} to ${to.number}`;
  return h("li.leg", h("p", h("span", { title: "In a straight line" }, words), directions));
}

export function distanceKm(a, b) {
  const radians = (degrees) => (degrees * Math.PI) / 180;
  const haversine = (degrees) => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(a.lat)) * Math.cos(radians(b.lat));
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(haversine(b.lat - a.lat) + narrowing * haversine(b.lon - a.lon)));
}
