"""Ordering what matches: a shortlist from every partition, and then a closer reading of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from math import exp, log
from typing import NamedTuple

from judge.games import MAIN_GAME
from judge.replay.results import Verdict
from judge.search.index.reader import Index, Partition
from judge.search.index.schema import ANYTHING, IN_NAME, Kind, Terms
from judge.search.query.topics import Topic
from judge.search.ranking.closeness import Closeness
from judge.search.ranking.scoring import Candidate, Scorer
from judge.search.text.nicknames import LONGEST_NAME

# What a ruling counts for, by the better verdict of its answer and of any correction.
STANDING: dict[str, float] = {
    Verdict.CONFIRMED: 1.2,
    Verdict.UNVERIFIED: 1.0,
    Verdict.OUTDATED: 0.9,
    Verdict.REFUTED: 0.9,
}
# The closer reading is not expected to raise one entry against another by more than this.
MARGIN = 1.4
RUNNERS_UP = 2
# A game's best hit comes no later than after so many others, if but for the game it would score
# this share of the top hit. So no game is crowded out by one with many more rulings.
FEW, AS_GOOD = 4, 0.8
# How far it counts that a query sounds like a game; the least that a word's rate of use is taken
# to be; and the entries that are added to a game's, so that a rate means something in a small one.
AFFINITY, UNHEARD_OF, FEW_ENTRIES = 0.3, 0.002, 20
# A card speaks for its game as much in a large pool as in a small one.
RATE_OF_A_CARD = 0.1
OTHER_GAME = 0.8


class Match(NamedTuple):
    """`body` has terms only for a ruling that was never replayed.

    There is no `text` for what is sure to be wanted, such as a thing that was asked for by name.
    """

    score: float
    kind: Kind
    game: str
    id: str
    body: str | None = None
    text: Terms | None = None
    affinity: float = 1


def rank(
    index: Index,
    topics: dict[Partition, list[Topic]],
    said: list[str],
    allowed: Callable[[Partition], int],
    depth: int,
) -> tuple[list[Match], bool]:
    """The best matches in order, each once, and whether a greater depth could find more."""
    shortlist = _shortlist(index, topics, allowed, depth)
    return _ordered(_read(shortlist, said, index, depth)), len(shortlist) >= depth


def _shortlist(
    index: Index,
    topics: dict[Partition, list[Topic]],
    allowed: Callable[[Partition], int],
    depth: int,
) -> list[Candidate]:
    terms = {term for its in topics.values() for topic in its for term in topic.terms}
    if any(len(its) <= LONGEST_NAME for its in topics.values()):
        terms |= {IN_NAME + term for term in terms}
    index.look_up(terms)
    affinity = affinities(index, {partition.game: its for partition, its in topics.items()})
    scorers = [
        Scorer(index, partition, its, affinity[partition.game]) for partition, its in topics.items()
    ]
    found: list[Candidate] = []
    least = rivalling = 0.0

    def is_enough(score: float, scorer: Scorer) -> bool:
        return score > 0 and score >= min(least, rivalling * scorer.affinity)

    for scorer in sorted(scorers, key=lambda one: -one.ceiling):
        if is_enough(scorer.ceiling, scorer) and (mask := allowed(scorer.partition)):
            found += scorer.best(mask, depth)
            found.sort(key=lambda one: -one.score)
            if len(found) >= depth:
                least, rivalling = found[depth - 1].score / MARGIN, found[0].score * AS_GOOD
    return [one for one in found if is_enough(one.score, one.scorer)]


def affinities(index: Index, topics: dict[str, list[Topic]]) -> dict[str, float]:
    """How much the query sounds like each game, where the likeliest has 1.

    It goes by the share of a game's entries that use each word, so a game gains nothing by size.
    """
    if len(topics) == 1:
        return dict.fromkeys(topics, 1)
    likelihood = {}
    for game, its in topics.items():
        kinds = [counts for kind in Kind if (counts := index.entries[game, kind])]
        total = words = 0.0
        for topic in its:
            rate = max([topic.holders(one) / (one[ANYTHING] + FEW_ENTRIES) for one in kinds])
            rate = max(rate, RATE_OF_A_CARD) if topic.cards else rate
            total += len(topic.said) * log(UNHEARD_OF + rate)
            words += len(topic.said)
        prior = 1 if game == MAIN_GAME else OTHER_GAME
        likelihood[game] = prior * exp(AFFINITY * total / max(words, 1))
    return {game: one / max(likelihood.values()) for game, one in likelihood.items()}


def _read(shortlist: list[Candidate], said: list[str], index: Index, depth: int) -> Iterator[Match]:
    """The first `depth` candidates, and the first few of any other game or source, rescored."""
    seen: Counter[tuple[str, str]] = Counter()
    texts = []
    for place, one in enumerate(shortlist):
        partition = one.scorer.partition
        seen[partition.schema, partition.game] += 1
        if place < depth or seen[partition.schema, partition.game] <= RUNNERS_UP:
            texts.append((one, *index.entry(partition, one.slot)))
    replayed = index.verdicts([id for _, id, _ in texts])
    closeness = cache(lambda scorer: Closeness(scorer.topics, said, scorer.counts))
    for one, id, text in texts:
        partition = one.scorer.partition
        verdicts = replayed.get(id) if partition.kind is Kind.RULING else None
        share = one.score - one.bonus
        if partition.kind is not Kind.CARD:
            share += one.scorer.scale * closeness(one.scorer).of(text)
        score = one.bonus + share * (max(map(STANDING.__getitem__, verdicts)) if verdicts else 1)
        weighed = text if partition.kind is Kind.RULING or not one.bonus else None
        body = text.body if partition.kind is Kind.RULING and not verdicts else None
        yield Match(score, partition.kind, partition.game, id, body, weighed, one.scorer.affinity)


def _ordered(matches: Iterator[Match]) -> list[Match]:
    best: dict[tuple[Kind, str, str], Match] = {}
    for match in sorted(matches, key=lambda one: (-one.score, one.id)):
        best.setdefault((match.kind, match.game, match.id), match)
    first, rest = list(best.values())[:FEW], list(best.values())[FEW:]
    heard, lifted, others = {match.game for match in first}, [], []
    for match in rest:
        top = first[0].score / first[0].affinity
        if match.game not in heard and match.score / match.affinity >= AS_GOOD * top:
            lifted.append(match._replace(score=rest[0].score))
        else:
            others.append(match)
        heard.add(match.game)
    return first + lifted + others
