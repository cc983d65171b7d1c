// Dragging a segment onto another day, in the timeline or in the strip of days.

import { change } from "./changes.js";
import { moveCall } from "./editors.js";

export function enableDragging(session, itinerary) {
  let row = null;
  let target = null;

  function aimAt(day) {
    target?.classList.remove("drop-target");
    target = day && day.dataset.date !== row.closest(".day")?.dataset.date ? day : null;
    target?.classList.add("drop-target");
  }

  function hover(event) {
    if (!row) return;
    aimAt(event.target.closest("[data-date]"));
    if (target) event.preventDefault();
  }

  function finish() {
    aimAt(null);
    row?.classList.remove("dragged");
    row = null;
  }

  itinerary.addEventListener("dragstart", ({ target: card, dataTransfer }) => {
    if (!card.matches?.(".segment-card")) return;
    row = card.closest(".segment");
    row.classList.add("dragged");
    dataTransfer.effectAllowed = "move";
    dataTransfer.setData("application/x-segment", row.dataset.segment);
  });
  itinerary.addEventListener("dragenter", hover);
  itinerary.addEventListener("dragover", hover);
  itinerary.addEventListener("dragend", finish);
  itinerary.addEventListener("drop", (event) => {
    if (!target) return;
    event.preventDefault();
    change(session, [moveCall(row.dataset.segment, target.dataset.date)], row.querySelector(".segment-place"));
    finish();
  });
}
