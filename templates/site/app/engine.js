// The page's end of the engine. The root element's `data-engine` says how far that has got.

import { today } from "./dated.js";
import { contents } from "./pages.js";

const FAILED = "The rules engine could not be started. Check the connection, and try again.";

const root = document.documentElement;
const pending = new Map();
let worker = null;
let requests = 0;

export const hasEngine = Boolean(contents.engine);

export function isReady() {
  return root.dataset.engine === "ready";
}

/** Whether a request would be taken up at once. */
export function isFree() {
  return isReady() && !pending.size;
}

export function startEngine() {
  if (worker || !hasEngine) return;
  root.dataset.engine = "starting";
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = giveUp;
  worker.onmessage = ({ data: { state, id, reply } }) => {
    if (state === "failed") return giveUp();
    if (state) root.dataset.engine = state;
    pending.get(id)?.(reply);
    pending.delete(id);
  };
  const whole = (name) => new URL(name, location.href).href;
  const { runtime, bundles } = contents.engine;
  worker.postMessage({
    engine: { runtime: whole(runtime), bundles: bundles.map(whole), day: day() },
  });
}

/** What `judge.phone.requests` replies, which may be an `error`. */
export function call(job, values) {
  startEngine();
  return new Promise((resolve) => {
    pending.set(++requests, resolve);
    worker.postMessage({ id: requests, request: { job, day: day(), ...values } });
  });
}

/** Fill an element with the reply's HTML, or else with its error. */
export async function callInto(element, job, values) {
  if (!isReady()) say(element, "Starting the rules engine…", "evidence");
  const reply = await call(job, values);
  if (reply.error) say(element, reply.error);
  else element.innerHTML = reply.html;
  return reply;
}

export function say(element, textContent, className = "caution") {
  element.replaceChildren(Object.assign(document.createElement("p"), { textContent, className }));
}

/** The next request tries again. */
function giveUp() {
  worker?.terminate();
  worker = null;
  root.dataset.engine = "failed";
  for (const resolve of pending.values()) resolve({ error: FAILED, failed: true });
  pending.clear();
}

function day() {
  return [today(), contents.built].sort()[1];
}
