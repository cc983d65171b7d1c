// The message box, and the line that says which model is answering.

import { config } from "../lib/api.js";
import { dialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const LONGEST_MESSAGE = 20_000;

/** `send` answers false if it cannot take the message now, which then stays in the box. */
export function composer(send) {
  const input = h("textarea", {
    rows: 1,
    maxlength: LONGEST_MESSAGE,
    "aria-label": "Message",
    "data-first-focus": true,
  });
  const submit = (event) => {
    event.preventDefault();
    if (input.value.trim() && send(input.value.trim())) input.value = "";
  };
  input.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event),
  );
  const sendButton = h("button.send", { type: "submit", "aria-label": "Send" }, icon("send"));
  return { input, element: h(".composer", h("form", { onsubmit: submit }, input, sendButton), modelLine()) };
}

function modelLine() {
  if (config.model !== "builtin") return h("p.model", `Answered by ${config.model}`);
  const more = h("button.link", { type: "button", onclick: explainModels }, "Connect a model");
  return h("p.model", "Built-in reader: plain requests only. ", more);
}

function explainModels() {
  const way = (title, lines) => h("section.report", h("h3", title), h("pre", lines.join("\n")));
  const intro =
    "The built-in reader is no language model: it understands plain requests, and asks when unsure. " +
    "For free conversation, put one of these in a .env file where you start the server, and start it again.";
  dialog(
    "Connect a model",
    h(
      ".stack",
      h("p.muted", intro),
      way("A hosted model", ["OPENAI_API_KEY=your-key"]),
      way("Any OpenAI-compatible server, such as Ollama", [
        "OPENAI_BASE_URL=http://localhost:11434/v1",
        "TRIP_DESIGNER_MODEL=the-model's-name",
      ]),
      way("A small model on this computer, with no key", [
        "# first: .venv/bin/pip install -e '.[local]'",
        "TRIP_DESIGNER_MODEL=local",
      ]),
    ),
  );
}
