// The HTTP API: JSON calls, event streams and downloads, with the user's token when there is one.

import { dropAllCopies, dropCopies, findCopy, keepCopy } from "./copies.js";

const TOKEN = "trip-designer.token";
const GUEST_NAME = "trip-designer.guest-name";
const WHO_AM_I = "/api/me";
const PATIENCE_MILLISECONDS = 4_000;
const UNREACHABLE = "The server cannot be reached. Check your connection, and try again.";
export const OFFLINE = "You are offline, so nothing was changed. Try again when you are back online.";

export const config = {};
let onUserChanged = () => {};
/** On an invitation's page, its token. It stands in for the user's own, in this tab only. */
export let invitation = null;

export class ApiError extends Error {
  constructor(body, status = 0) {
    super(body.error.message);
    Object.assign(this, { body, status, code: body.error.code });
  }

  /** No answer came from the app itself, so asking again later may work. */
  get isConnectionFault() {
    return ["unreachable", "stream_broken"].includes(this.code) || (this.code === "bad_answer" && this.status > 500);
  }
}

const failure = (code, message, status) => new ApiError({ error: { code, message } }, status);

export async function loadConfig() {
  if (!config.model) Object.assign(config, (await read("/api/config")).body);
}

export function useInvitation(token) {
  invitation = token;
}

export const guestName = () => localStorage.getItem(GUEST_NAME);
export const setGuestName = (name) => localStorage.setItem(GUEST_NAME, name);

/** Null on a server with no login, unless invited. */
export const currentUser = async () => (config.login_required || invitation ? (await read(WHO_AM_I)).body : null);

/** Runs on signing out, and when another tab signs in or out. */
export function whenUserChanges(listener) {
  onUserChanged = listener;
  addEventListener("storage", ({ key }) => key === TOKEN && listener());
}

export async function signIn(token) {
  await send("GET", WHO_AM_I, { token });
  await dropAllCopies();
  localStorage.setItem(TOKEN, token);
}

export async function signOut() {
  localStorage.removeItem(TOKEN);
  await dropAllCopies();
  onUserChanged();
}

export async function api(method, path, options) {
  const response = await send(method, path, options);
  if (response.status === 204) return null;
  return response.json().catch(() => Promise.reject(failure("unreachable", UNREACHABLE)));
}

/** A GET that falls back on the last answer when the network is down or crawls: `{ body }`, and `at` for a copy. */
export async function read(path) {
  const copy = await recall(path);
  try {
    const body = await api("GET", path, { signal: copy && AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    keep(path, body);
    return { body };
  } catch (error) {
    if (error.isConnectionFault && copy) return copy;
    if (error.status === 404) await dropCopies(path);
    if (error.status === 401) await (invitation ? dropCopies(copyKey("")) : dropAllCopies());
    throw error;
  }
}

/** An answer that arrives after signing out is not kept. */
export function keep(path, body) {
  const isPublic = invitation || path === "/api/config" || path.startsWith("/api/shared/");
  if (isPublic || !config.login_required || localStorage.getItem(TOKEN)) keepCopy(copyKey(path), body);
}

export const recall = (path) => findCopy(copyKey(path));

const copyKey = (path) => (invitation ? `${path}?invitation=${invitation}` : path);

/**
 * Resolves once the server has accepted the request, to its events: `[name, data]`, the last being `done`.
 * Sent again with the same `key`, it takes effect once, and the events come again from the start.
 */
export async function stream(path, body, key) {
  return eventsOf(await send("POST", path, { body, key }));
}

/** The events at `path`, for as long as the connection lasts. */
export async function listen(path, signal) {
  return eventsOf(await send("GET", path, { signal, accept: "text/event-stream" }));
}

/** Not `randomUUID`, which is missing on plain http away from localhost. */
export const idempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Gives a function that runs `request` with an idempotency key. After a connection fault the same `subject` gets the
 * same key, so that a write which did arrive is not made twice.
 */
export function retryable() {
  const unanswered = new Map();
  return async (subject, request) => {
    const name = JSON.stringify(subject);
    const key = unanswered.get(name) ?? idempotencyKey();
    unanswered.clear();
    try {
      return await request(key);
    } catch (error) {
      if (error.isConnectionFault) unanswered.set(name, key);
      throw error;
    }
  };
}

export async function download(path, query, filename) {
  const file = await (await send("GET", path, { query })).blob();
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: filename });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function send(method, path, { query = {}, body, file, key, signal, token, accept = "*/*" } = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const headers = { Accept: accept, "Content-Type": file ? "application/octet-stream" : "application/json" };
  token ??= invitation ?? localStorage.getItem(TOKEN);
  if (invitation && guestName()) headers["X-Guest-Name"] = encodeURIComponent(guestName());
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  const request = { method, headers, signal, body: file ?? JSON.stringify(body) };
  const wasOffline = !navigator.onLine && method !== "GET";
  const response = await fetch(search.size ? `${path}?${search}` : path, request).catch(() => {
    throw failure("unreachable", wasOffline ? OFFLINE : UNREACHABLE);
  });
  if (response.ok) return response;
  if (response.status === 401 && path !== WHO_AM_I && !invitation) signOut();
  const refusal = await response.json().catch(() => null);
  if (refusal?.error?.message) throw new ApiError(refusal, response.status);
  throw failure("bad_answer", `The server answered with status ${response.status}. Try again.`, response.status);
}

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) throw failure("stream_broken", "The connection broke before the answer was complete.");
    const blocks = (unread + value).split("\n\n");
    unread = blocks.pop();
    for (const block of blocks) {
      const name = /^event: ?(.*)/m.exec(block)?.[1];
      if (!name) continue;
      const data = JSON.parse(/^data: ?([^\n]*)/m.exec(block)[1]);
      if (name === "error") throw new ApiError(data);
      yield [name, data];
      if (name === "done") return;
    }
  }
}
