"""How strongly an entry is about each of its terms.

This is the part of BM25F that needs no query. Lengths are set against fixed usual ones, so that a
strength never changes as the index grows, and means the same in every index.
"""

from __future__ import annotations

from collections import Counter
from math import sqrt

from judge.search.analysis import FILLER, IMPLIED, TERMS, term, words
from judge.search.index import ANYTHING, IN_NAME, Entry, Kind
from judge.search.nicknames import card_term
from judge.search.postings import FULL

# For the title, lead, names, body and context: what a term there counts for, and how many it has.
WEIGHTS = (3.0, 2.0, 0.75, 0.75, 0.25)
USUAL_LENGTHS = {
    Kind.RULING: (28, 24, 12, 120, 120),
    Kind.CARD: (3, 20, 4, 25, 4),
    Kind.RULE: (3, 20, 3, 40, 20),
    Kind.PENALTY: (4, 30, 10, 80, 40),
}
SATURATION = 2.5
LENGTH_PENALTY = 0.5
IMPLIED_WORTH = 0.6
# What it counts for that a ruling concerns a card, by the card's place among its cards.
CARD_WEIGHTS = (2.0, 1.5, 1.0, 0.5)


def strengths(entry: Entry, analysed: list[str]) -> dict[str, int]:
    """Each term of an entry with a strength from 1 to FULL. `analysed` has each field's terms."""
    evidence: dict[str, float] = {}
    so_far = evidence.get
    for text, terms, weight, usual in zip(
        entry.fields, map(str.split, analysed), WEIGHTS, USUAL_LENGTHS[entry.kind], strict=True
    ):
        weight /= 1 - LENGTH_PENALTY + LENGTH_PENALTY * len(terms) / usual
        # Many steps that each say "chain" do not make a ruling about the chain.
        for one, count in Counter(terms).items():
            evidence[one] = so_far(one, 0) + weight * sqrt(count)
        for one in set(IMPLIED.of(text).split()):
            evidence[one] = so_far(one, 0) + weight * IMPLIED_WORTH
    for position, card in enumerate(cards_of(entry)):
        evidence[card_term(card)] = CARD_WEIGHTS[min(position, len(CARD_WEIGHTS) - 1)]
        if entry.kind is Kind.RULING:
            # A card that the text dwells on is more than a piece on the board.
            said = [so_far(one, 0) for one in TERMS.of(card).split()]
            evidence[card_term(card)] += min(said, default=0)
    found = {one: 1 + int(FULL * much / (much + SATURATION)) for one, much in evidence.items()}
    found[ANYTHING] = FULL
    return found if entry.kind is Kind.RULING else found | _names(entry)


def cards_of(entry: Entry) -> tuple[str, ...]:
    return (entry.id,) if entry.kind is Kind.CARD else entry.cards


def _names(entry: Entry) -> dict[str, int]:
    """Each term of a name, with the share of the name that it is. Other names count for less."""
    found: dict[str, int] = {}
    for names, top in ((entry.fields.names, FULL // 2), (entry.fields.title, FULL)):
        for name in names.splitlines():
            terms = [term(word) for word in words(name) if word not in FILLER]
            for one in (*terms, *IMPLIED.of(name).split()) if terms else ():
                found[IN_NAME + one] = max(found.get(IN_NAME + one, 1), top // len(terms))
    return found
