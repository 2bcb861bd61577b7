// Showing why a hit was found.

import { terms } from "./analysis.js";

const ESCAPED = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#39;": "'", "&#34;": '"' };
const analysed = new Map();

/** A hit for the page: its row, a nuance that has more of the query, and the words to mark. */
export function shown({ kind, game, id, html, nuances }, topics) {
  const asked = topics.filter((topic) => topic.emphasis === 1);
  const wanted = new Set(asked.flatMap((topic) => [...topic.terms]));
  const matching = (text) =>
    [...new Set(text.split(/\s+/))].filter((run) => termsOf(run).some((one) => wanted.has(one)));
  const topicsOf = (runs) =>
    asked.filter((topic) => runs.flatMap(termsOf).some((one) => topic.terms.has(one)));
  const text = html.replace(/<[^>]*>/g, " ").replace(/&[#\w]+;/g, (escape) => ESCAPED[escape]);
  const marked = matching(text);
  const inRow = topicsOf(marked);

  let [nuance, most] = ["", 0];
  for (const one of inRow.length < asked.length ? nuances : []) {
    const adds = topicsOf(matching(one)).filter((topic) => !inRow.includes(topic)).length;
    if (adds > most) [nuance, most] = [one, adds];
  }
  return { kind, game, id, html, nuance, marked: [...marked, ...matching(nuance)] };
}

/** From one keystroke to the next, the rows are mostly the same. */
function termsOf(run) {
  if (!analysed.has(run)) analysed.set(run, terms(run));
  return analysed.get(run);
}
