"""How strongly an entry is about each of its terms.

This is the part of BM25F that needs no query. Lengths are set against fixed usual ones, so that a
strength never changes as the index grows, and means the same in every index.
"""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from itertools import filterfalse
from math import ceil, sqrt

from judge.search.analysis import FILLER, IMPLIED, TERMS, UNRANKED, term, words
from judge.search.index import ANYTHING, IN_NAME, Entry, Kind
from judge.search.nicknames import card_term
from judge.search.postings import FULL

# For the title, lead, names, body and context: the evidence that a term there gives, and how many
# terms it usually has. Evidence is in whole numbers, which are quicker to add and to look up.
WEIGHTS = (192, 128, 48, 48, 16)
USUAL_LENGTHS = {
    Kind.RULING: (28, 24, 12, 120, 120),
    Kind.CARD: (3, 20, 4, 25, 4),
    Kind.RULE: (3, 20, 3, 40, 20),
    Kind.PENALTY: (4, 30, 10, 80, 40),
}
# How much a field's length counts against it. Answers run from a line to a page, so theirs less.
LENGTH_PENALTIES = (0.5, 0.15, 0.5, 0.5, 0.5)
IMPLIED_WEIGHT = 45
# What it counts for that an entry concerns a card, by the card's place among its cards.
CARD_WEIGHTS = (128, 96, 64, 32)
# The evidence that gives half of the full strength.
SATURATION = 160
MOST_EVIDENCE = 4096
STRENGTHS = [1 + FULL * amount // (amount + SATURATION) for amount in range(MOST_EVIDENCE + 1)]


def evidence(entry: Entry, analysed: list[str], implied: list[str]) -> dict[str, int]:
    """What speaks for each of an entry's terms. `analysed` has the terms of each field."""
    found = dict.fromkeys(implied, IMPLIED_WEIGHT)
    so_far = found.get
    fields = zip(analysed, WEIGHTS, USUAL_LENGTHS[entry.kind], LENGTH_PENALTIES, strict=True)
    for text, weight, usual, penalty in fields:
        if terms := text.split():
            once = ceil(weight / (1 - penalty + penalty * len(terms) / usual))
            for one, count in Counter(filterfalse(UNRANKED.__contains__, terms)).items():
                # Many steps that each say "chain" do not make a ruling about the chain.
                found[one] = so_far(one, 0) + (once if count == 1 else int(once * sqrt(count)))
    for position, card in enumerate(cards_of(entry)):
        # A card that a ruling dwells on is more than a piece on its board.
        name = TERMS.of(card).split() if entry.kind is Kind.RULING else []
        said = min([so_far(one, 0) for one in name if one not in UNRANKED], default=0)
        found[card_term(card)] = said + CARD_WEIGHTS[min(position, len(CARD_WEIGHTS) - 1)]
    return found


def strengths(amounts: list[int]) -> bytes:
    """Amounts of evidence, each as a strength from 1 to FULL."""
    if max(amounts) > MOST_EVIDENCE:
        amounts = [min(amount, MOST_EVIDENCE) for amount in amounts]
    return bytes(map(STRENGTHS.__getitem__, amounts))


def marks(entry: Entry) -> dict[str, int]:
    """The evidence for the terms that are not in the text.

    The strength of a term of a name is the share of the name that it is, or half that for a name
    other than the title.
    """
    shares = {ANYTHING: 1.0}
    if entry.kind is not Kind.RULING:
        for names, top in ((entry.fields.names, 0.5), (entry.fields.title, 1)):
            for name in names.splitlines():
                terms = [term(word) for word in words(name) if word not in FILLER]
                for one in (*terms, *IMPLIED.of(name).split()) if terms else ():
                    shares[IN_NAME + one] = max(shares.get(IN_NAME + one, 0), top / len(terms))
    return {one: bisect(STRENGTHS, FULL * share) for one, share in shares.items()}


def cards_of(entry: Entry) -> tuple[str, ...]:
    return (entry.id,) if entry.kind is Kind.CARD else entry.cards
