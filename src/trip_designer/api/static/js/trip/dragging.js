// Dragging: a segment or an idea onto a day, in the timeline or the strip of days, and an activity back to the ideas.

import { moveCall, shelveCall } from "../timeline/editors.js";
import { change } from "./changes.js";
import { scheduleCall } from "./lists.js";

export function enableDragging(session, main) {
  let dragged = null;
  let target = null;

  function aimAt(element) {
    target?.classList.remove("drop-target");
    target = element;
    target?.classList.add("drop-target");
  }

  function targetUnder(element) {
    const day = element.closest("[data-date]");
    if (day) return day.dataset.date === dragged.closest(".day")?.dataset.date ? null : day;
    return dragged.matches(".segment.activity") ? element.closest(".overview") : null;
  }

  function hover(event) {
    if (!dragged) return;
    aimAt(event.target.closest ? targetUnder(event.target) : target);
    if (target) event.preventDefault();
  }

  function drop({ segment, idea }, { date }, place) {
    if (!date) return change(session, [shelveCall(segment)], place, () => session.tell("sheet", "ideas"));
    const item = session.trip.lists.find(({ id }) => id === idea);
    return change(session, [item ? scheduleCall(item, date) : moveCall(segment, date)], place);
  }

  function finish() {
    aimAt(null);
    dragged?.classList.remove("dragged");
    dragged = null;
  }

  main.addEventListener("dragstart", ({ target: handle, dataTransfer }) => {
    if (!handle.matches?.("[draggable=true]")) return;
    dragged = handle.closest("[data-segment], [data-idea]");
    dragged.classList.add("dragged");
    dataTransfer.effectAllowed = "move";
    // Firefox starts no drag that carries nothing.
    dataTransfer.setData("application/x-trip-designer", "item");
  });
  main.addEventListener("dragenter", hover);
  main.addEventListener("dragover", hover);
  main.addEventListener("dragend", finish);
  main.addEventListener("drop", (event) => {
    if (!target) return;
    event.preventDefault();
    drop(dragged.dataset, target.dataset, dragged.querySelector(".form-place"));
    finish();
  });
}
