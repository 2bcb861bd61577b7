// A search from end to end: from what was typed to the rows to show.

import { ANYTHING, TUNING, cardTerm, straighten, terms, words } from "./analysis.js";
import { Filters } from "./filters.js";
import { cardsNamed } from "./mentions.js";
import { readQuery } from "./query.js";
import { rank, tally } from "./ranking.js";
import { Shelves, entryAt } from "./shelves.js";
import { Speller } from "./spelling.js";
import { Topic, cardTopic, mechanics, topicsIn } from "./topics.js";

const ESCAPED = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#39;": "'", "&#34;": '"' };

/** `question` has `text`, `game`, `kind`, `limit` and `day`. */
export function search(index, question) {
  const text = straighten(question.text.slice(0, TUNING.MAX_LENGTH));
  const found = attempt(index, text, question);
  // Unlike a command's, this query may stop in the middle of its first word.
  const [, start] = text.match(/^\s*([a-z]{1,3})$/i) ?? [];
  const whole = start && !found.hits.length && new Speller(new Shelves(index, question.game && [question.game])).completion(start.toLowerCase());
  return whole ? attempt(index, whole, question) : found;
}

function attempt(index, text, { game, kind, limit, day }) {
  const nothing = { hits: [], respelt: [], notes: [], guess: null };
  const filters = new Filters(text, index);
  const shelves = new Shelves(index, game ? [game].filter((one) => filters.allows("game", one)) : filters.values.get("game"));
  filters.takeCards(shelves);
  if (filters.problems.length) {
    return { ...nothing, notes: filters.problems, guess: filters.mended === text ? null : filters.mended };
  }
  const query = readQuery(filters.text);
  const speller = new Speller(shelves);
  const asking = new Asking(shelves, filters, query, speller.read(query), kind, day);
  const named = asking.named();
  const hits = asking.hits(named, limit);
  if (!hits.length) return { ...nothing, guess: guess(text, query, speller) };
  const respelt = named.length ? [] : [...new Map([...speller.respelt, ...asking.nicknames(hits[0].game)])];
  return { ...nothing, hits: hits.map((hit) => shown(hit, asking.topics.get(hit.game))), respelt, notes: asking.notes(hits[0].game) };
}

/** A query that is understood, and the shelves that it is put to. */
class Asking {
  constructor(shelves, filters, query, read, kind, day) {
    Object.assign(this, { shelves, filters, query, day });
    this.topics = new Map(shelves.games.map((game) => [game, topicsIn(game, read, shelves)]));
    this.wants = (one) => (kind ?? one) === one && filters.allows("kind", one) && (one === "ruling" || !filters.values.has("verdict"));
  }

  /** What has the whole query as its name, id or number. */
  named() {
    const { filters, shelves, day } = this;
    if (filters.cards.length || filters.values.has("verdict") || filters.values.has("authority")) return [];
    const at = (key) => (shelves.index.places.get(key) ?? []).map((place) => entryAt(place, day));
    const text = filters.text.trim();
    const number = words(text).filter((word) => !["rule", "cr", "tr"].includes(word)).join(" ");
    const order = ({ kind, game, id }) => (kind === "penalty" ? Infinity : 2 * shelves.index.choices.game.indexOf(game) + !id.includes("/"));
    return [
      ...cardsNamed(text, shelves.index).flatMap(([game, card]) => at(`card ${card}`).filter((one) => one.game === game)),
      ...at(`ruling ${text}`),
      ...at(`ruling ${words(text).join("-")}`),
      ...at(`number ${number}`).filter((one) => one.number === number).sort((a, b) => order(a) - order(b) || 0),
    ].filter((one) => this.wants(one.kind) && this.topics.has(one.game));
  }

