// What this browser remembers of a trip's chat.

const conversationKey = (tripId) => `trip-designer.chat.${tripId}`;
const planKey = (tripId) => `trip-designer.plan.${tripId}`;

export const lastConversation = (tripId) => localStorage.getItem(conversationKey(tripId));
export const keepConversation = (tripId, id) => localStorage.setItem(conversationKey(tripId), id ?? "");

// The server keeps a planned trip but not its telling. That is private, so it stays only as long as the tab.
export const planTurn = (tripId) => JSON.parse(sessionStorage.getItem(planKey(tripId)));
export const keepPlanTurn = (tripId, turn) => sessionStorage.setItem(planKey(tripId), JSON.stringify(turn));
export const forgetPlanTurn = (tripId) => sessionStorage.removeItem(planKey(tripId));
