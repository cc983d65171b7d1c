// The map: numbered stops and each day's route. With no tiles, names and a scale keep it readable.

import * as Leaflet from "../../leaflet/leaflet-src.esm.js";
import { config } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { colourOf, daysOf } from "./days.js";

const ATTRIBUTION = '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors';
const MOST_NUMBERED = 80;
const MOST_NAMED = 40;
const STILL = { animate: false };

const pointOf = ({ lat, lon }) => [lat, lon];

export function drawMap(session, frame, signal) {
  const canvas = h(".map-canvas", { role: "application", "aria-label": "Map of the stops" });
  const allDays = button(".small.all-days", () => session.tell("day", null), "Show all days");
  const empty = h(".map-empty", icon("map"), h("p", "Places with a known position appear here."));
  frame.append(canvas, allDays, empty);
  const map = baseMap(canvas);
  const layer = Leaflet.layerGroup().addTo(map);
  let [chosen, fitted, located] = [null, null, null];

  function draw() {
    if (!canvas.clientWidth) return;
    const every = daysOf(session.trip);
    const day = every.find(({ number }) => number === chosen);
    const days = day ? [day] : every;
    const hotels = new Set(
      days.flatMap(({ nights }) => nights.map(({ hotel }) => hotel)).filter(({ lat }) => lat !== null),
    );
    const points = [...days.flatMap(({ stops }) => stops), ...hotels].map(pointOf);
    layer.clearLayers();
    fit(points);
    for (const shown of days) drawDay(shown, points.length);
    for (const hotel of hotels) mark(hotel, icon("bed"), "var(--hotel)", points.length);
    hideCrowdedNames(canvas);
    [allDays.hidden, empty.hidden] = [!day, points.length > 0];
  }

  /** Only when the stops differ, so that an edit does not undo the traveller's own panning. */
  function fit(points) {
    const centre = pointOf(session.trip);
    const key = String([centre, points.map(String).sort()]);
    if (key === fitted) return;
    fitted = key;
    if (points.length) map.fitBounds(points, { ...STILL, padding: [56, 56], maxZoom: 15 });
    else map.setView(centre[0] === null ? [20, 0] : centre, centre[0] === null ? 1 : 11, STILL);
  }

  function drawDay({ number, stops }, crowd) {
    const route = Leaflet.polyline(stops.map(pointOf), { className: "route", interactive: false }).addTo(layer);
    route.getElement().style.stroke = colourOf(number);
    stops.forEach((stop, at) => mark(stop, String(at + 1), colourOf(number), crowd));
  }

  function mark(segment, symbol, colour, crowd) {
    const isLocated = segment.id === located;
    const name = (crowd <= MOST_NAMED || isLocated) && h("span.pin-name", segment.name);
    const isDot = crowd > MOST_NUMBERED && !isLocated;
    const marker = isDot ? dot(segment) : pin(segment, [symbol, name], isLocated);
    marker.on("click", () => session.tell("reveal", segment)).addTo(layer);
    marker.getElement().style.setProperty("--day", colour);
  }

  function show(day, segment) {
    [chosen, located] = [day, segment?.id];
    map.invalidateSize(STILL);
    draw();
    if (segment) map.panInside(pointOf(segment), { ...STILL, padding: [56, 56] });
  }

  session.on("trip", draw);
  session.on("day", (number) => show(number, null));
  session.on("locate", (segment) => show(segment.day, segment));
  map.on("zoomend", () => hideCrowdedNames(canvas));
  const resizing = new ResizeObserver(() => {
    fitted = null;
    map.invalidateSize(STILL);
    draw();
  });
  resizing.observe(canvas);
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    map.remove();
  });
}

function pin(segment, content, isLocated) {
  const look = Leaflet.divIcon({
    html: h(isLocated ? ".pin.located" : ".pin", content),
    className: "",
    iconSize: [0, 0],
  });
  const stacking = { riseOnHover: true, zIndexOffset: isLocated ? 1_000 : 0 };
  return Leaflet.marker(pointOf(segment), { icon: look, title: segment.name, keyboard: false, ...stacking });
}

/** Far cheaper than a pin, which the browser gives a layer of its own. */
function dot(segment) {
  return Leaflet.circleMarker(pointOf(segment), { radius: 5, className: "dot" });
}

function baseMap(canvas) {
  const map = Leaflet.map(canvas, {
    attributionControl: false,
    trackResize: false,
    maxZoom: 18,
    zoomSnap: config.tiles_url ? 1 : 0.25,
  });
  Leaflet.control.scale({ imperial: false }).addTo(map);
  if (config.tiles_url) {
    Leaflet.control.attribution({ prefix: false }).addTo(map);
    Leaflet.tileLayer(config.tiles_url, { attribution: ATTRIBUTION }).addTo(map);
  }
  return map;
}

/** A name is shown on whichever side of its pin is free, or not at all. */
function hideCrowdedNames(canvas) {
  const names = [...canvas.querySelectorAll(".pin-name")];
  const edge = canvas.getBoundingClientRect();
  const taken = names.map((name) => name.parentNode.getBoundingClientRect());
  const widths = names.map((name) => name.offsetWidth);
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isFree = (box) => box.left > edge.left && box.right < edge.right && !taken.some((other) => overlap(box, other));
  names.forEach((name, at) => {
    const { left, right, top, height } = taken[at];
    const sides = [right + 3, left - 3 - widths[at]].map((x) => new DOMRect(x, top + 3, widths[at], height - 6));
    const side = sides.findIndex(isFree);
    name.dataset.side = ["right", "left"][side] ?? "none";
    if (side >= 0) taken.push(sides[side]);
  });
}
