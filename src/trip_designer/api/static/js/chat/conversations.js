// The conversations that the server keeps.

import { api } from "../lib/api.js";
import { ago } from "../lib/format.js";
import { openMenu } from "../lib/menu.js";
import { addressOf, navigate } from "../lib/router.js";

/** Latest first; those of every trip if none is named. */
const listConversations = async (trip_id, limit) =>
  (await api("GET", "/api/conversations", { query: { trip_id, limit } })).conversations;

export const titleOf = ({ title }) => title || "Conversation";
export const lastHeld = ({ updated_at }) => ago(Date.parse(updated_at));

/** The one named, else the trip's latest. A trip opens all the same if that is gone or out of reach. */
export async function findConversation(tripId, conversationId) {
  try {
    const id = conversationId ?? (tripId && (await listConversations(tripId, 1))[0]?.id);
    return id ? await api("GET", `/api/conversations/${encodeURIComponent(id)}`) : null;
  } catch (error) {
    if (tripId && (error.status === 404 || error.isConnectionFault)) return null;
    throw error;
  }
}

export async function chooseConversation(opener, tripId, openId) {
  const item = (each) => ({
    label: titleOf(each),
    detail: lastHeld(each),
    current: each.id === openId,
    action: () => navigate(addressOf(each.trip_id, each.id)),
  });
  const items = (await listConversations(tripId)).map(item);
  openMenu(opener, items.length ? items : [{ label: "No conversations yet", action() {} }]);
}
