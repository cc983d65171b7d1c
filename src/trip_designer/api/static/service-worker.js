// Keeps the app's own files, so that it starts with no network. Trips are kept by `js/lib/copies.js`; tiles never are.
// The server puts `VERSION` and `FILES` above this line, so an upgrade changes this script and the browser installs it.

const PREFIX = "trip-designer.app.";
const CACHE = PREFIX + VERSION;
const PAGE = /^\/(plan|(chat|trips|shared|invited)\/[^/]+)?$/;
const PATIENCE_MILLISECONDS = 4_000;

/** The tabs whose page came from the cache. Their scripts do too, so that no tab mixes two versions. */
const offlineTabs = new Set();

addEventListener("install", (event) => {
  const fresh = FILES.map((path) => new Request(path, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(fresh))
      .then(() => skipWaiting()),
  );
});

addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin) return;
  if (event.request.mode === "navigate" && PAGE.test(pathname)) event.respondWith(page(event));
  else if (FILES.includes(decodeURI(pathname))) event.respondWith(file(event));
});

const kept = (request) => caches.match(request, { cacheName: CACHE });

async function page({ request, resultingClientId }) {
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fetch(request).catch(() => null), tooSlow]);
  if (response && response.status < 500) return response;
  offlineTabs.add(resultingClientId);
  return (await kept("/")) ?? fetch(request);
}

async function file({ request, clientId }) {
  const copy = offlineTabs.has(clientId) && (await kept(request));
  return copy || fetch(request).catch(() => kept(request));
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
