// The page's end of the word index, which serves for as long as Python cannot search.

import { today } from "./dated.js";
import { contents } from "./pages.js";

let worker = null;
let failure = null;

/** The rows that are `named` and the `others`. It gives null if the index cannot be fetched. */
export function lookUp(question) {
  if (!worker) {
    worker = new Worker(new URL("word-worker.js", import.meta.url), { type: "module" });
    failure = new Promise((resolve) => (worker.onerror = () => resolve((worker = null))));
  }
  const { port1, port2 } = new MessageChannel();
  const address = new URL(contents.words, location.href).href;
  worker.postMessage({ address, question: { ...question, day: today() } }, [port2]);
  const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  return Promise.race([reply, failure]).finally(() => port1.close());
}

export function loadWordIndex() {
  return lookUp({ text: "" });
}
