// A reply's words, which the server has turned from Markdown into safe HTML. Nothing else in the app is read as HTML.

import { h } from "../lib/dom.js";

export function prose(html = "") {
  const element = Object.assign(h(".prose"), { innerHTML: html });
  // A reply's headings rank below the page's own.
  for (const heading of element.querySelectorAll("h1, h2")) heading.replaceWith(h("h3", [...heading.childNodes]));
  return element;
}

/** Text that streams in after the last rendering continues its last line. */
export function continueProse(element, text) {
  ([...element.querySelectorAll("p, li, h3")].at(-1) ?? element).append(text);
}

/** What a listing says besides the items on its cards, such as an official alert or "nothing matches". */
export function introductions({ reply_html, commentary_html, changes, proposal }) {
  const commentary = prose(commentary_html).textContent;
  const summaries = [...changes.map(({ summary }) => summary), ...(proposal?.summaries ?? [])];
  const isShown = (text) => commentary.includes(text) || summaries.some((summary) => text.includes(summary));
  const blocks = [...prose(reply_html).children].filter(
    (block) =>
      !block.matches("ol, blockquote") && !block.textContent.startsWith("Sources: ") && !isShown(block.textContent),
  );
  return h(".prose", blocks);
}
