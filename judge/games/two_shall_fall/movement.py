"""Placing units, and moving them on foot or by Flight."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from judge.games.protocol import Illegal, Reason
from judge.games.two_shall_fall import choices, turn
from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.hexes import Hex
from judge.games.two_shall_fall.state import Game, Piece
from judge.games.two_shall_fall.traits import T


def empty_hexes(game: Game) -> list[Hex]:
    taken = {unit.hex for unit in game.units()}
    return [place for place in game.grid.hexes() if place not in taken]


async def place(game: Game, unit: Piece, at: Hex | None) -> None:
    turn.check_in_hand(game, unit, "assumed.placing")
    if not unit.card.is_unit:
        raise Illegal(Reason.FORBIDDEN, "assumed.placing", f"{unit} is not a unit.")
    at = at or await choices.a_hex(unit, empty_hexes(game), "assumed.placing")
    _check_exists(game, at)
    _check_empty(game, at, "assumed.placing")
    unit.at, unit.placed_this_turn, game.firing = at, True, None
    game.log(E.UNIT_PLACED, "assumed.placing", f"{unit.owner} places {unit} at {at}.")
    if unit.has(T.ARMOURED):
        game.assume("assumed.placed-without-markers", f"{unit} has no markers until the cleanup.")


def destinations(game: Game, unit: Piece) -> list[Hex]:
    if unit.has(T.FLIGHT):
        return [one for one in empty_hexes(game) if unit.hex.distance(one) <= _allowance(unit)]
    return sorted(place for place, steps in _on_foot(game, unit, unit.hex).items() if steps)


async def move(game: Game, unit: Piece, to: Hex | None, via: Sequence[Hex]) -> None:
    """Move by the shortest way that passes through the hexes of `via` in order."""
    turn.check_can_move(game, unit)
    to = to or await choices.a_hex(unit, destinations(game, unit), "assumed.movement")
    for place in (*via, to):
        _check_exists(game, place)
    _check_empty(game, to, "trait.flight" if unit.has(T.FLIGHT) else "assumed.movement")
    legs, allowance = list(pairwise((unit.hex, *via, to))), _allowance(unit)
    direct = sum(start.distance(end) for start, end in legs)
    if direct > allowance:
        text = f"{unit} has move {allowance}, and that way to {to} takes {direct}."
        raise Illegal(Reason.PLACE, "assumed.movement", text)
    walked = sum(_on_foot(game, unit, start).get(end, allowance + 1) for start, end in legs)
    if walked > allowance and not unit.has(T.FLIGHT):
        text = f"Other units block {unit}'s way to {to}, and it does not have Flight."
        raise Illegal(Reason.PLACE, "assumed.units-block", text)
    turn.spend_move(game, unit)
    if walked > allowance:
        game.log(E.TRAIT_APPLIED, "trait.flight", f"{unit} flies over the units in its way.")
    game.log(E.UNIT_MOVED, "assumed.movement", f"{unit} moves from {unit.at} to {to}.")
    unit.at = to


def _allowance(unit: Piece) -> int:
    return unit.card.move or 0


def _on_foot(game: Game, unit: Piece, start: Hex) -> dict[Hex, int]:
    """How many steps it is to each hex that the unit could walk to from `start`."""
    blocked = {one.hex for one in game.units() if one is not unit}
    steps, reached = {start: 0}, [start]
    for here in reached:
        for there in game.grid.around(here) if steps[here] < _allowance(unit) else ():
            if there not in steps and there not in blocked:
                steps[there] = steps[here] + 1
                reached.append(there)
    return steps


def _check_exists(game: Game, place: Hex) -> None:
    if not game.grid.holds(place):
        text = f"{place} is off the board, which runs from {game.grid}."
        raise Illegal(Reason.PLACE, "assumed.movement", text)


def _check_empty(game: Game, place: Hex, rule: str) -> None:
    if occupant := game.occupant(place):
        raise Illegal(Reason.PLACE, rule, f"{place} is occupied by {occupant}.")
