// The search box and its results. The query and its filters live in the address.

import { pickCard } from "./picker.js";
import { anticipate, showResults } from "./results.js";
import { currentRoute } from "./route.js";

const FIRST_HITS = 10;
const MORE_HITS = 30;
const PAUSE = 400;

const form = document.querySelector("#finder");
const box = document.querySelector("#query");
const tab = document.querySelector("[data-tab=search]");
const byId = (id) => document.getElementById(id);

let limit = FIRST_HITS;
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
      return update({ now: false });
    }
    const method = currentRoute().address ? "pushState" : "replaceState";
    history[method](null, "", `#/?${new URLSearchParams({ q: box.value })}`);
    showPage();
  };
  addEventListener("scroll", () => (isScrolled = scrollY > 0), { passive: true });
  box.addEventListener("beforeinput", ({ inputType, data }) => {
    if (inputType !== "insertText" || !byId("found")) return;
    const text = box.value.slice(0, box.selectionStart) + data + box.value.slice(box.selectionEnd);
    anticipate(question(text, FIRST_HITS));
  });
  box.addEventListener("input", typed);
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    box.value = "";
    box.focus();
    typed();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (byId("found")) await update();
    // On a phone, this puts the keyboard away.
    (rows()[0] ?? byId("page")).focus({ preventScroll: true });
  });
  tab.addEventListener("click", () => (byId("found") || tab.hash === "#/") && box.focus());
  byId("page").addEventListener("click", async ({ target }) => {
    const action = target.closest("[data-action]")?.dataset.action;
    if (action === "more") showMore();
    if (action !== "pick") return;
    const card = await pickCard(byId("game").value || null);
    if (card) box.value = [box.value.trim(), card].filter(Boolean).join(" and ");
    update();
  });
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
  choose(byId("game"), parameters.get("game"));
  choose(byId("kind"), parameters.get("kind"));
  document.querySelector(".filters").addEventListener("change", () => update());
  await update({ now: document.activeElement !== box });
}

async function showMore() {
  const known = byId("hits").children.length;
  limit += MORE_HITS;
  await update();
  byId("hits")?.children[known]?.querySelector("a").focus({ preventScroll: true });
}

function rows() {
  return [...document.querySelectorAll("#found .row > a")].filter((a) => !a.closest("[hidden]"));
}

/** Search for what the box and the filters hold, and note it in the address. */
function update({ now = true } = {}) {
  const asked = { q: box.value, game: byId("game").value, kind: byId("kind").value };
  const isAsked = Boolean(asked.q.trim());
  const kept = Object.entries({ ...asked, limit: limit > FIRST_HITS && limit }).filter(
    ([, one]) => one,
  );
  unnoted = kept.length ? `#/?${new URLSearchParams(kept)}` : "#/";
  // The Search tab leads back to the last search.
  tab.href = unnoted;
  clearTimeout(pause);
  pause = setTimeout(noteAddress, PAUSE);
  for (const select of document.querySelectorAll(".filters select"))
    select.classList.toggle("set", select.value);
  byId("front").toggleAttribute("hidden", isAsked);
  byId("found").toggleAttribute("hidden", !isAsked);

  return showResults(question(asked.q, limit), { now });
}

function question(text, limit) {
  return { text, game: byId("game").value || null, kind: byId("kind").value || null, limit };
}

/** Changing the address costs more than a search, so it waits for a pause or for a tap. */
function noteAddress() {
  if (unnoted && unnoted !== location.hash && byId("found"))
    history.replaceState(history.state, "", unnoted);
  unnoted = null;
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const stops = [box, ...rows()];
  const place = stops.indexOf(event.target);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "/" && !event.target.matches("input, textarea")) {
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
