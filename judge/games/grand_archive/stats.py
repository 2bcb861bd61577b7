"""Power, life, level and obedience, worked out whenever they are asked for."""

from __future__ import annotations

from judge.games.decisions import CannotTell
from judge.games.grand_archive import statics
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.instructions import Do
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Combat, Piece
from judge.games.grand_archive.statics import level as level


def power(piece: Piece, combat: Combat | None) -> int | None:
    """None without a power stat, which no modifier can supply."""
    return _life(piece) if _is_swapped(piece) else _power(piece, combat)


def life(piece: Piece) -> int | None:
    return _power(piece, piece.owner.game.combat) if _is_swapped(piece) else _life(piece)


def _is_swapped(piece: Piece) -> bool:
    return piece.card.power is not None and len(statics.on(piece, Do.SWAP)) % 2 == 1


def _power(piece: Piece, combat: Combat | None) -> int | None:
    base = _base(piece, Do.BASE_POWER, piece.card.power)
    return None if base is None else base + _power_change(piece, combat)


def _life(piece: Piece) -> int | None:
    base = _base(piece, Do.BASE_LIFE, piece.card.life)
    return None if base is None else base + piece.buffs + statics.total(piece, Do.LIFE)


def _base(piece: Piece, setting: Do, printed: int | None) -> int | None:
    found = statics.on(piece, setting)
    numbers = {one.effect.amount for one in found if one.since == found[-1].since}
    if len(numbers) > 1 or (numbers and printed is None):
        raise CannotTell(f"The {setting} of {piece} is set in a way that the engine does not play.")
    return numbers.pop() if numbers else printed


def assigned(piece: Piece, combat: Combat) -> int:
    """What a unit, or a card that it uses, adds to combat damage."""
    own = life(piece) if statics.on(piece, Do.HIT_WITH_LIFE) else power(piece, combat)
    return _power_change(piece, combat) if own is None else own


def has_power(piece: Piece, combat: Combat | None) -> bool:
    return (power(piece, combat) or 0) > 0


def attack_power(combat: Combat) -> int:
    """The sum over the whole attack. A modifier counts even on a champion with no power stat."""
    unit = combat.attacker
    bonus = sum(unit.amounts(Word.RANGED)) if unit and unit.distant else 0
    return bonus + sum(assigned(one, combat) for one in combat.parts)


def _power_change(piece: Piece, combat: Combat | None) -> int:
    change = statics.total(piece, Do.POWER)
    change += 0 if piece.card.power is None else piece.buffs
    if combat and piece is combat.attacker and combat.intent and combat.intent.has(Word.COMMAND):
        change += sum(piece.amounts(Word.COMMANDED_WILL))
    if combat and piece in combat.retaliators:
        change += sum(piece.amounts(Word.RETORT))
    return change


def obeys(piece: Piece) -> bool:
    reached = level(piece.controller.champion) or 0
    return not piece.is_a(CardType.ALLY) or all(n <= reached for n in piece.amounts(Word.PRIDE))


def is_spent(piece: Piece) -> bool:
    """Whether it has lethal damage, or has run out of durability."""
    limit = life(piece)
    return piece.durability == 0 if limit is None else piece.damage >= limit
