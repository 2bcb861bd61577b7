// Ordering what matches: a shortlist from every shelf, and then a closer reading of it.

import { TUNING, compare, sum } from "./analysis.js";
import { Scorer } from "./scoring.js";
import { entryAt } from "./shelves.js";

/** The best matches in order, each once, and whether a greater depth could find more. */
export function rank(shelves, topics, conditions, depth, day) {
  const affinity = affinities(shelves, new Map([...topics].map(([shelf, its]) => [shelf.game, its])));
  const found = [...topics]
    .flatMap(([shelf, its]) => new Scorer(shelves, shelf, its, affinity.get(shelf.game)).best(conditions(shelf), depth))
    .sort((one, other) => other.score - one.score);
  const least = (found[depth - 1]?.score ?? 0) / TUNING.MARGIN;
  const shortlist = found.filter((one) => one.score >= least);
  return { matches: spread(read(shortlist, depth, day)), hasMore: shortlist.length >= depth };
}

/** How much the query sounds like each game, where the likeliest has 1. */
function affinities(shelves, topics) {
  const likelihoods = [...topics].map(([game, its]) => {
    const logs = its.map((topic) => {
      const rate = (kind) => topic.holders(shelves, game, kind) / (shelves.entries(game, kind) + TUNING.FEW_ENTRIES);
      return topic.said.length * Math.log(TUNING.UNHEARD_OF + Math.max(...shelves.index.choices.kind.map(rate)));
    });
    const words = Math.max(sum(its.map((topic) => topic.said.length)), 1);
    const prior = game === TUNING.MAIN_GAME ? 1 : TUNING.OTHER_GAME;
    return [game, prior * Math.exp((TUNING.AFFINITY * sum(logs)) / words)];
  });
  const greatest = Math.max(...likelihoods.map(([, one]) => one));
  return new Map(likelihoods.map(([game, one]) => [game, one / greatest]));
}

/** The first `depth` candidates, and the first few of any other game or source, rescored. */
function read(shortlist, depth, day) {
  const seen = tally();
  return shortlist
    .filter(({ shelf }, place) => seen(`${shelf.imported} ${shelf.game}`) < TUNING.FEW || place < depth)
    .map(({ score, bonus, scorer, shelf, slot }) => {
      const entry = entryAt({ shelf, slot }, day);
      const share = score - bonus + TUNING.TOGETHER * scorer.together(shelf.entries[slot]);
      return { ...entry, score: bonus + share * entry.worth };
    });
}

/** Each of a game's first few hits makes the rest count for less, to leave room for another game. */
function spread(matches) {
  const order = (one, other) => other.score - one.score || compare(one.id, other.id);
  const [same, shown] = [tally(), tally()];
  return matches
    .sort(order)
    .filter(({ kind, game, id }) => !same(`${kind} ${game} ${id}`))
    .map((one) => ({ ...one, score: one.score * TUNING.CROWDING ** Math.min(shown(one.game), TUNING.FEW) }))
    .sort(order);
}

/** A function that says how often it has been given a key before. */
export function tally() {
  const counts = new Map();
  return (key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) - 1;
}
