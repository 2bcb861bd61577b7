// Look-ups in the index that `word_index.py` made. Reading it would hold up typing on the page.

import { asOf } from "./dated.js";
import { onDemand } from "./loading.js";
import { wordsOf } from "./words.js";

const LONGEST_KEY = 6;
const MOST_WORDS = 64;
const SHORTEST_ROOT = 4;

let load = null;

addEventListener("message", async ({ data: { address, question }, ports: [port] }) => {
  const index = await (load ??= onDemand(address))();
  port.postMessage(index && lookUp(index, question));
});

/** The rows of what has just this name, and in the index's order those with most of its words. */
function lookUp(index, { text, game, kind, limit, day }) {
  index.stems ??= new Map(index.words);
  const words = wordsOf(text).slice(0, MOST_WORDS);
  const terms = words.map((word) => termOf(index, word)).filter(Boolean);
  const fits = (place) => {
    const [itsKind, itsGame] = index.entries[place];
    return (!kind || itsKind === kind) && (!game || itsGame === game);
  };
  const named = own(index.named, text.trim().toLowerCase().replaceAll("’", "'")) ?? [];
  const counts = new Map();
  for (const key of keysOf(terms))
    for (const place of own(index.holding, key) ?? [])
      if (fits(place) && !named.includes(place)) counts.set(place, (counts.get(place) ?? 0) + 1);
  const some = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, limit);
  const withAll = some.filter((place) => counts.get(place) >= terms.length);
  const most = withAll.length ? withAll : some;
  const row = (place) => asOf(index.entries[place].at(-1), day);
  return { named: named.filter(fits).map(row), others: most.sort((a, b) => a - b).map(row) };
}

/** Each term, and each run of terms, which may be a name or a piece of slang. */
function keysOf(terms) {
  const runs = (_, start) =>
    terms.slice(start, start + LONGEST_KEY).map((_, end, run) => run.slice(0, end + 1).join(""));
  return new Set(terms.flatMap(runs));
}

/** An unknown word is read as the commonest one that begins most like it. */
function termOf({ stems, words, holding }, word) {
  if (stems.has(word)) return stems.get(word);
  if (own(holding, word)) return word;
  for (let end = Math.min(word.length, 20); end >= Math.min(word.length, SHORTEST_ROOT); end--) {
    const start = word.slice(0, end);
    const found = words.find(([known]) => known.startsWith(start));
    if (found) return found[1];
  }
  return word;
}

function own(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
