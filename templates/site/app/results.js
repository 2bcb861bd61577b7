// Filling the search page: the quick search if need be, the full one, and then the played answer.

import { today } from "./dated.js";
import { call, hasEngine, isFree } from "./engine.js";
import { floorText } from "./floor-store.js";
import { quickRows } from "./quick.js";

// On a device where the full search is painted within `BUDGET`, it runs at every keystroke, and
// `PATIENCE` is for the odd slow one. On any other, the quick search does, until typing pauses.
const BUDGET = 35;
const PATIENCE = 100;
const SEARCH_PAUSE = 250;
// Playing takes the engine from the next keystroke's search, so it waits for a longer pause.
const PLAY_PAUSE = 600;
const SHORTEST_QUESTION = 3;
const KEPT = 40;

const byId = (id) => document.getElementById(id);
const after = (time) => time && new Promise((resume) => setTimeout(resume, time));
const replies = new Map();
let working = Promise.resolve();
let latest = 0;
// How long the last few full searches took to be painted.
let usual = 2 * BUDGET;

/** It resolves when there is something to read. With `now`, nothing waits for a pause. */
export function showResults(question, { now }) {
  const mine = ++latest;
  const isWanted = () => mine === latest && byId("found");
  if (byId("answer").dataset.query !== question.text) fill("answer", "", null);
  if (!question.text.trim()) return;
  if (!hasEngine) return showQuick(question, isWanted);

  const values = { ...question, floor: floorText() };
  const isSoon = replies.has(keyOf("search", values)) || (isFree() && (now || usual < BUDGET));
  let isFound = false;
  const quick = async () => {
    await after(isSoon && PATIENCE);
    await showQuick(question, () => isWanted() && !isFound);
  };
  const full = async () => {
    if (!isSoon) await shown.then(() => after(now ? 1 : SEARCH_PAUSE));
    const start = isFree() && !replies.has(keyOf("search", values)) && performance.now();
    const found = await inTurn(isWanted, "search", values);
    if (!found || !isWanted()) return;
    if (found.error) return shown.then(() => isWanted() && say(found.error));
    isFound = true;
    fill("results", found.html, question.text);
    byId("provisional").hidden = true;
    if (start) requestAnimationFrame(() => setTimeout(noteTime, 0, start));
    const play = () => showAnswer(question, found, isWanted);
    // An answer that is known goes in at once, so that going back finds the page as it was left.
    if (replies.has(keyOf("ask", { text: question.text, game: question.game }))) return play();
    setTimeout(play, now ? 0 : PLAY_PAUSE);
  };
  const shown = quick();
  return Promise.race([full(), shown]);
}

function noteTime(start) {
  usual += (performance.now() - start - usual) / 4;
}

async function showAnswer({ text, game, kind }, found, isWanted) {
  if (kind) return isWanted() && fill("answer", "", null);
  if (!isWanted() || byId("answer").dataset.query === text) return;
  const answer = await inTurn(isWanted, "ask", { text, game });
  if (!answer || !isWanted()) return;
  // That the question could not be played is no news above a hit that answers it.
  const isQuestion = answer.cards?.length || text.trim().split(/\s+/).length >= SHORTEST_QUESTION;
  const isNews = !answer.error && (answer.isTold || (isQuestion && !found.covered));
  fill("answer", isNews ? answer.html : "", text);
}

/** One request runs at a time, and one that a keystroke has overtaken is never made. */
function inTurn(isWanted, job, values) {
  const key = keyOf(job, values);
  if (replies.has(key)) return Promise.resolve(replies.get(key));
  return (working = working.then(async () => {
    if (!isWanted()) return null;
    const reply = await call(job, values);
    if (!reply.error) replies.set(key, reply);
    if (replies.size > KEPT) replies.delete(replies.keys().next().value);
    return reply;
  }));
}

function keyOf(job, values) {
  return JSON.stringify([job, values, today()]);
}

async function showQuick(question, isWanted) {
  const rows = isWanted() && (await quickRows(question));
  if (!isWanted()) return;
  fill("results", "", null);
  const section = byId("provisional");
  showRows(section.querySelector("ul"), rows);
  section.dataset.query = question.text;
  section.hidden = false;
  say(byId("awaited").dataset[rows.length ? "some" : "none"]);
}

/** Most of a keystroke's rows are those of the last, and need not be laid out again. */
function showRows(list, rows) {
  const kept = new Map([...list.children].map((row) => [row.source, row]));
  for (const [source, row] of kept) if (!rows.includes(source)) row.remove();
  rows.forEach((source, place) => {
    const row = kept.get(source) ?? Object.assign(parsed(source), { source });
    if (list.children[place] !== row) list.insertBefore(row, list.children[place]);
  });
}

function parsed(innerHTML) {
  return Object.assign(document.createElement("ul"), { innerHTML }).firstElementChild;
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
