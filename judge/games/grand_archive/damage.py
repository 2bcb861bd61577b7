"""Dealing, preventing and removing damage."""

from __future__ import annotations

from judge.games.grand_archive import stats
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.events import E
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Piece


def deal(game: Game, source: Piece, victim: Piece, amount: int, rule: str) -> bool:
    """Deal one instance of damage, and say whether any of it landed."""
    amount -= _prevent(game, victim, amount)
    if amount <= 0:
        return False
    if victim.durability is None:
        victim.damage += amount
    else:
        victim.durability = max(victim.durability - amount, 0)
    victim.this_turn.damaged_by += (source,)
    rule = "siegeable.damage" if victim.is_a(CardType.DOMAIN) else rule
    game.log(E.DAMAGE_DEALT, rule, f"{source} deals {amount} damage to {victim}.")
    if stats.is_spent(victim) and victim.has(Word.IMMORTALITY):
        game.log(E.NO_EFFECT, "immortality.stays", f"{victim} is immortal, and stays.")
    return True


def _prevent(game: Game, victim: Piece, amount: int) -> int:
    effects = victim.this_turn
    prevented = amount if effects.prevents_all else min(amount, effects.shield)
    if not effects.prevents_all:
        effects.shield -= prevented
    if prevented:
        text = f"{prevented} damage to {victim} is prevented."
        game.log(E.DAMAGE_PREVENTED, "damage.prevented", text)
    return prevented


def remove(game: Game, unit: Piece, amount: int, rule: str) -> None:
    if removed := min(amount, unit.damage):
        unit.damage -= removed
        game.log(E.DAMAGE_REMOVED, rule, f"{removed} damage is removed from {unit}.")
