// The trip's lists: ideas that have no day yet, packing, and things to do.

import { changeDialog } from "../dialogs/change-dialog.js";
import { button, form, iconButton, toast } from "../lib/controls.js";
import { h, keepingFocus, keyedList, offerToType } from "../lib/dom.js";
import { shortDate } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { openMenu } from "../lib/menu.js";
import { call, change } from "./changes.js";
import { presentOf } from "./clock.js";
import { dayChoices } from "./days.js";
import { changedIn, inputsFor, optional, text } from "./fields.js";

export const LISTS = {
  ideas: { title: "Ideas", prompt: "Add an idea", hint: "Keep places here until they have a day." },
  packing: { title: "Packing", prompt: "Add something to pack", hint: "Tick things off as they go in the bag." },
  todo: { title: "To-do", prompt: "Add something to do", hint: "Visas, tickets, bookings to cancel in time." },
};

export const itemsOf = (trip, name) => trip.lists.filter(({ list }) => list === name);
export const scheduleCall = (idea, date) => call("add_activity", { name: idea.text, day: date });

export function listSheet(session, name) {
  const { title, prompt, hint } = LISTS[name];
  const [list, empty, refusal] = [h("ul.items"), h("p.muted", hint), h("div")];
  const input = h("textarea", { name: "items", rows: 1, "aria-label": prompt, placeholder: prompt, required: true });
  const draw = keyedList(list, (item) => itemRow(session, item, refusal, input));

  // The box is emptied at once, so that the next item can be typed while this one is saved.
  async function add() {
    const typed = input.value;
    const items = typed
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    let isSaved = false;
    input.value = "";
    await change(session, [call("add_to_list", { list: name, items })], refusal, () => (isSaved = true));
    if (!isSaved) input.value = [typed, input.value].filter(Boolean).join("\n");
  }

  const submit = h("button.icon-button", { type: "submit", "aria-label": `Add to ${title}` }, icon("add"));
  const adder = form(".item-adder", () => void add(), input, submit);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    adder.requestSubmit();
  });
  session.on("trip", (trip) => {
    const items = itemsOf(trip, name);
    keepingFocus(list, () => draw(items));
    empty.hidden = items.length > 0;
  });
  const parts = session.readOnly ? list : [adder, refusal, empty, list, name === "packing" && suggestButton(session)];
  return h("section.sheet.list", { "aria-label": title, "data-sheet": name }, h("h2", title), parts);
}

function suggestButton(session) {
  async function suggest() {
    const { items } = await session.ask(call("suggest_packing"));
    if (!items.length) return toast("I have nothing to add to your list.");
    changeDialog(session, {
      title: "Things to pack",
      verb: "Add",
      content: inputsFor([{ label: "For this trip’s weather and plans", name: "items", value: items, boxes: items }]),
      callFor: (ticked) => ticked.items.length && call("add_to_list", { list: "packing", ...ticked }),
    });
  }
  return button(".small", suggest, icon("spark"), "Suggest what to pack");
}

function itemRow(session, item, refusal, adder) {
  const update = (args, onSaved) =>
    change(session, [call("update_list_item", { item: item.id, ...args })], refusal, onSaved);
  const keepFocus = () => offerToType(adder);
  const days = () =>
    dayChoices(session.trip).map(([date, label]) => ({
      label,
      action: () => change(session, [scheduleCall(item, date)], refusal, keepFocus),
    }));
  const isIdea = item.list === "ideas";
  const tools = !session.readOnly && [
    iconButton("edit", `Edit ${item.text}`, () => openItem(session, item)),
    iconButton("remove", `Remove ${item.text}`, () => update({ remove: true }, keepFocus)),
    isIdea &&
      iconButton("calendar", `Add ${item.text} to a day`, ({ currentTarget }) => openMenu(currentTarget, days())),
  ];
  const words = [h("span", item.text, item.notes && h("small.muted", item.notes)), dueTag(item, session.trip)];
  const content = isIdea
    ? h("p", icon(item.lat == null ? "idea" : "pin"), words)
    : h("label", tickBox(item, session, update), words);
  const attributes = isIdea && !session.readOnly ? { draggable: "true", "data-idea": item.id } : {};
  return h("li", attributes, content, tools);
}

function tickBox({ id, done }, session, update) {
  const box = h("input", { type: "checkbox", checked: done, disabled: session.readOnly, "data-focus": id });
  // A saved tick redraws the row, so this box remains only if the tick was refused.
  box.addEventListener("change", () =>
    update({ done: box.checked }).then(() => box.isConnected && (box.checked = done)),
  );
  return box;
}

function dueTag({ due, done }, trip) {
  if (!due) return null;
  const isLate = !done && due < presentOf(trip).date;
  return h(isLate ? "span.tag.over" : "span.tag", `${isLate ? "Was due" : "Due"} ${shortDate(due)}`);
}

function openItem(session, item) {
  const due = item.list === "todo" ? [optional("Due", "due", item.due, { type: "date" })] : [];
  const fields = [
    text("Text", "text", item.text, { wide: true }),
    ...due,
    optional("Notes", "notes", item.notes, { rows: 2, wide: true }),
  ];
  const callFor = (values) => {
    const changed = changedIn(fields, values);
    return changed && call("update_list_item", { item: item.id, ...changed });
  };
  changeDialog(session, { title: LISTS[item.list].title, content: inputsFor(fields), callFor });
}
