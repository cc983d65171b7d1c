// Copies of the server's answers, for reading with no network. Browsers offer the store only on https and localhost.

const STORE = "trip-designer.copies";

/** A full disk or a private window costs the copy, and nothing else. */
const inStore = async (use) =>
  globalThis.caches
    ?.open(STORE)
    .then(use)
    .catch(() => {});

export const keepCopy = (key, body) => inStore((store) => store.put(key, Response.json({ body, at: Date.now() })));
const dropCopy = (key) => inStore((store) => store.delete(key));
export const dropAllCopies = async () => globalThis.caches?.delete(STORE);

/** `{ body, at }`, where `at` is the moment when it was kept. */
export const findCopy = (key) => inStore(async (store) => (await store.match(key))?.json());

export async function findCopies(pattern) {
  const keys = (await inStore((store) => store.keys())) ?? [];
  return Promise.all(keys.filter(({ url }) => pattern.test(url)).map(findCopy));
}

/** Those of an address and all below it, or those of an invitation. */
export async function dropCopies(part) {
  const keys = (await inStore((store) => store.keys())) ?? [];
  await Promise.all(keys.filter(({ url }) => /^($|[/?])/.test(url.split(part)[1])).map(dropCopy));
}
