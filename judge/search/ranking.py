"""Ordering what matches.

An entry scores the share of the query that it answers, with each topic weighted by its rarity
among entries of that game and kind. Being a share, the score can be compared across both.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import exp, log
from typing import NamedTuple

from judge.games import MAIN_GAME
from judge.search import postings
from judge.search.index import ANYTHING, IN_NAME, Kind
from judge.search.nicknames import card_term
from judge.search.postings import FULL
from judge.search.shelves import Shelf, Shelves
from judge.search.slang import Phrase
from judge.search.topics import Topic

# A question is best answered by a ruling, unless all that it holds is the name of something.
PRIOR = {Kind.RULING: 1.0, Kind.CARD: 0.7, Kind.RULE: 0.7, Kind.PENALTY: 1.0}
NAMED = 2.0
# For each card after the first that a ruling shares with the query. No share is as great.
PAIRED = 1.5
AUTHORITY = {"official": 1.15, "judge": 1.05}
# What a topic earns for being there at all, as a part of what it can earn.
PRESENCE = 0.1
# The shortlist is drawn up from so many of a query's terms, and then scored on all.
SHORTLIST_TERMS = 32
LONGEST_NAME_ASKED = 6

# How far the likelihood of a query in a game's own texts counts, and the least that it can be.
AFFINITY, UNHEARD_OF, FEW_ENTRIES = 0.3, 0.002, 20
OTHER_GAME = 0.95


class Candidate(NamedTuple):
    """`share` is to be adjusted by a closer reading; `bonus` sets an entry above all without it."""

    share: float
    bonus: float
    shelf: Shelf
    slot: int
    topics: list[Topic]
    weights: list[float]


def shortlist(
    shelves: Shelves,
    topics: dict[Shelf, list[Topic]],
    allowed: Callable[[Shelf], int],
    depth: int,
    margin: float,
) -> list[Candidate]:
    """The best entries of each shelf, but none that `depth` others beat by more than `margin`."""
    said = {one for its in topics.values() for topic in its for one in topic.terms}
    short = any(len(its) <= LONGEST_NAME_ASKED for its in topics.values())
    shelves.look_up([*said, *(IN_NAME + one for one in said if short and one[0] != "@")])
    affinity = _affinities(shelves, {shelf.game: its for shelf, its in topics.items()})
    scorers = [_Scorer(shelves, shelf, its, affinity[shelf.game]) for shelf, its in topics.items()]
    found: list[Candidate] = []
    least = 0.0
    for scorer in sorted(scorers, key=lambda one: -one.ceiling):
        if scorer.ceiling > least and (mask := allowed(scorer.shelf)):
            found += scorer.best(mask, depth)
            found.sort(key=lambda one: -one.share - one.bonus)
            if len(found) >= depth:
                least = (found[depth - 1].share + found[depth - 1].bonus) / margin
    return [one for one in found if one.share + one.bonus >= least]


class _Scorer:
    """Scores the entries of one shelf. None can score more than `ceiling`."""

    def __init__(self, shelves: Shelves, shelf: Shelf, topics: list[Topic], affinity: float):
        self.shelves, self.shelf, self.topics, self.affinity = shelves, shelf, topics, affinity
        held, counts = shelves.best[shelf], shelves.entries[shelf.game, shelf.kind]
        rarities = [_rarity(topic, counts) * topic.emphasis for topic in topics]
        worth = affinity * PRIOR[shelf.kind] * AUTHORITY.get(shelf.authority or "", 1)
        scale = worth / sum(rarities)
        self.weights = [rarity * scale for rarity in rarities]
        self.senses = [
            {sense: worth for sense, worth in topic.senses.items() if held.keys() >= set(sense)}
            for topic in topics
        ]
        self.cards = self._cards() if shelf.kind is Kind.RULING else []
        self.names = self._names() if shelf.kind is not Kind.RULING else []
        self.ceiling = PAIRED * max(len(self.cards) - 1, 0) + 2 * NAMED * bool(self.names)
        for weight, senses in zip(self.weights, self.senses, strict=True):
            self.ceiling += weight * max(
                (worth * EARNED[min(map(held.__getitem__, one))] for one, worth in senses.items()),
                default=0,
            )

    def best(self, allowed: int, depth: int) -> Iterator[Candidate]:
        parts: dict[str, float] = {}
        for weight, senses in zip(self.weights, self.senses, strict=True):
            for term, part in _parts(senses).items():
                parts[term] = parts.get(term, 0) + weight * part
        named = [term for senses in self.names for sense in senses for term in sense]
        rows = self.shelves.rows(self.shelf, [*parts, *named])
        chief = sorted(parts, key=lambda term: -parts[term])[:SHORTLIST_TERMS]
        weighted = [(rows[term], parts[term]) for term in chief]
        slots = postings.strongest(weighted, allowed, depth)
        if len(self.cards) > 1:
            masks = [postings.mask(*(rows[term] for term in terms)) for terms in self.cards]
            slots += postings.strongest(weighted, allowed & _in_two(masks), depth)
        if self.names:
            for senses in self.names:
                allowed &= postings.mask(*(rows[sense[0]] for sense in senses))
            slots += postings.strongest([(rows[one], 1) for one in named[:FULL]], allowed, depth)
        slots = list(dict.fromkeys(slots))
        shares = [0.0] * len(slots)
        for weight, senses in zip(self.weights, self.senses, strict=True):
            if senses:
                earned = _greatest(senses, rows, slots, EARNED, min)
                shares = [share + weight * one for share, one in zip(shares, earned, strict=True)]
        for slot, share, bonus in zip(slots, shares, self._bonuses(rows, slots), strict=True):
            if share:
                yield Candidate(share, bonus, self.shelf, slot, self.topics, self.weights)

    def _bonuses(self, rows: dict[str, bytearray], slots: list[int]) -> list[float]:
        if self.names:
            parts = [_greatest(senses, rows, slots, SHARES, _whole) for senses in self.names]
            return [
                NAMED * self.affinity * (1 + min(sum(covered), 1)) / 2 * all(covered)
                for covered in zip(*parts, strict=True)
            ]
        if len(self.cards) < 2:
            return [0] * len(slots)
        held = (
            sum(any(rows[one][slot] for one in terms) for terms in self.cards) for slot in slots
        )
        return [PAIRED * self.affinity * max(count - 1, 0) for count in held]

    def _cards(self) -> list[set[str]]:
        """The terms for each different card that is asked about and that the shelf has."""
        found: list[set[str]] = []
        for topic in sorted((one for one in self.topics if one.cards), key=lambda x: len(x.cards)):
            terms = {one for one in topic.terms if one[0] == "@"}
            terms = (
                (terms - set().union(*found))
                if len(topic.cards) < 2 or all(terms.isdisjoint(other) for other in found)
                else set()
            )
            if held := terms & self.shelves.best[self.shelf].keys():
                found.append(held)
        return found

    def _names(self) -> list[dict[Phrase, float]]:
        """For each topic, the ways in which a name here can hold it. Empty unless all have one."""
        held = self.shelves.best[self.shelf]
        found = []
        for topic in self.topics:
            senses = {
                tuple(IN_NAME + term for term in sense): worth
                for sense, worth in topic.senses.items()
                if worth > 0.8
            }
            if self.shelf.kind is Kind.CARD:
                senses |= {(card_term(card),): 0.01 for card in topic.cards}
            senses = {one: worth for one, worth in senses.items() if held.keys() >= set(one)}
            if not senses:
                return []
            found.append(senses)
        return found


EARNED = [0.0, *(PRESENCE + (1 - PRESENCE) * strength / FULL for strength in range(1, FULL + 1))]
SHARES = [strength / FULL for strength in range(FULL + 1)]


def _greatest(
    senses: dict[Phrase, float],
    rows: dict[str, bytearray],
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


def _whole(shares: Sequence[int]) -> int:
    return min(sum(shares), FULL) if all(shares) else 0


def _parts(senses: dict[Phrase, float]) -> dict[str, float]:
    """A topic as a sum of terms. It counts a text that has several senses too highly."""
    found: dict[str, float] = {}
    for sense, worth in senses.items():
        for term in sense:
            found[term] = max(found.get(term, 0), worth / len(sense))
    return found


def _in_two(masks: list[int]) -> int:
    once = twice = 0
    for mask in masks:
        once, twice = once | mask, twice | once & mask
    return twice


def _holders(topic: Topic, counts: dict[str, int]) -> int:
    """About how many entries have a topic: as many as have its likeliest sense."""
    best = (0.0, 0)
    for sense, worth in topic.senses.items():
        if entries := min([counts.get(term, 0) for term in sense]):
            best = max(best, (worth, entries))
    return best[1]


def _rarity(topic: Topic, counts: dict[str, int]) -> float:
    entries = _holders(topic, counts)
    return log(1 + (counts[ANYTHING] - entries + 0.5) / (entries + 0.5))


def _affinities(shelves: Shelves, topics: dict[str, list[Topic]]) -> dict[str, float]:
    """How much the query sounds like each game, where the likeliest has 1.

    It goes by the share of a game's entries that use each word, so a game gains nothing by size.
    """
    likelihood = {}
    for game, its in topics.items():
        piles = [counts for kind in Kind if (counts := shelves.entries[game, kind])]
        logs = (
            [
                log(
                    UNHEARD_OF
                    + max(_holders(topic, c) / (c[ANYTHING] + FEW_ENTRIES) for c in piles)
                )
                for topic in its
                for _ in topic.said or [None]
            ]
            if len(topics) > 1
            else [0]
        )
        prior = 1 if game == MAIN_GAME else OTHER_GAME
        likelihood[game] = prior * exp(AFFINITY * sum(logs) / len(logs))
    return {game: one / max(likelihood.values()) for game, one in likelihood.items()}
