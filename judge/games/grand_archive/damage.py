"""Dealing, preventing and removing damage."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.grand_archive import objects, replacement, statics, stats
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Do, Kind, On
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Piece


async def deal(
    game: Game, parts: Sequence[Piece], victim: Piece, amount: int, rule: str, *kinds: Kind
) -> tuple[Piece, int]:
    """Deal one instance of damage from the first of some parts, and say where how much landed."""
    source = parts[0]
    victim, amount = await replacement.modified(game, parts, victim, amount, kinds)
    if amount <= 0:
        return victim, 0
    if victim.durability is None:
        victim.damage += amount
    else:
        victim.durability = max(victim.durability - amount, 0)
    victim.this_turn.damaged_by += (source,)
    victim.this_turn.hit_by += (source.ref,) * (Kind.COMBAT in kinds)
    victim.this_turn.taken += amount
    source.this_turn.dealt += amount
    victim.was_hurt = True
    rule = "siegeable.damage" if victim.is_a(CardType.DOMAIN) else rule
    game.log(E.DAMAGE_DEALT, rule, f"{source} deals {amount} damage to {victim}.")
    if stats.is_spent(victim) and victim.has(Word.IMMORTALITY):
        game.log(E.NO_EFFECT, "immortality.stays", f"{victim} is immortal, and stays.")
    is_combat = Kind.COMBAT in kinds
    for on in (On.DAMAGED, On.COMBAT_DAMAGED if is_combat else On.NON_COMBAT_DAMAGED):
        objects.notice(game, on, victim, source, amount)
    for on in [On.DEAL] if is_combat else [On.DEAL, On.NON_COMBAT_DEAL]:
        objects.notice(game, on, source, victim, amount)
    return victim, amount


def recover(game: Game, champion: Piece, amount: int) -> None:
    if statics.on(champion, Do.NO_RECOVERY):
        game.log(E.NO_EFFECT, "damage.recover", f"{champion.controller} cannot recover.")
    elif amount:
        remove(game, champion, amount, "damage.recover")
        objects.notice(game, On.RECOVER, champion, damage=amount)


def remove(game: Game, unit: Piece, amount: int, rule: str) -> None:
    if removed := min(amount, unit.damage):
        unit.damage -= removed
        game.log(E.DAMAGE_REMOVED, rule, f"{removed} damage is removed from {unit}.")
