// Saving the site for offline use, and offering updates. `service-worker.js` does the saving.

/** What the foot of each page says, and what the page about the site says. */
const STATES = {
  insecure: [
    "Not available offline",
    "This copy needs a connection. Browsers save a site for offline use only if it comes over HTTPS, and not in some private windows.",
  ],
  saving: [
    "Saving for offline use…",
    "The whole site is being saved on this device. Stay connected until that is done.",
  ],
  failed: [
    "Not saved for offline use",
    "The site could not be saved, perhaps because the connection broke or the device is full. It will be tried again.",
  ],
  saved: [
    "Saved for offline use",
    "The whole site is on this device, search included. It needs no signal.",
  ],
  updating: [
    "Saved, and fetching an update…",
    "A newer version is being fetched. This one stays until all of it has arrived.",
  ],
  waiting: [
    "Saved, with an update ready",
    "A newer version has arrived whole. Tap Update to switch to it.",
  ],
};
const HOUR = 3_600_000;
const FIRST_RETRY = 5000;

const root = document.documentElement;
const workers = navigator.serviceWorker;
const isFirstSave = !workers?.controller;
let registration = null;
let hasFailed = false;
let patience = FIRST_RETRY;
let retry = 0;
let news = "";
let invitation = null;

/** It resolves when the first try at saving the site is over. */
export async function startOffline() {
  document.addEventListener("click", ({ target }) => {
    const action = target.closest("[data-action]")?.dataset.action;
    if (action === "check") check({ aloud: true });
    if (action === "install") invitation?.prompt();
    if (action === "update") registration.waiting?.postMessage("take over");
  });
  if (!workers) return;

  // Every open tab follows an update, since the files of its own version are then gone.
  let isControlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  new MutationObserver(showOfflineState).observe(root, { attributeFilter: ["data-engine"] });
  addEventListener("online", () => check());
  setInterval(check, HOUR);
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  await check();
  const first = !registration?.active && registration?.installing;
  while (first && first.state !== "activated" && first.state !== "redundant")
    await new Promise((resume) => first.addEventListener("statechange", resume, { once: true }));
}

addEventListener("beforeinstallprompt", (event) => {
  invitation = event;
  showOfflineState();
});

async function check({ aloud = false } = {}) {
  clearTimeout(retry);
  [hasFailed, news, retry] = [false, "", 0];
  try {
    // What is already saved must be known even with no signal.
    watch(await workers.getRegistration());
    if (registration?.active) await registration.update();
    else watch(await workers.register("service-worker.js", { updateViaCache: "none" }));
    if (aloud && state() === "saved") news = "This is the newest version.";
  } catch {
    hasFailed = true;
    if (aloud) news = "The site's host cannot be reached.";
  }
  showOfflineState();
}

function watch(found) {
  // A site further up the same host has a registration that covers this one too.
  if (found?.scope !== new URL(".", location.href).href) return;
  registration = found;
  registration.onupdatefound = () => watch(found);
  for (const worker of [found.installing, found.waiting, found.active].filter(Boolean)) {
    worker.onstatechange = () => {
      if (worker.state === "redundant" && !found.waiting) {
        hasFailed = true;
        news = found.active ? "An update did not arrive whole, so this version stays." : "";
      }
      showOfflineState();
    };
  }
  showOfflineState();
}

function state() {
  if (!workers) return "insecure";
  if (!registration?.active) return hasFailed ? "failed" : "saving";
  // Once a judge has been told that it is saved, the next start must be a quick one.
  if (isFirstSave && root.dataset.engine === "starting") return "saving";
  return registration.waiting ? "waiting" : registration.installing ? "updating" : "saved";
}

export function showOfflineState() {
  const now = state();
  const link = document.querySelector("#offline");
  link.textContent = STATES[now][0];
  link.dataset.state = now;
  document.querySelector("#offer").hidden = now !== "waiting";
  document.querySelector("#unsaved").hidden = now !== "failed";
  if (now === "failed" && !retry) retry = setTimeout(check, (patience *= 2) / 2);

  const detail = document.querySelector("#offline-detail");
  if (detail) {
    detail.textContent = `${STATES[now][1]} ${news}`;
    document.querySelector("[data-action=install]").hidden = !invitation;
    document.querySelector("main [data-action=check]").hidden = !workers;
  }
}
