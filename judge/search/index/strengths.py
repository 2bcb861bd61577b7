"""How strongly each entry of a block is about each of its terms.

This is the part of BM25F that needs no query. Lengths are set against fixed usual ones, so that a
strength never changes as the index grows, and means the same in every index. A full block has a
million words, so they are counted and weighed as arrays.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from judge.search.index.postings import BLOCK, FULL
from judge.search.index.schema import ANYTHING, IN_NAME, Entry, Fields, Kind
from judge.search.index.vocabulary import NUMBER, Numbers
from judge.search.text.analysis import FILLER, IMPLIED, UNRANKED, term, terms, words
from judge.search.text.nicknames import card_term

# For the title, lead, names, body, context, wordings and situations: the evidence that a term there
# gives, and how many terms it usually has.
WEIGHTS = (192, 128, 48, 48, 16, 160, 192)
USUAL_LENGTHS = {
    Kind.RULING: (28, 24, 12, 120, 120, 80, 180),
    Kind.CARD: (3, 20, 4, 25, 4, 80, 150),
    Kind.RULE: (3, 20, 3, 40, 20, 80, 150),
    Kind.PENALTY: (4, 60, 25, 80, 40, 80, 150),
}
# How much a field's length counts against it. Answers run from a line to a page, so theirs less.
LENGTH_PENALTIES = (0.5, 0.15, 0.5, 0.5, 0.5, 0.5, 0.75)
IMPLIED_WEIGHT = 45
# What it counts for that a ruling concerns a card, by its place among the ruling's cards.
CARD_WEIGHTS, BEING_THE_CARD = (64, 56, 48, 32), 128
# The evidence that gives half of the full strength.
SATURATION = 160
MOST_EVIDENCE = 4096
STRENGTHS = [1 + FULL * amount // (amount + SATURATION) for amount in range(MOST_EVIDENCE + 1)]
FIELDS = len(Fields._fields)

Column = NDArray[np.int64]


class Evidence(NamedTuple):
    """An amount for each key, which is a term's number times `BLOCK`, plus a slot."""

    keys: Column
    amounts: Column


