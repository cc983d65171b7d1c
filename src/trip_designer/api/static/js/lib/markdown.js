// The Markdown that replies use, built straight into elements. HTML stays text, and images are never fetched.

import { h, outsideLink } from "./dom.js";

const ITEM = /^(\s*)(?:[-*+]|(\d{1,4})[.)])\s+/;
const HEADING = /^(#{1,6})\s+/;
const QUOTE = /^\s*>[>\s]*/;
const RULE = /^\s*([-*_])\1{2,}\s*$/;
const TABLE_ROW = /^\s*\|/;
const FENCE = /^\s*```/;

const INLINE = [
  [/\\([!-/:-@[-`{-~])/, (character) => character],
  [/`([^`\n]+)`/, (code) => h("code", code)],
  [/!?\[((?:\\.|[^\]\\\n]){1,300})\]\(((?:[^\s()]|\([^\s()]*\))+)\)/, (words, url) => outsideLink(url, inline(words))],
  [/\*\*(?=\S)((?:\\.|[^\\\n]){1,500}?)\*\*(?!\*)/, (words) => h("strong", inline(words))],
  [/\*(?=[^\s*])((?:\\.|[^\\*\n])+)(?<=\S)\*/, (words) => h("em", inline(words))],
  [/(?<!\w)_(?=\S)((?:\\.|[^\\_\n])+)_(?!\w)/, (words) => h("em", inline(words))],
  [/\n/, () => h("br")],
];
const ANY_INLINE = new RegExp(INLINE.map(([pattern]) => `(${pattern.source})`).join("|"), "g");
const WHOLE_INLINE = INLINE.map(([pattern, build]) => [new RegExp(`^${pattern.source}$`), build]);

export function markdown(text) {
  const lines = text.split(/\r?\n/);
  const blocks = [];
  while (lines.length) {
    if (lines[0].trim()) blocks.push(nextBlock(lines));
    else lines.shift();
  }
  return blocks;
}

function nextBlock(lines) {
  const [first] = lines;
  if (FENCE.test(first)) return codeBlock(lines);
  if (RULE.test(first)) return lines.shift() && h("hr");
  if (HEADING.test(first)) return heading(lines.shift());
  if (ITEM.test(first)) return list(lines);
  if (TABLE_ROW.test(first)) return table(takeWhile(lines, (line) => TABLE_ROW.test(line)));
  if (QUOTE.test(first)) {
    const quoted = takeWhile(lines, (line) => QUOTE.test(line)).map((line) => line.replace(QUOTE, ""));
    return h("blockquote", markdown(quoted.join("\n")));
  }
  return h("p", inline(takeWhile(lines, isProse).join("\n")));
}

function isProse(line) {
  return line.trim() && ![FENCE, RULE, HEADING, ITEM, TABLE_ROW, QUOTE].some((start) => start.test(line));
}

function takeWhile(lines, belongs) {
  const end = lines.findIndex((line) => !belongs(line));
  return lines.splice(0, end < 0 ? lines.length : end);
}

function heading(line) {
  return h(HEADING.exec(line)[1].length > 2 ? "h4" : "h3", inline(line.replace(HEADING, "")));
}

function codeBlock(lines) {
  lines.shift();
  const code = takeWhile(lines, (line) => !FENCE.test(line));
  lines.shift();
  return h("pre", code.join("\n"));
}

function list(lines) {
  const [, indent, start] = ITEM.exec(lines[0]);
  const isInside = (line) => line.search(/\S/) > indent.length;
  const items = [];
  while (lines.length && ITEM.test(lines[0])) {
    const own = [lines.shift().replace(ITEM, ""), ...takeWhile(lines, isInside)];
    const words = [own.shift(), ...takeWhile(own, isProse).map((line) => line.trim())];
    items.push(h("li", inline(words.join("\n")), markdown(own.join("\n"))));
  }
  return h(start ? "ol" : "ul", { start }, items);
}

function table(lines) {
  const rows = lines.filter((line) => /[^\s|:-]/.test(line)).map((line) => line.trim().replace(/^\||\|$/g, ""));
  const row = (line, index) =>
    h(
      "tr",
      line.split("|").map((cell) => h(index ? "td" : "th", inline(cell.trim()))),
    );
  return h("table", rows.map(row));
}

function inline(text) {
  const nodes = [];
  let end = 0;
  for (const found of text.matchAll(ANY_INLINE)) {
    const [pattern, build] = WHOLE_INLINE.find(([whole]) => whole.test(found[0]));
    nodes.push(text.slice(end, found.index), build(...pattern.exec(found[0]).slice(1)));
    end = found.index + found[0].length;
  }
  return [...nodes, text.slice(end)];
}
