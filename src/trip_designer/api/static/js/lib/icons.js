// Line icons on a 24-pixel grid.

import { svg } from "./dom.js";

const ring = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const PATHS = {
  add: "M12 5v14M5 12h14",
  bed: "M3 5v14M3 16h18v3M21 16v-4a3 3 0 0 0-3-3h-7v7" + ring(7, 12, 1.5),
  branch: "M6 8v8M18 9c0 5-12 2-12 7" + ring(6, 5.5, 2.5) + ring(6, 18.5, 2.5) + ring(18, 6.5, 2.5),
  bus: "M6 4h12a1 1 0 0 1 1 1v12H5V5a1 1 0 0 1 1-1zM5 11h14M8 17v3M16 17v3M8 14h.01M16 14h.01",
  calendar: "M5 6h14a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM4 11h16M8 3v4M16 3v4",
  car: "M3 17v-5l2.5-6h13l2.5 6v5zM3 12h18M7 17v2M17 17v2M7 14.5h.01M17 14.5h.01",
  chat: "M6 4h12a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H9l-5 4V6a2 2 0 0 1 2-2z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: "M12 7v5l3 2" + ring(12, 12, 9),
  close: "M6 6l12 12M18 6L6 18",
  compass: "M15.5 8.5l-2 5-5 2 2-5z" + ring(12, 12, 9),
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  directions: "M20 4l-7 16-2-7-7-2z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  edit: "M4 20l1-4.5L16 4.5l3.5 3.5L8.5 19zM13.5 7l3.5 3.5",
  ferry: "M6 17l-2-5 8-2 8 2-2 5M7 11V6h10v5M12 3v3M3 20c3 1.5 3-1.5 6 0s3-1.5 6 0 3-1.5 6 0",
  flight:
    "M12 3c1 0 1.5 1 1.5 2v4.5L21 14v2l-7.5-2v4l2 1.5V21L12 20l-3.5 1v-1.5l2-1.5v-4L3 16v-2l7.5-4.5V5c0-1 .5-2 1.5-2z",
  idea: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  less: "M5 12h14",
  list: "M4 6l1.5 1.5L8 5M4 12l1.5 1.5L8 11M4 18l1.5 1.5L8 17M12 6.5h8M12 12.5h8M12 18.5h8",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  meal: "M5 3v6a3 3 0 0 0 6 0V3M8 3v18M19 21V3c-3 1-4 5-4 11h4",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  more: ring(5, 12, 0.9) + ring(12, 12, 0.9) + ring(19, 12, 0.9),
  move: "M8 20V5M4.5 8.5L8 5l3.5 3.5M16 4v15M12.5 15.5L16 19l3.5-3.5",
  offline:
    "M3 3l18 18M2 9a15 15 0 0 1 4-2.7M11 5a15 15 0 0 1 11 4M5.5 13a10 10 0 0 1 5-2.8M8.5 16.5a5 5 0 0 1 7 0M12 20h.01",
  people: "M3 20a6 6 0 0 1 12 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 15a6 6 0 0 1 3 5" + ring(9, 8, 3.5),
  pin: "M12 21c4-4 7-7.2 7-11a7 7 0 0 0-14 0c0 3.8 3 7 7 11z" + ring(12, 10, 2.3),
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  rain: "M7 15a4 4 0 0 1-.5-8 6 6 0 0 1 11.3 1A3.5 3.5 0 0 1 17.5 15zM8 18l-1 3M12.5 18l-1 3M17 18l-1 3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  send: "M12 19V5M6 11l6-6 6 6",
  share: "M8.3 10.8l7.4-4.1M8.3 13.2l7.4 4.1" + ring(6, 12, 2.5) + ring(18, 5.5, 2.5) + ring(18, 18.5, 2.5),
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM9 12l2.2 2.2L15 10",
  spark: "M11 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  sun: "M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5" + ring(12, 12, 4),
  thermometer: "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0zM12 10v7",
  train:
    "M8 3h8a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3z" +
    "M5 10h14M9 17l-2 4M15 17l2 4M9 13.5h.01M15 13.5h.01",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  wallet: "M4 7v11a2 2 0 0 0 2 2h14V9H6a2 2 0 0 1 0-4h11v4M16 14.5h.01",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.3h.01",
};

export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
