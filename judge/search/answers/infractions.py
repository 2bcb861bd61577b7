"""The infraction that a query reports, if it is a judge call."""

from __future__ import annotations

from dataclasses import replace

from judge.search.finder import Finder
from judge.search.index.schema import Kind
from judge.search.query.calls import NO_CALL, clues, likeliest, whole
from judge.search.query.signs import Subject
from judge.search.results.hits import Hit, describe

# The score at which words settle it: if they are known to be a call, if they tell of something
# that was done or is amiss, and if they also name a card.
SURE_OF_A_CALL, SURE_OF_A_REPORT, SURE_WITH_A_CARD = 0.3, 0.4, 0.55
# An infraction with this share of the first one's score is close to it.
CLOSE = 0.55
# So many are offered where the words settle nothing, if they have this score.
NEAREST, NEAR = 3, 0.08


def infractions(finder: Finder) -> tuple[list[Hit], list[str]]:
    """The infraction that is reported, and another if it is close, with what tells them apart.

    Where it is known to be a call and none is sure, the nearest are given as not answering.
    """
    is_wanted = finder.kinds == [Kind.PENALTY]
    for game in finder.topics if Kind.PENALTY in finder.kinds else ():
        least = SURE_OF_A_CALL if is_wanted else _least(finder, game)
        if not (least and (scores := _scores(finder, game))):
            continue
        if settled := _settled(finder, game, scores, least):
            return settled
        if is_wanted or (least == SURE_OF_A_CALL <= scores[0][0] and scores[0][1] != NO_CALL):
            near = (id for score, id in scores[:NEAREST] if score >= NEAR and id != NO_CALL)
            return [replace(_hit(finder, game, id), answers=False) for id in near], []
    return [], []


def _least(finder: Finder, game: str) -> float | None:
    """None if the query is no call. One that names a card is likelier to be about that card."""
    signs = finder.signs
    # Forgotten Monument reports nothing forgotten.
    names = {one for topic in finder.topics[game] if topic.cards for one in topic.own}
    if any(not one.terms <= names for one in signs.about(Subject.CALL, game)):
        return SURE_OF_A_CALL
    if signs.about(Subject.QUESTION, game):
        return None
    if signs.about(Subject.REPORT, game):
        return SURE_WITH_A_CARD if names else SURE_OF_A_REPORT
    return None


def _scores(finder: Finder, game: str) -> list[tuple[float, str]]:
    cards = {card for topic in finder.topics[game] for card in topic.cards}
    has_trigger = any(("trigger",) in its for its in finder.index.kinds(game, cards).values())
    found = clues(finder.signs.words, finder.signs, game, has_trigger=has_trigger)
    return likeliest(finder.index.store, game, found | whole(finder.signs.words))


def _settled(
    finder: Finder, game: str, scores: list[tuple[float, str]], least: float
) -> tuple[list[Hit], list[str]] | None:
    (best, first), (next_best, second) = scores[:2]
    if first == NO_CALL or best < least:
        return None
    if next_best < CLOSE * best:
        return [_hit(finder, game, first)], []
    [infraction] = finder.index.store.penalties(game, first)
    if second not in infraction.unlike:
        return None
    hits = [_hit(finder, game, id) for id in (first, second)]
    return hits, [f"Two infractions are close. {infraction.unlike[second]}"]


def _hit(finder: Finder, game: str, id: str) -> Hit:
    return describe(finder.index.store, Kind.PENALTY, game, id)
