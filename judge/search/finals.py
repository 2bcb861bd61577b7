"""A closer reading of the shortlist: word order, verdicts, and a place for each game."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from judge.replay.results import Verdict
from judge.search.index import Kind
from judge.search.ranking import Candidate
from judge.search.shelves import Shelves, Text
from judge.search.topics import Topic
from judge.store.reading import ON_THE_DAY, Store

# Two topics that are neighbours in the query count for more where they are this near in the text.
NEAR, NEARNESS = 3, 0.25
CONFIRMED, NO_CURRENT_ANSWER = 1.2, 0.9
# Each hit of a game makes its next ones count for less, so that it leaves room for another game.
CROWDING, MOST_CROWDED = 0.95, 5
# The most by which this reading is expected to raise one entry against another.
MARGIN = 1.4


class Match(NamedTuple):
    """`quotable` says that no line of the entry's body can be a claim that has failed."""

    score: float
    kind: Kind
    game: str
    id: str
    topics: list[Topic]
    text: Text | None = None
    quotable: bool = False


def finals(candidates: list[Candidate], shelves: Shelves, depth: int) -> list[Match]:
    """The candidates in their final order. A shelf's `depth` best are read, and no others."""
    read: Counter[tuple[str, str, str | None]] = Counter()
    texts = []
    for place, one in enumerate(candidates):
        group = (one.shelf.schema, one.shelf.game, one.shelf.authority)
        read[group] += 1
        if place < depth or read[group] <= MOST_CROWDED:
            texts.append((one, shelves.text(one.shelf, one.slot)))
    standings = _standings(shelves.store, [text.id for _, text in texts if text])
    matches = []
    for one, text in texts:
        if text:
            shelf = one.shelf
            is_replayed = shelf.kind is Kind.RULING and text.id in standings
            worth, holds = standings[text.id] if is_replayed else (1, True)
            quotable = holds and (shelf.schema == "main" or not is_replayed)
            score = one.bonus + worth * (one.share + _nearness(one, text))
            matches.append(
                Match(score, shelf.kind, shelf.game, text.id, one.topics, text, quotable)
            )
    return _spread(matches)


def _standings(store: Store, ids: list[str]) -> dict[str, tuple[float, bool]]:
    """For each replayed ruling, what its answer is worth and whether all that it says holds."""
    query = f"""SELECT ruling, min(verdict = :confirmed),
            max(nuance = 0 AND verdict = :confirmed), max(nuance = 0 AND verdict = :unverified)
        FROM main.verdict WHERE ruling IN ({", ".join(f":id{n}" for n in range(len(ids)))})
            AND {ON_THE_DAY} GROUP BY ruling"""
    values = {f"id{number}": id for number, id in enumerate(ids)}
    rows = store.rows(query, confirmed=Verdict.CONFIRMED, unverified=Verdict.UNVERIFIED, **values)
    return {
        id: (CONFIRMED if confirmed else 1 if unverified else NO_CURRENT_ANSWER, bool(holds))
        for id, holds, confirmed, unverified in rows
    }


def _nearness(candidate: Candidate, text: Text) -> float:
    asked = [
        (topic.terms, weight)
        for topic, weight in zip(candidate.topics, candidate.weights, strict=True)
        if topic.said
    ]
    if len(asked) < 2:
        return 0
    wanted = set().union(*(terms for terms, _ in asked))
    places: dict[str, int] = {}
    for place, term in enumerate(f"{text.title} {text.lead} {text.names} {text.body}".split()):
        if term in wanted:
            places[term] = places.get(term, 0) | 1 << place
    found = [(sum([places.get(term, 0) for term in terms]), weight) for terms, weight in asked]
    return NEARNESS * sum(
        min(weight, next_weight)
        for (first, weight), (second, next_weight) in pairwise(found)
        if first and any(first << gap & second for gap in range(1, NEAR + 1))
    )


def _spread(matches: list[Match]) -> list[Match]:
    def order(match: Match) -> tuple[float, str]:
        return -match.score, match.id

    best: dict[tuple[Kind, str, str], Match] = {}
    shown: Counter[str] = Counter()
    for match in sorted(matches, key=order):
        if (key := (match.kind, match.game, match.id)) not in best:
            crowding = CROWDING ** min(shown[match.game], MOST_CROWDED)
            best[key] = match._replace(score=match.score * crowding)
            shown[match.game] += 1
    return sorted(best.values(), key=order)
