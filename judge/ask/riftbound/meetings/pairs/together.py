"""Playing the ways in which cards can meet, and keeping those in which they touch."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.outcomes import Outcome
from judge.ask.riftbound.meetings.pairs import effects, triggers
from judge.ask.riftbound.meetings.pairs.case import Case
from judge.ask.riftbound.meetings.pairs.meeting import Meeting
from judge.ask.riftbound.meetings.pairs.plans import (
    How,
    Plan,
    further_parts,
    is_at_will,
    likeliest_first,
    plans,
)
from judge.ask.riftbound.meetings.pairs.refusals import refused
from judge.ask.riftbound.staging import CannotStage
from judge.ask.situations import Situation, play
from judge.games.riftbound.language.card import Card
from judge.library.timeline import InForce

# The work is limited by counting plays rather than time, so that the answer is always the same.
MOST_PLAYED = 28
MOST_EXTENDED = 3
FOR_A_THIRD = 2
SLIGHT = 3.5
# A meeting is told for the first of these that it shows.
POINTS: tuple[Callable[[Case], Iterator[Finding]], ...] = (
    *(effects.countered, effects.target_lost, effects.competing),
    *(triggers.prevented, effects.kept, effects.replaced),
    *(triggers.in_order, triggers.set_off, effects.cost_changed, effects.changed),
    *(effects.granted, effects.undergone, triggers.mistaken, triggers.misdescribed),
    *(effects.answered, effects.acted_on, effects.both_act, effects.fought),
)


def of_two(one: Card, other: Card, setting: InForce, most: int) -> list[tuple[Plan, Finding]]:
    played = _played(plans(one, other), setting, most)
    found = ((way.plan, _point(Case(way, outcome, *way.pieces))) for way, outcome in played)
    return [(plan, finding) for plan, finding in found if finding]


def of_three(
    met: Sequence[tuple[Plan, Finding]], cards: Sequence[Card], setting: InForce
) -> Iterator[Finding]:
    """The likeliest meetings of two, each with a third card that has a bearing on one of them."""
    best = {finding.likeness: (plan, finding) for plan, finding in sorted(met, key=_weight)}
    ways = [
        (rank + number, (*plan, part))
        for number, (plan, _) in enumerate(sorted(best.values(), key=_weight)[::-1][:MOST_EXTENDED])
        for card in cards
        if all(card is not one.card for one in plan)
        for rank, part in further_parts(card, [0, 1])
        if part.how is not How.FOLLOWS or is_at_will(part.use)
    ]
    for meeting, outcome in _played(likeliest_first(ways), setting, MOST_PLAYED // 3):
        first, second, third = meeting.pieces
        pairs = ((first, third), (second, third), (first, second))
        points = (_point(Case(meeting, outcome, *pair)) for pair in pairs)
        found = list(islice((one for one in points if one and one.weight > SLIGHT), 2))
        if len(found) > 1:
            cards_met = tuple(one.label for one in meeting.pieces)
            weight = (found[0].weight + found[1].weight) / 2 + FOR_A_THIRD
            yield replace(found[0], weight=weight, cards=cards_met)


def _weight(met: tuple[Plan, Finding]) -> float:
    return met[1].weight


def _point(case: Case) -> Finding | None:
    points = (refused,) if case.outcome.trace.refusal else POINTS
    return next((found for point in points for found in point(case)), None)


def _played(ways: Iterable[Plan], setting: InForce, most: int) -> Iterator[tuple[Meeting, Outcome]]:
    for meeting, situation in islice(_distinct(ways, setting), most):
        trace = play(situation, setting, quickly=True)
        if not trace.broken:
            yield meeting, Outcome(trace)


def _distinct(ways: Iterable[Plan], setting: InForce) -> Iterator[tuple[Meeting, Situation]]:
    seen = set()
    for plan in ways:
        try:
            meeting = Meeting(plan, setting)
            situation = meeting.scene.situation()
        except CannotStage:
            continue
        key = situation.board, tuple(getattr(move, "line", None) for move in situation.moves)
        if key not in seen:
            seen.add(key)
            yield meeting, situation
