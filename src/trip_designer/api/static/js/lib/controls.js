// Buttons, fields, notices, dialogs and the toast.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MILLISECONDS = 9_000;
const toastPlace = document.getElementById("toast");
let toastTimer;

/** `button(".primary", onclick, icon("add"), "Add")`. A slow `onclick` is not started twice. */
export function button(classes, onclick, ...content) {
  return h(`button.button${classes}`, { type: "button", onclick: oneAtATime(onclick) }, content);
}

export function iconButton(name, label, onclick) {
  const attributes = { type: "button", "aria-label": label, title: label, "data-action": name };
  return h("button.icon-button", { ...attributes, onclick: oneAtATime(onclick) }, icon(name));
}

export const submitButton = (...content) => h("button.button.primary", { type: "submit" }, content);

/** `onsubmit` gets the values by name, trimmed. */
export function form(classes, onsubmit, ...content) {
  const submit = oneAtATime(({ target }) =>
    onsubmit(Object.fromEntries([...new FormData(target)].map(([name, value]) => [name, value.trim()]))),
  );
  const element = h(`form${classes}`, { onsubmit: (event) => event.preventDefault() }, content);
  element.addEventListener("submit", submit);
  return element;
}

/** A labelled input; a select if given `choices` as `[value, words]`. */
export function field(label, { choices, wide, ...attributes }) {
  const option = ([value, words]) => h("option", { value, selected: value === attributes.value }, words);
  const control = choices
    ? h("select", { name: attributes.name }, choices.map(option))
    : attributes.rows
      ? h("textarea", { ...attributes, value: null }, attributes.value)
      : h("input", { autocomplete: "off", ...attributes });
  return h(wide ? "label.field.wide" : "label.field", h("span", label), control);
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

export function toast(message, action) {
  clearToast();
  fill(toastPlace, h("p", message), action, iconButton("close", "Dismiss", clearToast));
  toastTimer = setInterval(() => toastPlace.matches(":hover, :focus-within") || clearToast(), TOAST_MILLISECONDS);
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
