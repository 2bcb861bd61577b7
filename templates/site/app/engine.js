// The page's end of the two workers that run Python: the search, and the engine.
// The root element's `data-search` and `data-engine` say how far each has got.

import { today } from "./dated.js";
import { contents } from "./pages.js";

const root = document.documentElement;

export const hasEngine = Boolean(contents.engine);
/** Whether this is the saved copy, where Python should start in a moment. */
export const isSaved = Boolean(navigator.serviceWorker?.controller);

/** On a first visit Python waits until the site has been saved, so that nothing is fetched twice. */
export let stopWaiting = null;
const waiting = new Promise((resolve) => (stopWaiting = resolve));

/** It has an event for becoming "ready". */
class Python extends EventTarget {
  #worker = null;
  #pending = new Map();
  #requests = 0;
  #started = null;
  #settle = null;
  #lastReply = null;

  /** It starts once `earlier` has, and has replied to what it was asked meanwhile. */
  constructor(name, title, earlier = null) {
    super();
    Object.assign(this, { name, title, earlier });
  }

  get isReady() {
    return root.dataset[this.name] === "ready";
  }

  /** It resolves when the worker is ready or has failed. */
  start() {
    return (this.#started ??= new Promise(async (settle) => {
      this.#settle = settle;
      root.dataset[this.name] = "starting";
      if (!isSaved) await waiting;
      if (this.earlier) await this.earlier.start().then(() => this.earlier.#lastReply);
      this.#open();
    }));
  }

  /** What `judge.phone` replies, which may be an `error`. */
  call(job, values) {
    this.start();
    return (this.#lastReply = new Promise((resolve) => {
      const message = { id: ++this.#requests, request: { job, day: day(), ...values } };
      this.#pending.set(message.id, { message, resolve });
      this.#worker?.postMessage(message);
    }));
  }

  #open() {
    const options = { type: "module", name: this.name };
    const worker = (this.#worker = new Worker(new URL("worker.js", import.meta.url), options));
    worker.onerror = () => this.#giveUp();
    worker.onmessage = ({ data: { state, id, reply } }) => {
      if (state === "failed") return this.#giveUp();
      if (state) this.#settle((root.dataset[this.name] = state));
      if (state) this.dispatchEvent(new Event(state));
      this.#pending.get(id)?.resolve(reply);
      this.#pending.delete(id);
    };
    const whole = (name) => new URL(name, location.href).href;
    const { runtime, bundles } = contents.engine;
    worker.postMessage({
      site: { runtime: whole(runtime), bundles: bundles.map(whole), day: day() },
    });
    for (const { message } of this.#pending.values()) worker.postMessage(message);
  }

  /** The next request tries again. */
  #giveUp() {
    this.#worker?.terminate();
    this.#worker = this.#started = null;
    this.#settle((root.dataset[this.name] = "failed"));
    const error = `${this.title} could not be started. Check the connection, and try again.`;
    for (const { resolve } of this.#pending.values()) resolve({ error });
    this.#pending.clear();
  }
}

export const search = new Python("search", "The search");
export const engine = new Python("engine", "The rules engine", search);

/** Fill an element with the engine's HTML, or else with its error. */
export async function callInto(element, job, values) {
  if (!engine.isReady) say(element, "Starting the rules engine…", "evidence");
  const reply = await engine.call(job, values);
  if (reply.error) say(element, reply.error);
  else element.innerHTML = reply.html;
  return reply;
}

export function say(element, textContent, className = "caution") {
  element.replaceChildren(Object.assign(document.createElement("p"), { textContent, className }));
}

function day() {
  return [today(), contents.built].sort()[1];
}

// The shell runs this script before any other, so that Python starts while the page is drawn.
if (hasEngine && isSaved) search.start();
