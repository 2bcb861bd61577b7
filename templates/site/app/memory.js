// The copies of Python's memory and files that a site keeps. Without them, starting is slower.

// One host may carry several sites. This script is two folders below its own.
const SITE = new URL("../..", import.meta.url).pathname;
const STORE = "memory";

export async function kept(name, version) {
  const record = await inStore("readonly", (store) => store.get(`${SITE} ${name}`));
  if (record?.version !== version) return null;
  const { contents } = record;
  return { ...record, contents: contents instanceof Blob ? contents : new Blob([contents]) };
}

/** It takes the place of any other version. In a private window, WebKit will keep no blob. */
export async function keep(name, version, record) {
  const put = (contents) =>
    inStore("readwrite", (store) => store.put({ ...record, version, contents }, `${SITE} ${name}`));
  return (await put(record.contents)) ?? put(await record.contents.arrayBuffer());
}

/** A snapshot is a header and then the memory, whose end is unused. A blob is quickest to read. */
export function memoryOf(python) {
  const snapshot = python.makeMemorySnapshot();
  const size = python._module.HEAP8.length;
  const start = snapshot.length - size;
  const end = snapshot.findLastIndex(Boolean) + 1;
  return {
    header: snapshot.slice(0, start),
    size,
    contents: new Blob([snapshot.subarray(start, end)]),
  };
}

/** Piece by piece, since new memory for a whole second copy would take as long again. */
export async function readInto(target, blob) {
  const reader = blob.stream().getReader();
  for (let place = 0; place < blob.size;) {
    const { value } = await reader.read();
    target.set(value, place);
    place += value.length;
  }
}

/** Each path has the size of its part of the contents. A folder has none, and comes first. */
export function filesOf({ FS }, root) {
  const found = [];
  const add = (path) => {
    const isFolder = FS.isDir(FS.stat(path).mode);
    found.push([path, isFolder ? null : FS.readFile(path)]);
    for (const name of isFolder ? FS.readdir(path) : [])
      if (name !== "." && name !== "..") add(`${path}/${name}`);
  };
  add(root);
  return {
    sizes: found.map(([path, content]) => [path, content?.length]),
    contents: new Blob(found.map(([, content]) => content ?? "")),
  };
}

export function writeFiles({ FS }, sizes, contents) {
  let place = 0;
  for (const [path, size] of sizes) {
    if (size === undefined) FS.mkdir(path);
    else FS.writeFile(path, new Uint8Array(contents, place, size), { canOwn: true });
    place += size ?? 0;
  }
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
