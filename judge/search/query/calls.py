"""Telling the infraction that a judge call reports, by the weight of what it says."""

from __future__ import annotations

import json
from array import array
from collections.abc import Iterator
from itertools import combinations, pairwise
from math import hypot

from judge.search.query.signs import Section, Signs
from judge.search.text.analysis import SMALL, term
from judge.store.reading import Store

# The outcome of words that ask about the rules, and report nothing.
NO_CALL = "none"
# What each sort of clue counts for, before its rarity.
SMALL_WORD, WORD, NEIGHBOURS, NOTION, TWO_NOTIONS, WHOLE = 0.3, 1.0, 0.4, 1.4, 0.6, 4.0
# The rarity of a word that no known call has. It is no evidence, and weakens the rest.
UNHEARD_OF = 2.7
# A weight is stored in a byte, as so many times its value.
STEPS = 50


def clues(words: list[str], signs: Signs, game: str, *, has_trigger: bool) -> dict[str, float]:
    """`has_trigger` says that the call names a card with a triggered ability."""
    said = [term(word) for word in words]
    notions = [f"#{one.outcome}" for one in signs.of(Section.NOTIONS, game)]
    notions += ["#card with a trigger"] * has_trigger
    return (
        {one: SMALL_WORD if one in SMALL else WORD for one in said}
        | dict.fromkeys(map(" ".join, pairwise(said)), NEIGHBOURS)
        | dict.fromkeys(notions, NOTION)
        | dict.fromkeys(map("".join, combinations(notions, 2)), TWO_NOTIONS)
    )


def whole(words: list[str]) -> dict[str, float]:
    """The clue that the words are just an infraction's name, or another phrase for it."""
    return {"=" + " ".join(map(term, words)): WHOLE}


def likeliest(store: Store, game: str, found: dict[str, float]) -> list[tuple[float, str]]:
    """Each outcome with its score, best first. A call that is just like the known ones has 1."""
    outcomes = store.column("SELECT id FROM search_outcome WHERE game = :game", game=game)
    query = """SELECT clue, rarity, weights FROM search_clue
        WHERE game = :game AND clue IN (SELECT value FROM json_each(:clues))"""
    known = store.rows(query, game=game, clues=json.dumps(list(found)))
    rarities = {clue: rarity for clue, rarity, _ in known}
    length = hypot(*_sizes(found, rarities))
    scores = [0.0] * len(outcomes)
    for clue, rarity, weights in known:
        size = found[clue] * rarity / length / STEPS
        scores = [was + size * one for was, one in zip(scores, array("b", weights), strict=True)]
    return sorted(zip(scores, outcomes, strict=True), reverse=True)


def _sizes(found: dict[str, float], rarities: dict[str, float]) -> Iterator[float]:
    for clue, size in found.items():
        if clue in rarities or not clue.startswith("="):
            yield size * rarities.get(clue, UNHEARD_OF)
