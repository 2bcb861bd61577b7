// Filling the search page: the hits, the phone's own rulings, and then the played answer.
// Until Python can search, the word index stands in.

import { today } from "./dated.js";
import { engine, hasEngine, isSaved, search } from "./engine.js";
import { floorText } from "./floor-store.js";
import { loadWordIndex, lookUp } from "./word-index.js";

// From the opening of the saved copy. If Python takes longer, the word index is shown meanwhile.
const PATIENCE = isSaved ? 1100 : 0;
// While typing goes on, new marks and the rows that are out of view wait for a pause.
const ROWS_PAUSE = 300;
// In pixels: the height of a row, and of the bars above and below the rows.
const [USUAL_ROW, BARS] = [130, 180];
// Half a question has another answer than the whole.
const PLAY_PAUSE = 600;
const SHORTEST_QUESTION = 3;
const KEPT = 40;

const byId = (id) => document.getElementById(id);
const until = (time) =>
  performance.now() < time && new Promise((resume) => setTimeout(resume, time - performance.now()));
const replies = new Map();
const turns = new Map();
let latest = 0;
let isSearching = false;

/** It resolves when there is something to read. With `now`, nothing waits for a pause. */
export function showResults(question, { now }) {
  const mine = ++latest;
  const isWanted = () => mine === latest && byId("found");
  if (byId("answer").dataset.query !== question.text) fill("answer", "", null);
  if (!question.text.trim()) return;
  if (!hasEngine) return showLookUp(question, isWanted);

  const standIn = async () => {
    await until(PATIENCE / 2);
    if (!search.isReady) loadWordIndex();
    await until(PATIENCE);
    await showLookUp(question, () => isWanted() && !isSearching);
  };
  const find = async () => {
    const found = await searched(question, isWanted);
    if (found) isSearching = !found.error;
    if (!found || !isWanted()) return;
    if (found.error) {
      if (!search.isReady) search.addEventListener("ready", find, { once: true });
      return standIn().then(() => isWanted() && say(found.error));
    }
    showHits(question, now ? found : whileTyping(found));
    if (!now) setTimeout(() => isWanted() && showHits(question, found), ROWS_PAUSE);
    const play = () => showAnswer(question, found, isWanted);
    // An answer that is known goes in at once, so that going back finds the page as it was left.
    if (replies.has(keyOf("ask", { text: question.text, game: question.game }))) return play();
    setTimeout(play, now ? 0 : PLAY_PAUSE);
  };
  const finding = find();
  showRecorded(question, isWanted);
  return isSearching ? finding : Promise.race([finding, standIn()]);
}

/** Search for what the box is about to hold, while the browser is still putting it there. */
export function anticipate(question) {
  const next = latest + 1;
  if (isSearching) searched(question, () => latest <= next);
}

/** A space after a word finds nothing new, unless that is an operator, which is in capitals. */
function searched({ text, ...rest }, isWanted) {
  return inTurn(search, isWanted, "search", { text: text.replace(/([a-z]) $/, "$1"), ...rest });
}

/** The hits that are in view. One that is already shown stays as it is marked. */
function whileTyping(found) {
  const unmarked = (source) => source.replace(/<\/?mark>/g, "");
  const shown = new Map([...byId("hits").children].map(({ source }) => [unmarked(source), source]));
  const inView = found.hits.slice(
    0,
    Math.max(Math.ceil((visualViewport.height - BARS) / USUAL_ROW), 1),
  );
  return { ...found, hits: inView.map((one) => shown.get(unmarked(one)) ?? one), sources: [] };
}

function showHits({ text, limit }, { remarks, hits, sources }) {
  if (byId("remarks").source !== remarks)
    Object.assign(byId("remarks"), { source: remarks, innerHTML: remarks });
  showRows("hits", hits);
  showRows("sources", sources);
  byId("more").toggleAttribute("hidden", hits.length < limit);
  reveal("results", text);
}

async function showLookUp(question, isWanted) {
  const found = isWanted() && (await lookUp(question));
  if (!isWanted()) return;
  const { named = [], others = [] } = found ?? {};
  showRows("named", named);
  showRows("others", others);
  say(
    byId("awaited").dataset[!found ? "lacking" : named.length || others.length ? "some" : "none"],
  );
  reveal("provisional", question.text);
}

async function showRecorded({ text, game, kind }, isWanted) {
  const floor = (kind ?? "ruling") === "ruling" && floorText();
  const found = floor && (await inTurn(engine, isWanted, "recorded", { floor, text, game }));
  if (isWanted()) showRows("own", found?.rows ?? []);
}

async function showAnswer({ text, game, kind }, found, isWanted) {
  if (kind) return isWanted() && fill("answer", "", null);
  if (!isWanted() || byId("answer").dataset.query === text) return;
  const answer = await inTurn(engine, isWanted, "ask", { text, game });
  if (!answer || !isWanted()) return;
  // That the question could not be played is no news above a hit that answers it.
  const isQuestion = answer.cards?.length || text.trim().split(/\s+/).length >= SHORTEST_QUESTION;
  const isNews = !answer.error && (answer.isTold || (isQuestion && !found.covered));
  fill("answer", isNews ? answer.html : "", text);
  // The phone's own rulings give way to an answer, but not to a list of situations.
  byId("answer")[byId("answer").querySelector(".asked") ? "after" : "before"](byId("own"));
}

/** A worker gets one request at a time, and never one that a keystroke has overtaken. */
function inTurn(python, isWanted, job, values) {
  const key = keyOf(job, values);
  if (replies.has(key)) return Promise.resolve(replies.get(key));
  const ask = async () => {
    if (!isWanted()) return null;
    if (replies.has(key)) return replies.get(key);
    const reply = await python.call(job, values);
    if (!reply.error) replies.set(key, reply);
    if (replies.size > KEPT) replies.delete(replies.keys().next().value);
    return reply;
  };
  turns.set(python, Promise.resolve(turns.get(python)).then(ask));
  return turns.get(python);
}

function keyOf(job, values) {
  return JSON.stringify([job, values, today()]);
}

/** Most of a keystroke's rows are those of the last, and need not be laid out again. */
function showRows(id, rows) {
  const list = byId(id);
  const kept = new Map([...list.children].map((row) => [row.source, row]));
  for (const [source, row] of kept) if (!rows.includes(source)) row.remove();
  rows.forEach((source, place) => {
    const row = kept.get(source) ?? Object.assign(parsed(source), { source });
    if (list.children[place] !== row) list.insertBefore(row, list.children[place]);
  });
  list.closest(".listing")?.toggleAttribute("hidden", !rows.length);
}

function parsed(innerHTML) {
  return Object.assign(document.createElement("ul"), { innerHTML }).firstElementChild;
}

/** The search's hits and the word index's rows are never shown together. */
function reveal(id, query) {
  for (const one of ["results", "provisional"]) byId(one).toggleAttribute("hidden", one !== id);
  byId(id).dataset.query = query;
}

function say(words) {
  if (byId("awaited").textContent !== words) byId("awaited").textContent = words;
}

function fill(id, html, query) {
  const element = byId(id);
  if (html || element.firstChild) element.innerHTML = html;
  if (query === null) delete element.dataset.query;
  else element.dataset.query = query;
}
