"""Scoring the entries of one partition.

An entry scores the share of the query that it answers, with each topic weighted by its rarity
among entries of that game and kind. Being a share, the score can be compared across both.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from math import log, sqrt
from operator import and_, or_
from typing import NamedTuple

from judge.search.index import postings
from judge.search.index.postings import FULL
from judge.search.index.reader import SHIPPED, Index, Partition
from judge.search.index.schema import ANYTHING, IN_NAME, Kind
from judge.search.query.topics import NAME_IN_WORDS, Senses, Topic, card_topic

# A question is best answered by a ruling, unless all that it holds is the name of something.
PRIOR = {Kind.RULING: 1.0, Kind.CARD: 0.7, Kind.RULE: 0.7, Kind.PENALTY: 1.0}
AUTHORITY: dict[str | None, float] = {"official": 1.15, "judge": 1.05}
# Bonuses that no share can make up: for a name that holds the whole query, and for each card after
# the first that a ruling has in common with it.
NAMED, PAIRED = 4.0, 2.0
# With more other topics than this, a question is on its matter, and its cards may be only props.
BESIDE_A_PAIR = 1
LEAST_OF_A_NAME, WHOLE_NAME = 0.3, 0.95
# What each strength earns. A topic earns something for being there at all.
PRESENCE = 0.1
EARNED = [0.0, *(PRESENCE + (1 - PRESENCE) * strength / FULL for strength in range(1, FULL + 1))]
SHARES = [strength / FULL for strength in range(FULL + 1)]
# The shortlist is drawn up from so many of a query's terms, and then scored on all.
SHORTLIST_TERMS = 32

Rows = dict[str, bytearray]


class Candidate(NamedTuple):
    """`score` is a share, which a closer reading may adjust, plus `bonus`, which it may not."""

    score: float
    bonus: float
    scorer: Scorer
    slot: int


class Scorer:
    """`affinity` is how much the query sounds like the game. No score is above `ceiling`."""

    def __init__(self, index: Index, partition: Partition, topics: list[Topic], affinity: float):
        self.index, self.partition, self.topics, self.affinity = index, partition, topics, affinity
        self.held = index.best[partition]
        self._has_all = frozenset(self.held).issuperset
        self.counts = counts = index.entries[partition.game, partition.kind]
        rarities = [topic.emphasis * rarity_of(topic, counts) for topic in topics]
        # The library's rulings stand on their verdicts, whoever first gave the answer.
        authority = None if partition.schema == SHIPPED else partition.authority
        self.scale = affinity * PRIOR[partition.kind] * AUTHORITY.get(authority, 1)
        said = (one for one, topic in zip(rarities, topics, strict=True) if not topic.is_implied)
        scale = self.scale / sum(said)
        self.asked = [
            (senses, scale * rarity)
            for topic, rarity in zip(topics, rarities, strict=True)
            if (senses := self._held(topic.senses))
        ]
        is_jotting = sum(not (one.cards or one.is_implied) for one in topics) <= BESIDE_A_PAIR
        self.cards = self._cards() if partition.kind is Kind.RULING and is_jotting else []
        self.names = self._names() if partition.kind is not Kind.RULING else []
        self.ceiling = affinity * (PAIRED * len(self.cards[1:]) + NAMED * bool(self.names))
        for senses, weight in self.asked:
            strengths = (min(map(self.held.__getitem__, sense)) for sense in senses)
            self.ceiling += weight * EARNED[max(strengths)]

    def best(self, allowed: int, depth: int) -> list[Candidate]:
        """At least the `depth` best of the allowed slots, if so many match."""
        parts = self._parts()
        named = {term: 1.0 for senses in self.names for sense in senses for term in sense}
        rows = self.index.rows(self.partition, [*parts, *named])
        slots = _strongest(parts, rows, allowed, depth)
        if len(self.cards) > 1:
            slots += _strongest(parts, rows, allowed & self._paired(rows), depth)
        if self.names:
            for senses in self.names:
                allowed &= _mask(senses, rows)
            slots += _strongest(named, rows, allowed, depth)
        slots = list(dict.fromkeys(slots))
        scores = bonuses = self._bonuses(rows, slots)
        for senses, weight in self.asked:
            earned = _greatest(senses, rows, slots, EARNED, min)
            scores = [score + weight * one for score, one in zip(scores, earned, strict=True)]
        scored = zip(scores, bonuses, slots, strict=True)
        return [Candidate(score, bonus, self, slot) for score, bonus, slot in scored if score]

    def _held(self, senses: Senses) -> Senses:
        return {sense: worth for sense, worth in senses.items() if self._has_all(sense)}

    def _parts(self) -> dict[str, float]:
        """The query as a plain sum of terms, which overrates a text with several senses of one."""
        parts: dict[str, float] = {}
        for senses, weight in self.asked:
            for sense, worth in senses.items():
                for term in sense:
                    parts[term] = parts.get(term, 0) + weight * worth / len(sense)
        return parts

    def _cards(self) -> list[Senses]:
        """For each different card that is asked about, the ways in which the partition has it."""
        found: list[Senses] = []
        taken: set[str] = set()
        for topic in sorted((one for one in self.topics if one.cards), key=lambda x: len(x.cards)):
            senses = self._held(dict.fromkeys(topic.naming, 1))
            if senses and taken.isdisjoint(topic.cards):
                found.append(senses)
                taken.update(topic.cards)
        return found

    def _paired(self, rows: Rows) -> int:
        """A mask of the rulings on two or more of the cards."""
        once = twice = 0
        for senses in self.cards:
            mask = _mask(senses, rows)
            once, twice = once | mask, twice | once & mask
        return twice

    def _names(self) -> list[Senses]:
        """For each topic, the ways in which a name here can hold it. Empty unless all have one."""
        found = []
        for topic in self.topics:
            senses: Senses
            if self.partition.kind is Kind.CARD and topic.cards:
                senses = card_topic(topic.cards).senses
            elif self.partition.kind is Kind.CARD and topic.describes:
                continue
            else:
                spelt = (sense for sense, worth in topic.senses.items() if worth >= NAME_IN_WORDS)
                senses = {tuple(IN_NAME + term for term in sense): 1 for sense in spelt}
            if not (senses := self._held(senses)):
                return []
            found.append(senses)
        return found

    def _bonuses(self, rows: Rows, slots: list[int]) -> list[float]:
        if self.names:
            # The more of a name the query is, the likelier it is meant.
            parts = [_greatest(senses, rows, slots, SHARES, _all_of) for senses in self.names]
            top = self.affinity * NAMED / 2
            covered = [min(sum(one), 1) * all(one) for one in zip(*parts, strict=True)]
            least = LEAST_OF_A_NAME
            if self.partition.kind is Kind.RULE:
                # Many rules have "damage" in their name. It names one only if that is the closest.
                *_, second, first = sorted([0, 0, *covered])
                least = max(least, first) if first > second else WHOLE_NAME
            return [top * (1 + one) if one >= least else 0 for one in covered]
        if len(self.cards) < 2:
            return [0.0] * len(slots)
        held = [_greatest(senses, rows, slots, SHARES, min) for senses in self.cards]
        shared = (len(one) - one.count(0) for one in zip(*held, strict=True))
        return [self.affinity * PAIRED * max(count - 1, 0) for count in shared]


def rarity_of(topic: Topic, counts: dict[str, int]) -> float:
    return rarity(topic.holders(counts), counts)


def rarity(entries: int, counts: dict[str, int]) -> float:
    """The root of BM25's, so that one odd word does not outweigh the rest of a question."""
    return sqrt(log(1 + (counts[ANYTHING] - entries + 0.5) / (entries + 0.5)))


def _mask(senses: Senses, rows: Rows) -> int:
    """The slots that hold every term of some sense."""
    return reduce(or_, (reduce(and_, (postings.mask(rows[t]) for t in one)) for one in senses))


def _strongest(weights: dict[str, float], rows: Rows, allowed: int, depth: int) -> list[int]:
    chief = sorted(weights, key=weights.__getitem__, reverse=True)[:SHORTLIST_TERMS]
    return postings.strongest([(rows[term], weights[term]) for term in chief], allowed, depth)


def _greatest(
    senses: Senses,
    rows: Rows,
    slots: list[int],
    value: Sequence[float],
    combine: Callable[[Sequence[int]], int],
) -> list[float]:
    """What each slot earns by the best of a topic's senses."""
    columns = []
    for sense, worth in senses.items():
        held = [map(rows[term].__getitem__, slots) for term in sense]
        strengths = map(combine, zip(*held, strict=True)) if held[1:] else held[0]
        columns.append([worth * value[strength] for strength in strengths])
    return list(map(max, *columns)) if columns[1:] else columns[0]


def _all_of(shares: Sequence[int]) -> int:
    return min(sum(shares), FULL) if all(shares) else 0
