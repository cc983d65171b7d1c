// Builds elements. Strings always become text nodes, so data can never become markup.

/** `h("a.chip", { href, onclick }, "Text")`. The attributes are optional; empty children are left out. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  return fill(element, content);
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

function set(element, name, value) {
  if (value === null || value === undefined || value === false) return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (name === "style")
    for (const [key, setting] of Object.entries(value)) element.style.setProperty(key, setting);
  else element.setAttribute(name, value === true ? "" : value);
}

/** Draws a list again and again, touching only the items whose key is new, so that focus and open forms survive. */
export function keyedList(parent, build, keyOf = JSON.stringify) {
  let drawn = new Map();
  return (items) => {
    const wanted = new Map();
    for (const item of items) {
      const key = keyOf(item);
      wanted.set(key, drawn.get(key) ?? build(item));
    }
    for (const [key, element] of drawn) if (!wanted.has(key)) element.remove();
    let next = parent.firstChild;
    for (const element of wanted.values()) {
      if (element === next) next = next.nextSibling;
      else parent.insertBefore(element, next);
    }
    drawn = wanted;
    return [...wanted.values()];
  };
}

/** Redraws part of `root`, then gives the focus back to its holder, or to the new element with its `data-focus`. */
export function keepingFocus(root, redraw) {
  const holder = root.contains(document.activeElement) && document.activeElement;
  redraw();
  if (!holder || holder === document.activeElement) return;
  const heir = holder.isConnected ? holder : root.querySelector(`[data-focus="${CSS.escape(holder.dataset.focus)}"]`);
  heir?.focus({ preventScroll: true });
}

/** Not on a touch screen, where a keyboard would cover the page. */
export function offerToType(input) {
  if (matchMedia("(pointer: fine)").matches) input?.focus();
}

export const focusFirstField = () => offerToType(document.querySelector("[data-first-focus]"));

/** A link to another site, or just its words if the address is not http(s). */
export function outsideLink(url, ...words) {
  const isWeb = /^https?:\/\//i.test(url ?? "");
  return isWeb ? h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, words) : h("span", words);
}
