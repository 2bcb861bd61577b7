// The search box and its results. The query and its filters live in the address.

import { today } from "./dated.js";
import { showResults } from "./results.js";
import { currentRoute } from "./route.js";
import { ask, prepare } from "./searcher.js";

const FIRST_HITS = 10;
const MORE_HITS = 30;
const PAUSE = 400;
const REMEMBERED = `judge game ${location.pathname.replace(/index\.html$/, "")}`;

const form = document.querySelector("#finder");
const box = document.querySelector("#query");
const byId = (id) => document.getElementById(id);

let limit = FIRST_HITS;
let answered = Promise.resolve();
let latest = 0;
let unnoted = null;
let pause = 0;
// Reading the scroll position at a keystroke would lay the page out once more.
let isScrolled = false;

/** `showPage` shows whatever the address now names. */
export function startFinder(showPage) {
  const typed = () => {
    limit = FIRST_HITS;
    if (byId("found") && !currentRoute().address) {
      if (isScrolled) scrollTo(0, 0);
      return update();
    }
    const method = currentRoute().address ? "pushState" : "replaceState";
    history[method](null, "", `#/?${new URLSearchParams({ q: box.value })}`);
    showPage();
  };
  addEventListener("scroll", () => (isScrolled = scrollY > 0), { passive: true });
  box.addEventListener("input", typed);
  box.addEventListener("focus", prepare, { once: true });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    box.value = "";
    box.focus();
    typed();
  });
  // On a phone, this puts the keyboard away.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answered.then(() => byId("hits")?.querySelector("a")?.focus({ preventScroll: true }));
  });
  document.querySelector("[data-tab=search]").addEventListener("click", () => box.focus());
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", noteAddress, true);
  addEventListener("popstate", () => (unnoted = null));
  // On a slow connection, typing can begin before this script arrives.
  if (box.value && document.activeElement === box) typed();
}

/** Bring the search page, if that is what is shown, into line with its address. */
export async function showSearch({ address, parameters }) {
  const query = address ? "" : (parameters.get("q") ?? "");
  if (box.value !== query) box.value = query;
  if (!byId("found")) return;
  limit = Math.max(Number(parameters.get("limit")) || 0, FIRST_HITS);
  choose(byId("game"), parameters.get("game") ?? remembered());
  choose(byId("kind"), parameters.get("kind"));
  byId("game").addEventListener("change", ({ target }) => remember(target.value));
  document.querySelector(".filters").addEventListener("change", update);
  byId("more").addEventListener("click", async () => {
    const known = byId("hits").children.length;
    limit += MORE_HITS;
    await update();
    byId("hits")?.children[known]?.querySelector("a").focus({ preventScroll: true });
  });
  prepare();
  await update();
}

/** Search for what the box and the filters hold, and note it in the address. */
function update() {
  const asked = { q: box.value, game: byId("game").value, kind: byId("kind").value };
  const isAsked = Boolean(asked.q.trim());
  const kept = Object.entries({ ...asked, limit: limit > FIRST_HITS && limit }).filter(
    ([, one]) => one,
  );
  unnoted = isAsked ? `#/?${new URLSearchParams(kept)}` : "#/";
  clearTimeout(pause);
  pause = setTimeout(noteAddress, PAUSE);
  for (const select of document.querySelectorAll(".filters select"))
    select.classList.toggle("set", select.value);
  byId("front").toggleAttribute("hidden", isAsked);
  byId("found").toggleAttribute("hidden", !isAsked);

  // One search runs at a time, and a keystroke that another has overtaken is never searched for.
  const mine = ++latest;
  const question = {
    text: asked.q,
    game: asked.game || null,
    kind: asked.kind || null,
    limit,
    day: today(),
  };
  answered = answered.then(async () => {
    if (mine !== latest || !isAsked) return;
    const found = await ask(question);
    if (byId("found")) showResults(found, question);
  });
  return answered;
}

/** Changing the address costs more than a search, so it waits for a pause or for a tap. */
function noteAddress() {
  if (unnoted && unnoted !== location.hash) history.replaceState(history.state, "", unnoted);
  unnoted = null;
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const stops = [box, ...document.querySelectorAll("#found:not([hidden]) .row > a")];
  const place = stops.indexOf(event.target);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "/" && event.target !== box) {
    event.preventDefault();
    box.focus();
    box.select();
  } else if (step && place >= 0 && stops[place + step]) {
    event.preventDefault();
    stops[place + step].focus();
  }
}

function choose(select, value) {
  select.value = value ?? "";
  if (select.selectedIndex < 0) select.value = "";
}

// A judge works one game all day. Storage may be switched off, and then the choice is forgotten.
function remembered() {
  try {
    return localStorage.getItem(REMEMBERED);
  } catch {
    return null;
  }
}

function remember(game) {
  try {
    localStorage.setItem(REMEMBERED, game);
  } catch {}
}
