"""Which cards an instruction acts on as it is carried out, and who chooses them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from math import comb

from judge.games.decisions import CHANCE, MAX_CANDIDATES, Assign, CannotTell, Choose
from judge.games.grand_archive import statics
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.descriptions import Named, Pick, State
from judge.games.grand_archive.instructions import ACTS_ON, LASTING, ON_PLAYERS, Do
from judge.games.grand_archive.state import Item, Piece, Player, Ref, Zone

RULE = "effect.instructions"
MOVES = {
    Do.BANISH: Zone.BANISHMENT,
    Do.RETURN: Zone.HAND,
    Do.RESERVE: Zone.MEMORY,
    Do.PRESERVE: Zone.MATERIAL_DECK,
}
# What can be done to a card that an ability has followed off the field, or to any card there.
FOLLOWING = (*MOVES, Do.ENTER, Do.COUNTERS, Do.BOTTOM)
OFF_THE_FIELD = (*FOLLOWING, Do.DESTROY, Do.CHOOSE, Do.REVEAL, Do.JOIN_INTENT, Do.COPY, Do.NEGATE)
DEPARTURES = ("On Death", "On Destroyed", "On Leave", "On Banish", "On Kill")


def decider(item: Item, effect: Effect) -> Player:
    """What a player would do or pay is their own choice."""
    if effect.do not in ON_PLAYERS and not (effect.to and State.THEIR_CHOICE in effect.to.states):
        return item.controller
    player, *others = dict.fromkeys(one.controller for one in candidates(item, effect))
    if others:
        raise CannotTell("A choice by each of several players is outside the engine's scope.")
    return player


def candidates(item: Item, effect: Effect) -> list[Piece]:
    whom, view = effect.recipient, item.view
    assert whom
    if whom.is_target:
        return [ref.piece for ref in item.targets.get(whom.nth, ()) if ref.current]
    refs = {Named.THIS: item.source, Named.IT: item.it, Named.HIT: item.hit}
    if whom.named and (ref := refs.get(whom.named)) and not ref.current:
        return [ref.piece] * (effect.do in FOLLOWING and is_traceable(item, ref))
    pieces = statics.fitting(whom, view)
    if effect.do not in FOLLOWING or State.CHOSEN not in whom.states:
        pieces = [one for one in pieces if one not in view.left or whom.zone]
    if whom.pick is Pick.CHOSEN and effect.do is Do.REST:
        return [piece for piece in pieces if not piece.rested]
    if whom.named and pieces and not _can_undergo(pieces[0], effect.do):
        piece = pieces[0]
        raise CannotTell(f'"{effect.to_text()}" has no meaning for {piece} in the {piece.zone}.')
    return pieces


def is_traceable(item: Item, ref: Ref) -> bool:
    """A trigger finds its own card, and what it saw go, after one change of zone."""
    piece, stay = ref
    is_banished = piece.zone is Zone.BANISHMENT and item.ability == "On Banish"
    is_due = not ref.has_left or ref in item.acted_on
    is_due |= ref == item.source and bool(item.it)
    is_due |= item.ability in DEPARTURES and ref == (item.hit or item.it)
    return is_due and piece.stay == stay + 1 and (piece.zone is Zone.GRAVEYARD or is_banished)


def _can_undergo(piece: Piece, do: Do) -> bool:
    if not piece.on_field:
        return do in OFF_THE_FIELD or (do in LASTING and do not in ACTS_ON) or do is Do.SET_OFF
    return do not in ACTS_ON or piece.card.type.value in ACTS_ON[do]


async def choose(item: Item, effect: Effect) -> Sequence[Piece]:
    pieces, whom = candidates(item, effect), effect.recipient
    if not (pieces and whom and whom.pick is Pick.CHOSEN):
        item.chosen = tuple(pieces) if effect.do in (Do.CHOOSE, Do.REVEAL) else item.chosen
        return pieces
    chosen: Sequence[Piece] = await Choose(
        player=CHANCE if State.RANDOM in whom.states else decider(item, effect).name,
        question=f"What does {item} {effect.do}?",
        rule=RULE,
        source=item.source.piece.option,
        among=[piece.option for piece in pieces],
        least=0 if whom.is_optional else min(whom.count, len(pieces)),
        most=min(whom.count, len(pieces)),
    )
    item.chosen = tuple(chosen)
    return chosen


async def shares(item: Item, effect: Effect) -> Mapping[Piece, int]:
    """How an amount is split. Each target gets at least 1."""
    pieces, whom, amount = candidates(item, effect), effect.recipient, effect.amount or 0
    assert whom
    if whom.is_target and (item.has_lost_a_target or len(pieces) > amount):
        raise CannotTell("Damage is split only among targets that are all there and all get some.")
    if not (pieces and amount > 0):
        return {}
    if comb(len(pieces) + amount - 1, amount) > MAX_CANDIDATES:
        raise CannotTell("There are too many ways to split the damage.")
    most = len(pieces) if whom.pick is Pick.ALL else whom.count
    every = (Counter(some) for some in combinations_with_replacement(pieces, amount))
    splits = [dict(one) for one in every if len(pieces) * whom.is_target <= len(one) <= most]
    split: dict[Piece, int] = await Assign(
        player=item.controller.name,
        question=f"How does {item} split {amount} damage?",
        rule=RULE,
        source=item.source.piece.option,
        among=[piece.option for piece in pieces],
        splits=lambda: splits,
    )
    return split
