"""Which cards an instruction acts on as it is carried out, and who chooses them."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.decisions import CHANCE, CannotTell, Choose
from judge.games.grand_archive import (
    statics,
)
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.descriptions import Named, Pick, State
from judge.games.grand_archive.instructions import (
    ACTS_ON,
    LASTING,
    ON_PLAYERS,
    Do,
)
from judge.games.grand_archive.state import Item, Piece, Player, Zone

RULE = "effect.instructions"
MOVES = {
    Do.BANISH: Zone.BANISHMENT,
    Do.RETURN: Zone.HAND,
    Do.RESERVE: Zone.MEMORY,
    Do.PRESERVE: Zone.MATERIAL_DECK,
}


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
    if whom.is_second:
        return [ref.piece for ref in item.second_targets if ref.current]
    if whom.is_target:
        return list(view.targets)
    if whom.named is Named.THIS and not item.source.current:
        return [view.source] * (effect.do in (*MOVES, Do.ENTER, Do.COUNTERS) and is_traceable(item))
    pieces = statics.fitting(whom, view)
    if whom.pick is Pick.CHOSEN and effect.do is Do.REST:
        return [piece for piece in pieces if not piece.rested]
    if whom.named and pieces and not _can_undergo(pieces[0], effect.do):
        piece = pieces[0]
        raise CannotTell(f'"{effect.to_text()}" has no meaning for {piece} in the {piece.zone}.')
    return pieces


def is_traceable(item: Item) -> bool:
    """An ability can still find its card where the event that set it off has put it."""
    piece, stay = item.source
    is_banished = piece.zone is Zone.BANISHMENT and item.ability == "On Banish"
    return piece.stay == stay + 1 and (piece.zone is Zone.GRAVEYARD or is_banished)


def _can_undergo(piece: Piece, do: Do) -> bool:
    if not piece.on_field:
        is_passing = piece.zone is Zone.INTENT and do in LASTING and do not in ACTS_ON
        return is_passing or do in (
            *MOVES,
            Do.ENTER,
            Do.COUNTERS,
            Do.DESTROY,
            Do.PLAYABLE,
            Do.BOTTOM,
            Do.COST,
            Do.CHOOSE,
        )
    return do not in ACTS_ON or piece.card.type.value in ACTS_ON[do]


async def choose(item: Item, effect: Effect) -> Sequence[Piece]:
    pieces, whom = candidates(item, effect), effect.recipient
    if not (pieces and whom and whom.pick is Pick.CHOSEN):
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
