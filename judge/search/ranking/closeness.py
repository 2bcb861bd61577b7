"""How close an entry's question is to a query, which only a reading of its terms can tell.

The postings say how much of a query an entry has. Most of a long question is its story, so it also
counts how much of the entry's question, or of another wording of it, the query has.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise, repeat
from math import sqrt

from judge.search.index.schema import Terms
from judge.search.query.topics import Topic
from judge.search.ranking.scoring import rarity
from judge.search.text.analysis import SMALL, terms

# What is added to a share for wordings that the query has, and for words that are together in both.
WORDINGS, PAIRS = 0.21, 0.23
# What it costs that an entry has this label, and the query says nothing of more players.
MULTIPLAYER, OTHER_MODE = "multiplay", 0.1
# A wording is taken to be so many terms longer than it is, lest the shortest win.
LEAST_LENGTH = 1.5
# Wordings add up by this power: the closest counts most, but several count for more than one.
POWER = 3
RARITY_OF_A_NAME = 2
# In topics. In a longer query each share is smaller, and so is what is added to it.
USUAL_LENGTH, SHORTEST = 8, 4
ENTRIES_KEPT = 512


class Closeness:
    """`said` are the query's terms in order, and `counts` the entries that have each."""

    def __init__(self, topics: list[Topic], said: list[str], counts: dict[str, int]) -> None:
        self._worth: dict[str, float] = {}
        for topic in topics:
            for one, worth in ((one, it) for sense, it in topic.senses.items() for one in sense):
                its = worth * rarity(counts.get(one, 0), counts)
                self._worth[one] = max(self._worth.get(one, 0), its)
        in_names = {one for topic in topics for card in topic.cards for one in terms(card)}
        self._worth = dict.fromkeys(in_names, RARITY_OF_A_NAME) | self._worth
        self._pairs = {
            f" {one} {other} "
            for one, other in pairwise(said)
            if in_names.isdisjoint((one, other)) and not SMALL.issuperset((one, other))
        }
        self._length = max(sum(not topic.is_implied for topic in topics), SHORTEST)

    def of(self, text: Terms) -> float:
        wordings, claim, is_multiplayer = _read(text)
        closest: float = sum([self._had(one) ** POWER for one in wordings]) ** (1 / POWER)
        pairs = sum(map(claim.__contains__, self._pairs)) / self._length
        is_apart = is_multiplayer and MULTIPLAYER not in self._worth
        total = WORDINGS * closest + PAIRS * pairs - OTHER_MODE * is_apart
        return total * sqrt(USUAL_LENGTH / self._length)

    def _had(self, wording: tuple[str, ...]) -> float:
        return sum(map(self._worth.get, wording, repeat(0))) / (len(wording) + LEAST_LENGTH)


@lru_cache(maxsize=ENTRIES_KEPT)
def _read(text: Terms) -> tuple[list[tuple[str, ...]], str, bool]:
    """An entry's wordings and its claim, and whether it is labelled as for more players."""
    question, labels, *others = [*text.title.split("\n"), ""]
    wordings = [tuple(set(one.split()) - SMALL) for one in (question, *others) if one]
    claim = f" {text.title} {text.lead} ".replace("\n", " \n ")
    return wordings, claim, MULTIPLAYER in labels.split()
