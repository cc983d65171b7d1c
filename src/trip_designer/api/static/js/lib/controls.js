// Buttons, fields, notices, dialogs and the toast.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MILLISECONDS = 6_000;
const MILLISECONDS_A_LETTER = 50;
const toastPlace = document.getElementById("toast");
let toastTimer;
let lastClicked;
let listsMade = 0;

// A click can put another button under the pointer, as removing a row does. A double click must not press that one too.
addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("button");
    const identity = control?.dataset.focus ?? control;
    if (event.detail < 2) lastClicked = identity;
    else if (control && identity !== lastClicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

/** `button(".primary", onclick, icon("add"), "Add")`. A slow `onclick` is not started twice. */
export function button(classes, onclick, ...content) {
  return h(`button.button${classes}`, { type: "button", onclick: oneAtATime(onclick) }, content);
}

export function iconButton(name, label, onclick) {
  const attributes = { type: "button", "aria-label": label, title: label, "data-action": name };
  return h("button.icon-button", { ...attributes, onclick: oneAtATime(onclick) }, icon(name));
}

export const submitButton = (...content) => h("button.button.primary", { type: "submit" }, content);

/** `onsubmit` gets the form's values. A notice in it goes when they change, as its buttons stand for the old ones. */
export function form(classes, onsubmit, ...content) {
  const submit = oneAtATime(({ target }) => onsubmit(valuesOf(target)));
  const element = h(`form${classes}`, { onsubmit: (event) => event.preventDefault() }, content);
  element.addEventListener("submit", submit);
  element.addEventListener("input", () => element.querySelector(".notice")?.remove());
  return element;
}

/** By name, trimmed. Controls named `town[]` give a list, `town`. */
export function valuesOf(element) {
  const data = new FormData(element);
  const valueOf = (name) => {
    const all = data.getAll(name).map((value) => value.trim());
    return name.endsWith("[]") ? [name.slice(0, -2), all] : [name, all[0] ?? ""];
  };
  return Object.fromEntries([...element.elements].filter(({ name }) => name).map(({ name }) => valueOf(name)));
}

/** A labelled input; a select if given `choices` as `[value, words]`. */
export function field(label, { choices, suggestions, wide, ...attributes }) {
  const option = ([value, words]) => h("option", { value, selected: value === attributes.value }, words);
  const control = choices
    ? h("select", { name: attributes.name }, choices.map(option))
    : attributes.rows
      ? h("textarea", { ...attributes, value: null }, attributes.value)
      : h("input", { autocomplete: "off", ...attributes });
  const list =
    suggestions &&
    h(
      "datalist",
      { id: `suggestions-${listsMade++}` },
      suggestions.map((value) => option([value])),
    );
  if (list) control.setAttribute("list", list.id);
  return h(wide ? "label.field.wide" : "label.field", h("span", label), list, control);
}

/** One for each of `boxes`; those in `value` are ticked. */
export function tickBoxes(label, { name, value, boxes }) {
  const box = (words) =>
    h(
      "label",
      h("input", { type: "checkbox", name: `${name}[]`, value: words, checked: value.includes(words) }),
      words,
    );
  return h("fieldset.tick-boxes", h("legend", label), boxes.map(box));
}

export function notice(message, ...actions) {
  const buttons = actions.flat().filter(Boolean);
  const body = h("div", h("p", message), buttons.length && h(".actions", buttons));
  return h(".notice", { role: "alert" }, icon("warning"), body);
}

export function dialog(title, ...content) {
  const close = iconButton("close", "Close", () => element.close());
  const attributes = { "aria-label": title, onclose: () => element.remove() };
  const element = h("dialog", attributes, h("header", h("h2", title), close), content);
  document.getElementById("app").append(element);
  element.showModal();
  return element;
}

/** One that `asks` something stays until it is answered or dismissed. Any other stays long enough to be read. */
export function toast(message, actions, { asks = false } = {}) {
  clearToast();
  fill(
    toastPlace,
    h("p", { tabindex: 0 }, message),
    h(".actions", actions),
    iconButton("close", "Dismiss", clearToast),
  );
  const expire = () => toastPlace.matches(":hover, :focus-within") || clearToast();
  if (!asks) toastTimer = setInterval(expire, TOAST_MILLISECONDS + message.length * MILLISECONDS_A_LETTER);
}

export function clearToast() {
  clearInterval(toastTimer);
  toastPlace.replaceChildren();
}

function oneAtATime(handler) {
  return async (event) => {
    const control = event.currentTarget;
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    try {
      await handler(event);
    } catch (error) {
      if (!error.code) throw error;
      toast(error.message);
    } finally {
      control.ariaBusy = null;
    }
  };
}
