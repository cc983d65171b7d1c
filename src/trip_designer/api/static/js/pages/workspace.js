// The main page. It grows from a message box into a chat and then into a trip, while a reply keeps streaming.

import { Chat } from "../chat/chat.js";
import { findConversation } from "../chat/conversations.js";
import { invitation, signOut } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { focusFirstField, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { addressOf, record } from "../lib/router.js";
import { dropZone, importButton } from "../dialogs/importing.js";
import { followChanges, offlineLine } from "../trip/live.js";
import { addTripPanes } from "../trip/panes.js";
import { Session } from "../trip/session.js";
import { greeting, startingPoints } from "./home.js";
import { planForm } from "./plan-form.js";
import { topBar } from "./top-bar.js";

const PLACEHOLDERS = {
  home: "A week in Kyoto in April, for two",
  chat: "Type your answer",
  trip: "Ask, change, or paste a booking",
};

export async function workspacePage({ user, tripId, conversationId, planning, signal }) {
  const session = new Session();
  const chat = new Chat(session, arrange);
  const main = h("main", chat.element);
  const bringForward = addTripPanes(main, session, signal);
  const offline = offlineLine(session, signal);
  let firstScreen = [];

  function arrange() {
    const { trip } = session;
    main.dataset.view = trip ? "trip" : chat.started ? "chat" : planning ? "plan" : "home";
    chat.input.placeholder = PLACEHOLDERS[main.dataset.view] ?? "";
    chat.element.classList.toggle("resumable", Boolean(chat.id));
    if (signal.aborted || !(trip || chat.started)) return;
    for (const part of firstScreen) part.remove();
    if (trip || chat.id) record(addressOf(trip?.id, chat.id));
  }

  function showPlan(trip, request, events) {
    session.show(trip);
    chat.narrate(request, events);
    focusFirstField();
  }

  if (tripId) await session.open(tripId);
  const conversation = session.staleSince ? null : await findConversation(tripId, conversationId);
  const openId = tripId ?? conversation?.trip_id;
  if (!tripId && openId) await session.open(openId);
  const turns = conversation?.turns ?? [];
  if (turns.length) chat.resume(conversation.id, turns);
  if (openId) bringForward("itinerary");
  if (!openId && !turns.length) {
    firstScreen = planning ? [planForm(showPlan)] : [greeting(), startingPoints(chat.send)];
    chat.element.before(firstScreen[0]);
    chat.element.after(...firstScreen.slice(1));
  }
  session.on("trip", arrange);
  arrange();
  followChanges(session, signal);
  return [topBar(navigation(session, user)), offline, main, dropZone(session, signal)];
}

function navigation(session, user) {
  const link = (href, symbol, words) => h("a.button.quiet", { href }, icon(symbol), h("span.roomy", words));
  if (invitation) return [h("span.tag", "Invited"), importButton(session)];
  return [
    link("/", "map", "Trips"),
    link("/plan", "spark", "Plan a trip"),
    importButton(session),
    user && button(".quiet", signOut, icon("leave"), h("span.roomy", `Sign out ${user.name}`)),
  ];
}
