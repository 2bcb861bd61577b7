// Showing why a hit was found.

import { terms } from "./analysis.js";

const ESCAPED = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#39;": "'", "&#34;": '"' };

/** A hit for the page: its row, a nuance that has more of the query, and the words to mark. */
export function shown({ kind, game, id, html, nuances }, topics) {
  const asked = topics.filter((topic) => topic.emphasis === 1);
  const topicsOf = (text) => {
    const held = terms(text);
    return asked.filter((topic) => held.some((one) => topic.terms.has(one)));
  };
  const text = html.replace(/<[^>]*>/g, " ").replace(/&[#\w]+;/g, (escape) => ESCAPED[escape]);
  const inRow = topicsOf(text);

  let [nuance, most] = ["", 0];
  for (const one of inRow.length < asked.length ? nuances : []) {
    const adds = topicsOf(one).filter((topic) => !inRow.includes(topic)).length;
    if (adds > most) [nuance, most] = [one, adds];
  }
  const marked = [...new Set(`${text} ${nuance}`.split(/\s+/))].filter((run) => topicsOf(run).length);
  return { kind, game, id, html, nuance, marked };
}
