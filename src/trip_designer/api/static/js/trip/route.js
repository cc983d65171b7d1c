// The route: a bar of towns whose nights step up and down, and the dialog that edits the towns.

import { changeDialog } from "../dialogs/change-dialog.js";
import { button, field, iconButton, valuesOf } from "../lib/controls.js";
import { fill, h, keepingFocus } from "../lib/dom.js";
import { counted, dayAndMonth, daysBetween } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { call, change } from "./changes.js";
import { lengthOf } from "./days.js";

export function routeBar(session) {
  const [towns, refusal] = [h("ol", { tabindex: session.readOnly ? 0 : null }), h(".form-place")];
  const edit = !session.readOnly && iconButton("edit", "Edit the route", () => openRoute(session));
  const element = h("section.route-bar", { "aria-label": "Route" }, h("div", towns, edit), refusal);

  function stop({ town, nights, start_date }, at, route) {
    const show = () => session.tell("day", daysBetween(session.trip.start_date, start_date) + 1);
    const name = h("button", { type: "button", title: `From ${dayAndMonth(start_date)}`, onclick: show }, town);
    const [less, more] = session.readOnly ? [] : [-1, 1].map((step) => stepper(route, at, step));
    return h("li", { style: { "flex-grow": nights } }, name, h("p", less, h("span", counted(nights, "night")), more));
  }

  /** The trip keeps its length, so a night is traded with the nearest town that can: a later one before an earlier. */
  function stepper(route, at, step) {
    const others = [...route.slice(at + 1), ...route.slice(0, at).reverse()];
    const [own, other] = [route[at], others.find(({ nights }) => nights - step > 0)];
    const [gains, loses] = step > 0 ? [own, other] : [other, own];
    const isPossible = other && loses.nights > 1;
    const words = `One night ${step > 0 ? "more" : "less"} in ${own.town}`;
    const trade = () => {
      const nightsOf = (each) => each.nights + (each === gains) - (each === loses);
      const towns = route.map((each) => ({ town: each.town, nights: nightsOf(each) }));
      // The pane would scroll to what moved, and take this button from under the pointer.
      const { scrollTop } = element.parentNode;
      const stay = () => (element.parentNode.scrollTop = scrollTop);
      return isPossible && change(session, [call("set_route", { towns })], refusal, stay);
    };
    const label = isPossible ? `${words}, one ${step > 0 ? "less" : "more"} in ${other.town}` : words;
    const control = iconButton(step > 0 ? "add" : "less", label, trade);
    control.ariaDisabled = String(!isPossible);
    control.dataset.focus = `${at} ${step}`;
    return control;
  }

  session.on("trip", ({ route }) => {
    element.hidden = !route.length;
    keepingFocus(towns, () => fill(towns, route.map(stop)));
  });
  return element;
}

export function openRoute(session) {
  const { trip } = session;
  const rows = h("ol.route-rows");

  function row({ town = "", nights } = {}) {
    const earlier = () => keepingFocus(rows, () => item.previousSibling?.before(item));
    const remove = () => {
      item.remove();
      add.focus();
    };
    const item = h(
      "li",
      field("Town", { name: "town[]", value: town }),
      field("Nights", { name: "nights[]", value: nights, type: "number", min: 0, placeholder: "Auto" }),
      iconButton("send", "Visit earlier", earlier),
      iconButton("remove", "Leave out", remove),
    );
    return item;
  }

  function callFor({ town: names, nights }, reorder) {
    const towns = names.map((town, at) => ({ town, nights: nights[at] ? Number(nights[at]) : undefined }));
    return call("set_route", { towns: towns.filter(({ town }) => town), reorder });
  }

  const add = button(".small", () => rows.appendChild(row()).querySelector("input").focus(), icon("add"), "Add a town");
  fill(rows, trip.route.length ? trip.route.map(row) : [row({ town: trip.destination }), row()]);
  const about = `The trip has ${counted(lengthOf(trip) - 1, "night")}. Those that you leave open are shared out by how much there is to see.`;
  changeDialog(session, {
    title: "Route",
    content: [h("p.muted", about), rows, h(".actions", add)],
    callFor,
    more: ({ save }) => button("", () => save(callFor(valuesOf(add.form), true)), "Save in the shortest order"),
  });
}
