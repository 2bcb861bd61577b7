"""Armoured-Markers, and the attacks that pierce them."""

from __future__ import annotations

from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.state import Game, Piece
from judge.games.two_shall_fall.traits import T


def fill(game: Game, unit: Piece) -> None:
    full = unit.card.x(T.ARMOURED)
    if unit.markers < full:
        unit.markers = full
        game.log(E.MARKERS_FILLED, "trait.armoured", f"{unit}'s markers are filled up to {full}.")
    elif unit.has(T.ARMOURED):
        text = f"{unit} is Armoured {full} and has {unit.markers}, so it gains no marker."
        game.log(E.TRAIT_APPLIED, "trait.armoured", text)


def absorb(game: Game, unit: Piece, amount: int) -> int:
    """Spend markers on some damage, and return what gets through."""
    if absorbed := min(unit.markers, amount):
        unit.markers -= absorbed
        text = f"{unit}'s markers absorb {absorbed} damage, which leaves it {unit.markers}."
        game.log(E.DAMAGE_ABSORBED, "assumed.markers-absorb", text)
    return amount - absorbed


def pierce(game: Game, attacker: Piece, target: Piece) -> None:
    if target.markers:
        game.log(E.TRAIT_APPLIED, "trait.armour-piercing", f"{attacker}'s damage is not reduced.")
        game.assume("assumed.pierced-markers-stay", f"{target} keeps its markers.")
