"""The card that a query asks to see, or whose text it quotes."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from math import sqrt

from judge.search.finder import Finder
from judge.search.index.schema import Kind
from judge.search.query.signs import Subject
from judge.search.results.hits import Hit, describe
from judge.search.text.analysis import SMALL, TERMS, terms

# So many cards are held against a quotation. One must be so like it, or more so without quotes.
QUOTED_CARDS, LIKE_A_QUOTATION, LIKE_A_PASTE = 40, 0.35, 0.68
SHORTEST_QUOTATION = 4


def asked_card(finder: Finder) -> tuple[list[Hit], list[str]]:
    """The card, if the query asks only what it does or whether it may be played, and its bans."""
    store = finder.index.store
    games = finder.topics if Kind.CARD in finder.kinds else ()
    for game, _, used, _ in finder.signs.about(Subject.CARD, *games):
        named = [one for one in finder.topics[game] if one.cards]
        rest = (one for one in finder.topics[game] if not (one.cards or one.describes))
        if len(named) == 1 and all(one.is_framing or used.issuperset(one.own) for one in rest):
            cards = [store.bare_card(game, name) for name in named[0].cards]
            bans = [ban.sentence(card.as_of) for card in cards for ban in card.bans]
            return [describe(store, Kind.CARD, game, card.name) for card in cards], bans
    return [], []


def quoted_card(finder: Finder, *, has_quotes: bool) -> list[Hit]:
    """The card whose text is most like the query, with least beside it. A shell eats quotes."""
    quoted = Counter(one for one in terms(finder.filters.text) if one not in SMALL)

    def likeness(card: Hit) -> float:
        its = Counter(one for one in TERMS.of(card.text or "").split() if one not in SMALL)
        shared = (quoted & its).total()
        return shared / quoted.total() * sqrt(shared / max(its.total(), 1))

    if quoted.total() < SHORTEST_QUOTATION or finder.signs.is_question:
        return []
    best = max(finder.find(QUOTED_CARDS, only=Kind.CARD), key=likeness, default=None)
    least = LIKE_A_QUOTATION if has_quotes else LIKE_A_PASTE
    return [replace(best, answers=True)] if best and likeness(best) >= least else []
