// The one copy of Python's memory and files that a site keeps. Without it, starting is slower.

// One host may carry several sites. This script is two folders below its own.
const SITE = new URL("../..", import.meta.url).pathname;
const FILES = `${SITE} files`;
const STORE = "memory";

/** The `memory`, and the `files` as pairs of a path and its contents. */
export async function keptMemory(version) {
  const get = (key) => inStore("readonly", (store) => store.get(key));
  const [one, other] = await Promise.all([get(SITE), get(FILES)]);
  return one?.version === version && other?.version === version ? { ...one, ...other } : null;
}

/** They are two records, since Chromium may refuse one of over 127 MiB. */
export function keepMemory(version, memory, files) {
  return inStore("readwrite", (store) => {
    store.put({ version, memory }, SITE);
    return store.put({ version, files }, FILES);
  });
}

function inStore(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("judge");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = act(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => null);
}
