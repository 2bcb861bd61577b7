"""Deciding what a line leaves unsaid. One check gives both the refusal and the options."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from judge.games.decisions import Choose, Option
from judge.games.protocol import Illegal, Reason
from judge.games.two_shall_fall.hexes import Hex
from judge.games.two_shall_fall.state import Piece

Thing = TypeVar("Thing")


def passing(things: Iterable[Thing], check: Callable[[Thing], object]) -> list[Thing]:
    """The things for which a check does not raise `Illegal`."""
    legal = []
    for thing in things:
        try:
            check(thing)
        except Illegal:
            continue
        legal.append(thing)
    return legal


async def a_hex(unit: Piece, hexes: list[Hex], rule: str) -> Hex:
    if not hexes:
        raise Illegal(Reason.PLACE, rule, f"There is no hex that {unit} can go to.")
    options = [Option(place, str(place), frozenset({str(place)}), place) for place in hexes]
    return await _one(unit, f"Which hex does {unit} go to?", options, rule)


async def a_target(source: Piece, units: list[Piece], rule: str) -> Piece:
    if not units:
        raise Illegal(Reason.TARGET, rule, f"{source} has no legal target.")
    return await _one(source, f"What does {source} target?", [one.option for one in units], rule)


async def _one(source: Piece, question: str, options: list[Option[Thing]], rule: str) -> Thing:
    chosen: tuple[Thing] = await Choose(
        player=source.owner, question=question, rule=rule, source=source.option, among=options
    )
    return chosen[0]
