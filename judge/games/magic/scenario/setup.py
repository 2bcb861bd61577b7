"""From a board to a game, and the boards that cannot exist."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from judge.faults import Fault, quoted
from judge.games.magic.characteristics import toughness
from judge.games.magic.language import Card
from judge.games.magic.scenario.board import Board, Placed, Seat, Side
from judge.games.magic.scenario.roster import Roster
from judge.games.magic.state import Game, GameObject, Player, Zone
from judge.games.magic.terms import Keyword, Type
from judge.games.magic.turn import STARTS
from judge.games.protocol import Setting
from judge.names import series


def set_up(board: Board, roster: Roster, setting: Setting, card: Callable[[str], Card]) -> Game:
    """Nothing enters, so nothing triggers."""
    seats = {Seat.A: _player(Seat.A, board.A), Seat.B: _player(Seat.B, board.B)}
    players = (seats[Seat.A], seats[Seat.B])
    game = Game(setting, players, seats[board.turn], board.step, roster.mentioned)
    for slot, handle in zip(roster.slots, roster.handles, strict=True):
        placed = slot.placed
        own = slot.dressed(card(slot.card.name)) if slot.card.is_real else slot.card
        obj = GameObject(own, handle, seats[placed.owner or slot.seat], seats[slot.seat], slot.zone)
        if slot.zone is Zone.BATTLEFIELD:
            obj.tapped, obj.damage, obj.is_new = placed.tapped, placed.damage, placed.summoning_sick
            obj.loyalty, obj.defense = own.loyalty or 0, own.defense or 0
        game.add(obj)
    return game


def _player(seat: Seat, side: Side) -> Player:
    return Player(seat.value, side.life, side.poison, side.library, side.mana, side.land_plays)


def impossibilities(board: Board, roster: Roster, game: Game) -> Iterator[Fault]:
    if board.step not in STARTS:
        hint = f"Start in {series(STARTS, 'or')}, and play on from there."
        yield Fault(f"A board cannot start in the {board.step} step.", hint, line=board.line)
    for slot, obj in zip(roster.slots, game.objects.values(), strict=False):
        if found := _impossibility(game, obj, slot.placed):
            yield Fault(f"{quoted(obj.handle)} {found[0]}", found[1], line=slot.placed.line)


def _impossibility(game: Game, obj: GameObject, placed: Placed) -> tuple[str, str] | None:
    if placed.protector and not obj.is_a(Type.BATTLE):
        return "is not a battle, so it has no protector.", "Give it a defense."
    if placed.protector == obj.controller.handle:
        return "cannot be protected by its controller.", "List it under the other player."
    if obj.zone is not Zone.BATTLEFIELD:
        if (
            placed.tapped
            or placed.damage
            or placed.summoning_sick
            or obj.owner is not obj.controller
        ):
            return f"is in a {obj.zone}, but is described as a permanent.", "Move it, or drop that."
        return None
    if not obj.card.is_permanent:
        return "cannot be on the battlefield.", "Put it in a hand."
    if obj.damage and not obj.is_a(Type.CREATURE):
        return "is no creature, so it has no damage marked.", "Lower its loyalty or defense."
    is_dead = obj.damage >= toughness(obj) and not obj.has(Keyword.INDESTRUCTIBLE)
    if obj.is_a(Type.CREATURE) and (is_dead or toughness(obj) <= 0):
        return "would already have died.", "Give it more toughness than damage."
    if 0 in (obj.card.loyalty, obj.card.defense):
        return "would already have left the battlefield.", "Give it 1 or more."
    twins = [one for one in game.permanents(obj.controller) if one.card.name == obj.card.name]
    if obj.card.legendary and obj.card.is_real and twins[0] is not obj:
        return "is a second copy of a legendary permanent.", "Put one in a hand."
    return None
