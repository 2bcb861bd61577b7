"""Damage, healing and death."""

from __future__ import annotations

from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.state import Game, Piece, Pile


def deal(game: Game, source: Piece, unit: Piece, amount: int) -> None:
    """Deal damage that armour has already had its share of."""
    if not amount:
        return
    unit.damage += amount
    text = f"{source} deals {amount} damage to {unit}, which has {max(unit.hp, 0)} HP left."
    game.log(E.DAMAGE_DEALT, "assumed.damage", text)
    if unit.hp <= 0:
        unit.at = Pile.DISCARD
        game.log(E.UNIT_DIED, "assumed.damage", f"{unit} dies.")


def heal(game: Game, unit: Piece, amount: int, rule: str) -> None:
    if healed := min(amount, unit.damage):
        unit.damage -= healed
        game.log(E.UNIT_HEALED, rule, f"{unit} heals {healed}, and has {unit.hp} HP.")
    else:
        game.assume(rule, f"{unit} heals nothing, and stays at {unit.hp} HP.")
