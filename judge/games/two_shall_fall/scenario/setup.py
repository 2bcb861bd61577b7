"""From a board as written to a game, and the boards that cannot exist."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import NamedTuple

from judge.faults import Faults, quoted
from judge.games.two_shall_fall import hexes
from judge.games.two_shall_fall.cards import Card, Printing, check_card
from judge.games.two_shall_fall.scenario.board import Board, Placed
from judge.games.two_shall_fall.state import Game, Piece, Pile, Player
from judge.games.two_shall_fall.traits import T

PLAIN_UNIT = Card(name="unit", atk=1, hp=5, move=2)
PLAIN_EFFECT = Card(name="effect")
PRINTED = tuple(one.name for one in fields(Printing))
THIS_TURN = ("placed_this_turn", "moved", "acted", "defended")


class Entry(NamedTuple):
    """An object of the board, with the proper name of its card if it has one."""

    placed: Placed
    owner: Player
    in_hand: bool
    card_name: str | None

    def card(self, look_up: Callable[[str], Card]) -> Card:
        written = vars(self.placed)
        stated = {name: written[name] for name in PRINTED if written[name] is not None}
        if self.card_name:
            return replace(look_up(self.card_name), **stated)
        effect = replace(PLAIN_EFFECT, **stated)
        return replace(PLAIN_UNIT, **stated) if effect.is_unit else effect

    def piece(self, name: str, card: Card) -> Piece:
        """A unit that lacks a hex is put in the hand, and `check` reports it."""
        placed = self.placed
        place = None if self.in_hand else hexes.named(placed.at)
        has_seen_cleanup = not (self.in_hand or placed.placed_this_turn)
        full = card.x(T.ARMOURED) if has_seen_cleanup else 0
        return Piece(
            name=name,
            card=card,
            owner=self.owner,
            at=place or Pile.HAND,
            damage=placed.damage,
            markers=full if placed.markers is None else placed.markers,
            **{flag: getattr(placed, flag) for flag in THIS_TURN},
        )


def listed(board: Board) -> Iterator[tuple[Placed, Player, bool]]:
    for owner, side in zip(Player, (board.A, board.B), strict=True):
        yield from ((placed, owner, False) for placed in side.units)
        yield from ((placed, owner, True) for placed in side.hand)


def check(game: Game, entries: list[Entry], faults: Faults) -> None:
    for entry, piece in zip(entries, game.pieces, strict=True):
        check_card(piece.card, faults, at=entry.placed)
        problems = _in_hand(entry.placed) if entry.in_hand else _on_board(game, entry.placed, piece)
        for clause, hint in problems:
            faults.add(f"{quoted(piece.name)} {clause}.", hint, at=entry.placed)


def _in_hand(placed: Placed) -> Iterator[tuple[str, str]]:
    for key in ("at", "damage", "markers", *THIS_TURN):
        if getattr(placed, key):
            yield f"is in a hand, so it cannot have {quoted(key)}", 'List it under "units".'


def _on_board(game: Game, placed: Placed, unit: Piece) -> Iterator[tuple[str, str]]:
    if not unit.card.is_unit:
        yield "is an Effect Card, and cannot stand on the board", 'List it under "hand".'
        return
    if placed.at is None:
        yield "has no hex", 'Give it one, as in "at: c3".'
    elif not unit.on_board:
        yield f"is at {quoted(placed.at)}, which is not a hex", hexes.HINT
    elif not game.grid.holds(unit.hex):
        yield f"is off the board, which runs from {game.grid}", 'Raise "columns" or "rows".'
    elif (first := game.occupant(unit.hex)) is not unit:
        yield f"shares {unit.at} with {quoted(str(first))}", "A hex holds one unit."
    if unit.hp <= 0:
        yield f"would be dead, with {unit.damage} damage on {unit.card.hp} HP", "Give it less."
    yield from _this_turn(game, unit)


def _this_turn(game: Game, unit: Piece) -> Iterator[tuple[str, str]]:
    is_active = unit.owner is game.turn
    if not is_active and (unit.placed_this_turn or unit.moved or unit.acted):
        yield f"cannot have been placed, moved or used in {game.turn}'s turn", 'Check "turn".'
    if unit.placed_this_turn and (unit.moved or unit.acted) and not unit.has(T.BLITZ):
        yield "cannot have moved or acted in the turn it was placed", "That takes Blitz."
    if unit.moved and unit.acted and unit.has(T.SLOW):
        yield "is Slow, so it cannot have both moved and acted", "Keep one of the two."
    if unit.defended and (is_active or not unit.has(T.DEFENDER)):
        yield "cannot have stepped in", "Only a Defender does, in the other player's turn."
