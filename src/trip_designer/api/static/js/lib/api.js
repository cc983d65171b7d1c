// The HTTP API: JSON calls, event streams and downloads, with the user's token when there is one.

const TOKEN = "trip-designer.token";
const WHO_AM_I = "/api/me";
const UNREACHABLE = "The server cannot be reached. Check that it is running, and try again.";

export const config = {};
let onSignedOut = () => {};

export class ApiError extends Error {
  constructor(body, status = 0) {
    super(body.error.message);
    Object.assign(this, { body, status, code: body.error.code });
  }
}

const failure = (code, message, status) => new ApiError({ error: { code, message } }, status);

export async function loadConfig() {
  if (!config.model) Object.assign(config, await api("GET", "/api/config"));
}

/** Null on a server with no login. */
export const currentUser = async () => (config.login_required ? api("GET", WHO_AM_I) : null);

export function whenSignedOut(listener) {
  onSignedOut = listener;
}

export async function signIn(token) {
  await send("GET", WHO_AM_I, { token });
  localStorage.setItem(TOKEN, token);
}

export function signOut() {
  localStorage.removeItem(TOKEN);
  onSignedOut();
}

export async function api(method, path, options) {
  const response = await send(method, path, options);
  return response.status === 204 ? null : response.json();
}

/**
 * Resolves once the server has accepted the request, to its events: `[name, data]`, the last being `done`.
 * Sent again with the same `key`, it takes effect once, and the events come again from the start.
 */
export async function stream(path, body, key) {
  return eventsOf(await send("POST", path, { body, key }));
}

/** Not `randomUUID`, which is missing on plain http away from localhost. */
export const idempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export async function download(path, query, filename) {
  const file = await (await send("GET", path, { query })).blob();
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: filename });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function send(method, path, { query = {}, body, file, key, token = localStorage.getItem(TOKEN) } = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const headers = { "Content-Type": file ? "application/octet-stream" : "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  const request = { method, headers, body: file ?? JSON.stringify(body) };
  const response = await fetch(search.size ? `${path}?${search}` : path, request).catch(() => {
    throw failure("unreachable", UNREACHABLE);
  });
  if (response.ok) return response;
  if (response.status === 401 && path !== WHO_AM_I) signOut();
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
