// The map: numbered stops and each day's route. With no tiles, names and a scale keep it readable.

import * as Leaflet from "../../leaflet/leaflet-src.esm.js";
import { config } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { daysBetween } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { colourOf, dayInWords, daysOf } from "../trip/days.js";
import { itemsOf } from "../trip/lists.js";
import { declutter, ideaMarker, marker, pointOf } from "./pins.js";

const ATTRIBUTION = '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors';
const STILL = { animate: false };
const MARGIN = { paddingTopLeft: [48, 72], paddingBottomRight: [48, 48] };

export function drawMap(session, frame, signal) {
  const canvas = h(".map-canvas", { role: "application", "aria-label": "Map of the stops" });
  const chooseDay = () => session.tell("day", dayPicker.value ? Number(dayPicker.value) : null);
  const dayPicker = h("select.day-picker", { "aria-label": "Days on the map", onchange: chooseDay });
  const empty = h(".map-empty", icon("map"), h("p", "Places with a known position appear here."));
  const noTiles = h("p.no-tiles", "No street map: places are drawn to scale");
  frame.append(canvas, dayPicker, empty, noTiles);
  const map = baseMap(canvas, noTiles);
  const layer = Leaflet.layerGroup().addTo(map);
  let [fitted, located] = [null, null];

  function draw() {
    if (!canvas.clientWidth) return;
    const every = daysOf(session.trip);
    const day = every.find(({ number }) => number === session.day);
    const days = day ? [day] : every;
    const marks = marksOf(days);
    fill(dayPicker, h("option", { value: "" }, "All days"), every.map(dayOption));
    dayPicker.value = day?.number ?? "";
    const ideas = itemsOf(session.trip, "ideas").filter(({ lat }) => lat != null);
    // A day with no stops shows its town instead.
    const towns = session.trip.route.filter(({ town }) => !day || (!marks.length && day.towns.includes(town)));
    const crowd = marks.length + ideas.length;
    empty.hidden = crowd + towns.length > 0;

    layer.clearLayers();
    // One day's view is of its own stops, and shows only the ideas that happen to lie near them.
    fit(
      [...marks.map(({ segment }) => segment), ...towns, ...(day && marks.length + towns.length ? [] : ideas)].map(
        pointOf,
      ),
    );
    add(Leaflet.polyline(towns.map(pointOf), { className: "journey", interactive: false }), "var(--muted)");
    for (const { town, lat, lon, start_date } of towns) {
      const showArrival = () => session.tell("day", daysBetween(session.trip.start_date, start_date) + 1);
      add(marker({ name: town, lat, lon }, { symbol: icon("moon") }), "var(--ink)").on("click", showArrival);
    }
    for (const { number, stops } of days) {
      add(Leaflet.polyline(stops.map(pointOf), { className: "route", interactive: false }), colourOf(number));
    }
    for (const { segment, symbol, colour } of marks) {
      const look = { symbol, crowd, isLocated: segment.id === located };
      add(marker(segment, look), colour).on("click", () => session.tell("reveal", segment));
    }
    for (const idea of ideas) {
      const pin = ideaMarker(idea, { crowd, canDrag: !session.readOnly });
      add(pin, "var(--muted)").on("click", () => session.tell("sheet", "ideas"));
    }
    declutter(canvas);
  }

  function add(shape, colour) {
    shape.addTo(layer).getElement().style.setProperty("--day", colour);
    return shape;
  }

  /** Only when the stops differ, so that an edit does not undo the traveller's own panning. */
  function fit(points) {
    const centre = pointOf(session.trip);
    const key = String([centre, points.map(String).sort()]);
    if (key === fitted) return;
    fitted = key;
    if (points.length) map.fitBounds(points, { ...STILL, ...MARGIN, maxZoom: points.length > 1 ? 16 : 13 });
    else if (session.trip.lat === null) map.fitWorld(STILL);
    else map.setView(centre, 11, STILL);
  }

  function show(segment) {
    located = segment?.id;
    map.invalidateSize(STILL);
    draw();
    if (segment) map.panInside(pointOf(segment), { ...STILL, ...MARGIN });
  }

  session.on("trip", draw);
  session.on("day", () => show(null));
  session.on("locate", show);
  map.on("moveend", () => declutter(canvas));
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

const dayOption = (day) => h("option", { value: day.number }, dayInWords(day));

function marksOf(days) {
  const stops = days.flatMap(({ number, stops }) =>
    stops.map((segment, at) => ({ segment, symbol: String(at + 1), colour: colourOf(number) })),
  );
  const hotels = new Set(days.flatMap(({ nights }) => nights.map(({ hotel }) => hotel)));
  const beds = [...hotels].filter(({ lat }) => lat !== null);
  return [...beds.map((segment) => ({ segment, symbol: icon("bed"), colour: "var(--hotel)" })), ...stops];
}

function baseMap(canvas, noTiles) {
  const zoomSnap = config.tiles_url ? 1 : 0.25;
  const map = Leaflet.map(canvas, { attributionControl: false, trackResize: false, maxZoom: 18, zoomSnap });
  Leaflet.control.scale({ imperial: false }).addTo(map);
  if (!config.tiles_url) return map;

  let anyArrived = false;
  noTiles.hidden = true;
  Leaflet.control.attribution({ prefix: false }).addTo(map);
  Leaflet.tileLayer(config.tiles_url, { attribution: ATTRIBUTION })
    .on("tileload", () => (noTiles.hidden = anyArrived = true))
    .on("tileerror", () => (noTiles.hidden = anyArrived))
    .addTo(map);
  return map;
}