  hits(named, limit) {
    const topics = new Map(this.shelves.all.map((shelf) => [shelf, this.topicsFor(shelf)]).filter(([, its]) => its.length));
    for (let depth = limit + TUNING.SPARE; ; depth *= 4) {
      const { matches, hasMore } = rank(this.shelves, topics, (shelf) => this.conditions(shelf), depth, this.day);
      const seen = tally();
      const hits = [...named, ...matches].filter((one) => !seen(one.address));
      // Entries that turn out to be the same thing may have used up the shortlist.
      if (hits.length >= limit || !hasMore) return hits.slice(0, limit);
    }
  }

  /** Each name that is none of its card's own words, with the card that it was read as. */
  nicknames(game) {
    const nicknamed = this.topics.get(game).filter((topic) => topic.cards.length === 1 && !topic.spelt);
    return nicknamed.map((topic) => [topic.said.join(" "), topic.cards[0]]);
  }

  /** Rulings on one card of a pair must not pass for rulings on both. */
  notes(game) {
    const topics = this.topics.get(game);
    if (topics.length !== 2 || !topics.every((one) => one.cards.length) || !this.wants("ruling")) return [];
    const hasBoth = (shelf) => {
      const [first, second] = topics.map((topic) => concerning(topic.cards, shelf));
      return shelf.entries.some((_, slot) => first(slot) && second(slot));
    };
    if (this.shelves.all.some((shelf) => shelf.game === game && hasBoth(shelf))) return [];
    const names = topics.map((one) => `“${one.cards.length > 1 ? one.said.join(" ") : one.cards[0]}”`);
    return [`No ruling is about both ${names.join(" and ")}.`];
  }

  topicsFor({ game, kind, authority }) {
    const { filters } = this;
    const topics = this.topics.get(game);
    if (!this.wants(kind) || !filters.allows("authority", authority)) return [];
    if (!filters.cards.every((cards) => cards.has(game))) return [];
    if (!topics.length) {
      const listing = filters.values.size ? [new Topic([], [[[ANYTHING], 1]])] : [];
      return filters.cards.length ? filters.cards.map((cards) => cardTopic(cards.get(game))) : listing;
    }
    const isOnlyCards = kind === "ruling" && topics.every((topic) => topic.cards.length);
    return isOnlyCards ? [...topics, ...mechanics(topics, game, this.shelves)] : topics;
  }

  /** Whether the entry in a slot meets the query's filters, phrases and operators. */
  conditions(shelf) {
    const { filters, query, day } = this;
    const cards = filters.cards.map((one) => concerning([...one.values()].flat(), shelf));
    return (slot) =>
      cards.every((concerns) => concerns(slot)) &&
      query.tests.every((test) => test(spaced(shelf.entries[slot]))) &&
      filters.allows("verdict", entryAt({ shelf, slot }, day).verdict);
  }
}

function spaced({ title, lead, names, body }) {
  return ` ${title} ${lead} ${names} ${body} `.replace(/\s+/g, " ");
}

function concerning(cards, shelf) {
  const rows = cards.map((card) => shelf.row(cardTerm(card)));
  return (slot) => rows.some((row) => row[slot]);
}

/** A hit for the page, with the runs of characters in it that match the query. */
function shown({ kind, game, id, html }, topics) {
  const wanted = new Set(topics.filter((topic) => topic.emphasis === 1).flatMap((topic) => [...topic.terms]));
  const text = html.replace(/<[^>]*>/g, " ").replace(/&[#\w]+;/g, (escape) => ESCAPED[escape]);
  const marked = [...new Set(text.split(/\s+/))].filter((run) => terms(run).some((one) => wanted.has(one)));
  return { kind, game, id, html, marked };
}

/** The query with its unknown words respelt boldly, or else without its quotes. */
function guess(text, query, speller) {
  let bolder = text.replace(/[\p{L}\p{N}_']+(?![\p{L}\p{N}_':])/gu, (typed) => {
    const word = words(typed).join("");
    const meant = query.words.includes(word) ? speller.guess(word) : word;
    return meant === word ? typed : meant;
  });
  if (bolder === text && query.tests.length && text.split('"').length === 3 && !text.includes(":")) {
    bolder = text.replaceAll('"', "");
  }
  return bolder === text ? null : bolder;
}
