// The page's end of the search, which runs in a worker so that typing never waits for it.

import { contents } from "./pages.js";

let worker = null;
let settle = () => {};

/** Start fetching the index, if that is not yet done. */
export function prepare() {
  if (!worker) {
    worker = new Worker(new URL("search/worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => settle(data);
    worker.onerror = () => {
      worker = null;
      settle({ failed: true });
    };
  }
  worker.postMessage({ files: contents.search.map((file) => new URL(file, location.href).href) });
}

/** Ask one question at a time. */
export function ask(question) {
  return new Promise((resolve) => {
    settle = resolve;
    prepare();
    worker.postMessage({ question });
  });
}
