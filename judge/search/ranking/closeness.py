"""How close an entry's question is to a query, which only a reading of its terms can tell.

The postings say how much of a query an entry has. Most of a long question is its story, so it
counts as much how much of the entry's question, or of another wording of it, the query has.
"""

from __future__ import annotations

from itertools import pairwise, repeat
from math import sqrt

from judge.search.index.schema import Terms
from judge.search.query.emphasis import KIND
from judge.search.query.topics import Topic
from judge.search.ranking.coverage import is_on_other_cards
from judge.search.ranking.scoring import rarity
from judge.search.text.analysis import SMALL, terms
from judge.search.text.nicknames import card_term

# What is added to a share: for a wording that the query has, for words that stand together in both,
# for each named card that the question names, and for a question on none but those cards.
WEIGHTS = WORDING, PAIRS, EACH_CARD, JUST_THE_CARDS = 0.25, 0.25, 0.05, 0.06
# What it costs that an entry is on a way to play, such as 2v2, of which the query says nothing.
OTHER_SETTING = 0.2
SETTING = "multiplay"
# A wording is taken to be so many terms longer than it is, lest the shortest win.
LEAST_LENGTH = 1.5
# Wordings add up by this power: the closest counts most, but several count for more than one.
POWER = 3
WORTH_OF_A_NAME = 2
# In topics. In a longer query each share is smaller, and so is what is added to it.
USUAL_LENGTH = 8


class Closeness:
    def __init__(self, topics: list[Topic], said: list[str], counts: dict[str, int]) -> None:
        self._worth: dict[str, float] = {}
        for topic in topics:
            likelihood = min(topic.emphasis / KIND * 1.5, 1) if topic.is_implied else 1
            for sense, worth in topic.senses.items():
                for one in sense:
                    its = likelihood * worth * rarity(counts.get(one, 0), counts)
                    self._worth[one] = max(self._worth.get(one, 0), its)
        self._cards = {
            card_term(card): terms(card.partition(",")[0]) for one in topics for card in one.cards
        }
        in_names = {one for topic in topics for card in topic.cards for one in terms(card)}
        self._worth = dict.fromkeys(in_names, WORTH_OF_A_NAME) | self._worth
        self._pairs = {
            f" {one} {other} "
            for one, other in pairwise(said)
            if in_names.isdisjoint((one, other)) and not SMALL.issuperset((one, other))
        }
        self._length = sum(not topic.is_implied for topic in topics)

    def of(self, text: Terms) -> float:
        found = self.measures(text)
        scale = sqrt(USUAL_LENGTH / max(self._length, USUAL_LENGTH / 2))
        total = sum(weight * one for weight, one in zip(WEIGHTS, found, strict=False))
        return scale * (total - OTHER_SETTING * found[-1])

    def measures(self, text: Terms) -> tuple[float, ...]:
        question, labels, *wordings = [*text.title.split("\n"), ""]
        asked = set(question.split())
        closest = sum(self._had(one) ** POWER for one in (question, *wordings)) ** (1 / POWER)
        claim = f" {text.title} {text.lead} ".replace("\n", " \n ")
        pairs = sum(map(claim.__contains__, self._pairs)) / max(self._length, USUAL_LENGTH / 2)
        named = sum(
            asked.issuperset(self._cards[one]) for one in text.cards.split() if one in self._cards
        )
        is_just = named and not is_on_other_cards(text, self._worth.keys())
        is_apart = SETTING in labels.split() and SETTING not in self._worth
        return closest, pairs, named, bool(is_just), is_apart

    def _had(self, wording: str) -> float:
        held = set(wording.split()) - SMALL
        return sum(map(self._worth.get, held, repeat(0))) / (len(held) + LEAST_LENGTH)
