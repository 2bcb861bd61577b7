// The quick search. It adds up the weights that `quick.py` prepared, and Python wrote its rows.

import { asOf, today } from "./dated.js";
import { fetchJson } from "./loading.js";
import { contents } from "./pages.js";

const LONGEST_KEY = 6;
const MOST_WORDS = 64;
const SHORTEST_ROOT = 4;

let loading = null;

/** Null if it cannot be had. The next call tries again. */
export function loadQuickSearch() {
  loading ??= fetchJson(contents.quick).then(
    (index) => ({ ...index, stems: new Map(index.words) }),
    () => (loading = null),
  );
  return loading;
}

/** The HTML of the best rows. */
export async function quickRows({ text, game, kind, limit }) {
  const index = await loadQuickSearch();
  if (!index) return [];
  const words = wordsOf(text).slice(0, MOST_WORDS);
  const terms = words.map((word) => termOf(index, word)).filter(Boolean);
  const scores = scored(index, keysOf(terms));
  const named = own(index.named, words.join(" ")) ?? own(index.named, terms.join("")) ?? [];
  const best = [];
  index.entries.forEach(([itsKind, itsGame, prior], place) => {
    if ((kind && itsKind !== kind) || (game && itsGame !== game)) return;
    const score = named.includes(place) ? 1000 - named.indexOf(place) : scores[place] * prior;
    if (score <= (best[limit - 1]?.score ?? 0)) return;
    best.splice(best.findLastIndex((one) => one.score >= score) + 1, 0, { place, score });
    best.length = Math.min(best.length, limit);
  });
  const day = today();
  return best.map(({ place }) => asOf(index.entries[place].at(-1), day));
}

/** The cards with a word that begins as each of those typed does. First, names that begin so. */
export async function cardsCalled(text, game) {
  const index = await loadQuickSearch();
  if (!index) return [];
  index.spoken ??= index.cards.map(([, , shown]) => ` ${wordsOf(shown).join(" ")}`);
  const typed = wordsOf(text).map((word) => ` ${word}`);
  const found = [[], []];
  index.cards.forEach(([itsGame, name, shown], place) => {
    const spoken = index.spoken[place];
    if ((!game || itsGame === game) && typed.every((word) => spoken.includes(word)))
      found[spoken.startsWith(typed.join("")) ? 0 : 1].push({ name, shown });
  });
  return found.flat();
}

function wordsOf(text) {
  const plain = text.toLowerCase().normalize("NFKD");
  const bare = plain.replace(/['’]s\b|['’\u0300-\u036f]/g, "");
  return bare.match(/\d+(?:\.(?:\d+|[a-z]\b))+|[\p{L}\d]+/gu) ?? [];
}

/** Each term, and each run of terms, which may be a name or a piece of slang. */
function keysOf(terms) {
  const runs = (_, start) =>
    terms.slice(start, start + LONGEST_KEY).map((_, end, run) => run.slice(0, end + 1).join(""));
  return new Set(terms.flatMap(runs));
}

/** An unknown word is read as the commonest one that begins most like it. */
function termOf({ stems, words, senses, terms }, word) {
  if (stems.has(word)) return stems.get(word);
  if (own(senses, word) || own(terms, word)) return word;
  for (let end = Math.min(word.length, 20); end >= Math.min(word.length, SHORTEST_ROOT); end--) {
    const start = word.slice(0, end);
    const found = words.find(([known]) => known.startsWith(start));
    if (found) return found[1];
  }
  return word;
}

/** For each key, an entry earns what the best of its senses gives. */
function scored({ entries, levels, senses, terms }, keys) {
  const scores = new Float32Array(entries.length);
  for (const key of keys) {
    const its = Object.entries({ ...own(senses, key), [key]: 1 }).filter(([it]) => own(terms, it));
    const earned = its.length && new Float32Array(entries.length);
    for (const [term, worth] of its) {
      const held = terms[term];
      for (let next = 1, place = 0; next < held.length; next++) {
        place += Math.floor(held[next] / levels);
        const more = (worth * held[0] * (held[next] % levels)) / levels - earned[place];
        if (more <= 0) continue;
        earned[place] += more;
        scores[place] += more;
      }
    }
  }
  return scores;
}

function own(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
