// Shows the page that the address names. All HTML comes ready-made, from Python.

import { showChanges } from "./changes.js";
import { today } from "./dated.js";
import { showDeck } from "./deck.js";
import { engine, hasEngine, isSaved, search, stopWaiting } from "./engine.js";
import { showSearch, startFinder } from "./finder.js";
import { showUnsent } from "./floor-store.js";
import { showFloor } from "./floor.js";
import { showOfflineState, startOffline } from "./offline.js";
import { pageAt } from "./pages.js";
import { frameOf, showFrame, startReplays } from "./replay.js";
import { currentRoute } from "./route.js";
import { showTable } from "./table.js";
import { loadWordIndex } from "./word-index.js";

const main = document.querySelector("main");
const back = document.querySelector("#back");
const BROAD = ".columns, .halves, .grid, #front";
const MINUTE = 60_000;

/** How each entry of the history was left: its scroll, the link followed, and the state of each fold. */
const places = new Map();
let shown = { visit: null, day: null, depth: -1 };
let turn = 0;

async function show({ quietly = false } = {}) {
  const [mine, hash] = [++turn, location.hash];
  const route = currentRoute();
  const page = await pageAt(route.address).catch(() => null);
  if (mine !== turn || hash !== location.hash) return;

  places.set(shown.visit, {
    top: scrollY,
    link: document.activeElement.getAttribute("href"),
    folds: folds().map((fold) => [fold.open, frameOf(fold)]),
  });
  const isFirst = shown.visit === null;
  if (!history.state) history.replaceState({ visit: Math.random(), depth: shown.depth + 1 }, "");
  shown = { ...history.state, day: today() };

  if (page) main.innerHTML = page.html;
  else main.replaceChildren(document.querySelector("#unavailable").content.cloneNode(true));
  // As a :has() rule, this would restyle the whole page at every keystroke.
  main.classList.toggle(
    "broad",
    [...main.children].some((one) => one.matches(BROAD)),
  );
  surround(
    page ?? { title: "Not loaded", rules: document.querySelector("#rules").textContent },
    route,
  );
  showOfflineState();
  await showChanges(route);
  showUnsent();
  showFloor();
  showDeck();
  showTable(route);
  await showSearch(route);
  if (mine !== turn) return;

  const place = places.get(shown.visit);
  const target = markTarget(route.parameters.get("at"));
  if (place && engine.isReady) await unfold(place.folds);
  else if (place) unfold(place.folds);
  if (target && !place) target.scrollIntoView();
  else scrollTo(0, place?.top ?? 0);
  // A screen reader starts again from the new page, unless its user is still typing.
  if (!isFirst && !quietly && (route.address || document.activeElement.id !== "query")) {
    const followed = [...main.querySelectorAll("a")].find(
      (a) => a.getAttribute("href") === place?.link,
    );
    (followed ?? target ?? main).focus({ preventScroll: true });
  }
}

function folds() {
  return [...main.querySelectorAll("details")];
}

function unfold(states) {
  const unfolded = folds().map((fold, number) => {
    const [open, frame] = states[number] ?? [fold.open];
    fold.open = open;
    return open && fold.matches(".replay") && showFrame(fold, frame);
  });
  return Promise.all(unfolded);
}

function surround({ title, tab, rules }, route) {
  document.title = `${title} · Judge`;
  document.querySelector("#rules").textContent = rules;
  back.hidden = !route.address.includes("/") || shown.depth === 0;
  for (const link of document.querySelectorAll("[data-tab]")) {
    if (link.dataset.tab === tab) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

function markTarget(name) {
  const target = [...main.querySelectorAll("[data-at]")].find((one) => one.dataset.at === name);
  target?.setAttribute("aria-current", "location");
  target?.setAttribute("tabindex", "-1");
  return target;
}

async function share() {
  if (navigator.share)
    return navigator.share({ title: document.title, url: location.href }).catch(() => {});
  try {
    await navigator.clipboard.writeText(location.href);
    toast("Link copied");
  } catch {
    prompt("Copy this link:", location.href);
  }
}

function toast(words) {
  const element = document.querySelector("#toast");
  element.textContent = words;
  setTimeout(() => (element.textContent = ""), 2500);
}

/** A page left open overnight must not miss an effective date. */
function followCalendar() {
  if (shown.day && shown.day !== today()) show({ quietly: true });
}

main.addEventListener("click", ({ target }) => {
  const action = target.closest("[data-action]")?.dataset.action;
  if (action === "share") share();
  if (action === "reload") location.reload();
});
back.addEventListener("click", () => history.back());
document.querySelector("#skip").addEventListener("click", () => main.focus());
addEventListener("hashchange", () => show());
document.addEventListener("visibilitychange", followCalendar);
setInterval(followCalendar, MINUTE);
history.scrollRestoration = "manual";

startFinder(() => show({ quietly: true }));
startReplays(main);
addEventListener("storage", showUnsent);
if (!isSaved && currentRoute().parameters.has("q")) loadWordIndex();
// What was asked for gets the connection to itself, before the whole site is fetched.
show().finally(async () => {
  if (!isSaved) await loadWordIndex();
  if (hasEngine) engine.start();
  await startOffline();
  stopWaiting();
  if (!hasEngine) return;
  // A start that the connection cut short is made again, once all the files are here.
  await Promise.all([engine.start(), navigator.serviceWorker?.ready]);
  search.start();
  engine.start();
});
