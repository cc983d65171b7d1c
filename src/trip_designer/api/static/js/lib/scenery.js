// A small landscape for a cover. A name always gives the same hills and colours.

import { svg } from "./dom.js";

const HUES = [185, 205, 235, 265, 320, 20, 45, 155];

export function scenery(name) {
  let seed = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 65_521, 7);
  const random = () => (seed = (seed * 75 + 74) % 65_537) / 65_537;
  const hue = HUES[seed % HUES.length];
  const ridge = (level) => {
    const heights = Array.from({ length: 6 }, () => level + random() * 34);
    const curves = heights
      .slice(1)
      .map((y, at) => `C${at * 120 + 60} ${heights[at]} ${at * 120 + 60} ${y} ${at * 120 + 120} ${y}`);
    return svg("path", { d: `M0 160V${heights[0]}${curves.join("")}V160z` });
  };
  const frame = { viewBox: "0 0 600 160", preserveAspectRatio: "xMidYMax slice", "aria-hidden": "true" };
  const sun = svg("circle", { cx: 370 + random() * 90, cy: 84, r: 24 });
  return svg("svg", { ...frame, class: "scenery", style: { "--hue": hue } }, sun, [78, 100, 122].map(ridge));
}