class Tally:
    """Takes entries of one kind for the slots of one block, and then gives their postings."""

    def __init__(self, kind: Kind, numbers: Numbers) -> None:
        self.kind, self.numbers = kind, numbers
        self.entries: dict[int, Entry] = {}
        self.fields: list[bytes] = []

    def add(self, slot: int, entry: Entry, fields: tuple[bytes, ...]) -> None:
        """`fields` has the numbered terms of each of the entry's fields."""
        self.entries[slot] = entry
        self.fields += fields

    def postings(self) -> Iterator[tuple[str, list[int], bytes]]:
        """Each term, with the slots that hold it and their strengths."""
        text = self._of_text()
        keys, amounts = _summed(text, self._of_cards(text), self._of_marks())
        strengths = np.array(STRENGTHS, np.uint8).take(amounts, mode="clip").tobytes()
        numbers, slots = np.divmod(keys, BLOCK)
        spelt = list(self.numbers)
        for start, end in pairwise([*_starts(numbers).tolist(), len(keys)]):
            yield spelt[numbers[start]], slots[start:end].tolist(), strengths[start:end]

    def _of_text(self) -> Evidence:
        slots = np.array(list(self.entries))
        numbers = np.frombuffer(b"".join(self.fields), NUMBER).astype(np.int64)
        sizes = np.array(list(map(len, self.fields))) // np.dtype(NUMBER).itemsize
        # A cell is one field of one entry.
        cells = np.arange(len(sizes)).repeat(sizes)
        is_implied, is_ranked = numbers < 0, numbers >= len(UNRANKED)
        implied = np.unique(~numbers[is_implied] * BLOCK + slots[cells[is_implied] // FIELDS])

        lengths = np.bincount(cells[~is_implied], minlength=len(sizes)).reshape(-1, FIELDS)
        penalties = np.array(LENGTH_PENALTIES)
        once = np.ceil(WEIGHTS / (1 - penalties + penalties * lengths / USUAL_LENGTHS[self.kind]))
        pairs, counts = np.unique((numbers * len(sizes) + cells)[is_ranked], return_counts=True)
        numbers, cells = np.divmod(pairs, len(sizes))
        # Many steps that each say "chain" do not make a ruling about the chain.
        amounts = (once.take(cells) * np.sqrt(counts)).astype(np.int64)
        return _summed(
            Evidence(numbers * BLOCK + slots[cells // FIELDS], amounts),
            Evidence(implied, np.full_like(implied, IMPLIED_WEIGHT)),
        )

    def _of_cards(self, text: Evidence) -> Evidence:
        """A card that a ruling dwells on is more than a piece on its board."""
        keys, weights, name_keys, names = [], [], list[int](), []
        for slot, entry in self.entries.items():
            for position, card in enumerate(cards_of(entry)):
                keys.append(self.numbers[card_term(card)] * BLOCK + slot)
                weight = CARD_WEIGHTS[min(position, len(CARD_WEIGHTS) - 1)]
                weights.append(BEING_THE_CARD if self.kind is Kind.CARD else weight)
                names.append(len(name_keys))
                name_keys += [self.numbers[one] * BLOCK + slot for one in _name(card)]
        found = _evidence(keys, weights)
        if self.kind is Kind.RULING and keys:
            said = np.minimum.reduceat(_amounts(text, np.array(name_keys)), names)
            return Evidence(found.keys, found.amounts + said)
        return found

    def _of_marks(self) -> Evidence:
        marked = {
            self.numbers[one] * BLOCK + slot: bisect(STRENGTHS, FULL * share)
            for slot, entry in self.entries.items()
            for one, share in _marks(entry).items()
        }
        return _evidence(list(marked), list(marked.values()))


def cards_of(entry: Entry) -> tuple[str, ...]:
    return (entry.id,) if entry.kind is Kind.CARD else entry.cards


@lru_cache(maxsize=65536)
def _name(card: str) -> list[str]:
    """The ranked terms of a card's name, or else one that no text holds."""
    return [one for one in terms(card) if one not in UNRANKED] or [ANYTHING]


def _marks(entry: Entry) -> dict[str, float]:
    """The terms that are not in the text, each with its share of the full strength.

    That of a term of a name is the share of the name that it is, or half that for a name other
    than the title.
    """
    shares = {ANYTHING: 1.0}
    if entry.kind is not Kind.RULING:
        for names, top in ((entry.fields.names, 0.5), (entry.fields.title, 1)):
            for name in names.splitlines():
                said = [term(word) for word in words(name) if word not in FILLER]
                for one in (*said, *IMPLIED.of(name).split()) if said else ():
                    shares[IN_NAME + one] = max(shares.get(IN_NAME + one, 0), top / len(said))
    return shares


def _evidence(keys: list[int], amounts: list[int]) -> Evidence:
    return Evidence(np.array(keys, np.int64), np.array(amounts, np.int64))


def _summed(*parts: Evidence) -> Evidence:
    """The total for each key, in the order of the keys."""
    keys, amounts = map(np.concatenate, zip(*parts, strict=True))
    order = keys.argsort(kind="stable")
    starts = _starts(keys[order])
    return Evidence(keys[order[starts]], np.add.reduceat(amounts[order], starts))


def _starts(ordered: Column) -> NDArray[np.intp]:
    """Where each different value first stands."""
    return np.flatnonzero(np.diff(ordered, prepend=-1))


def _amounts(summed: Evidence, keys: Column) -> Column:
    """The total for each of some keys, which is 0 for one that is not there."""
    totals = np.concatenate(([0], summed.amounts.cumsum()))
    after, before = summed.keys.searchsorted(keys, "right"), summed.keys.searchsorted(keys)
    return np.asarray(totals[after] - totals[before])
