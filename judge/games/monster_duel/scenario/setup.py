"""From a board to a duel, and the ways in which a board cannot exist."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.faults import Fault
from judge.games.monster_duel import battlefield, winning
from judge.games.monster_duel.cards import Card, Gain
from judge.games.monster_duel.scenario.board import Board, Placed, Seat, Side
from judge.games.monster_duel.scenario.roster import Roster
from judge.games.monster_duel.state import HAND_SIZE, Duel, Monster, Player, Stay, Zone

STATE = (
    *("damage", "poison", "burn", "frozen", "stopped"),
    *("growth", "used", "turns", "owner", "seduced_by"),
)


def set_up(board: Board, roster: Roster, cards: Sequence[Card]) -> Duel:
    players: dict[Seat | None, Player] = {
        seat: Player(seat.value, side.hp, side.energy, side.xp, side.traded)
        for seat, side in zip(Seat, (board.A, board.B), strict=True)
    }
    duel = Duel(
        players=(players[Seat.A], players[Seat.B]),
        first=players[board.first],
        active=players[board.turn or board.first],
        round=board.round or (2 if board.deck is None else 1),
        supply=tuple(Gain(energy=face.energy, xp=face.xp) for face in board.supply),
        monsters=[],
        mentioned=roster.labels.mentioned,
        is_dealt=board.deck is None,
    )
    for slot, card, handle in zip(roster.slots, cards, roster.labels.handles, strict=True):
        holder, placed = players.get(slot.seat), slot.placed
        monster = Monster(handle, placed.as_, card, slot.sampled, slot.zone, holder, holder)
        duel.monsters.append(monster)
        if holder and slot.zone is Zone.BATTLEFIELD:
            monster.stay = _stay(placed, card)
            usual_owner = duel.opponent(holder) if placed.seduced_by else holder
            monster.owner = players.get(placed.owner, usual_owner)
    for slot, monster in zip(roster.slots, duel.monsters, strict=True):
        if slot.placed.seduced_by:
            seducer = roster.labels.handle(slot.placed.seduced_by)
            monster.stay.seduced_by = duel.monsters[roster.labels.handles.index(seducer)]
    return duel


def _stay(placed: Placed, card: Card) -> Stay:
    attacks = list(card.named_attacks())
    return Stay(
        damage=placed.damage,
        poison=placed.poison,
        burn=placed.burn,
        frozen=placed.frozen,
        stopped=placed.stopped,
        turns=placed.turns,
        growth={name: placed.growth for name, one in attacks if one.grows and placed.growth},
        used_this_round=[name for name, one in attacks if one.once_a_round and placed.used],
    )


def impossibilities(board: Board, roster: Roster, duel: Duel) -> Iterator[Fault]:
    for cause, hint in _of_new_game(board, duel) if board.deck is not None else _of_players(duel):
        yield Fault(cause, hint, line=board.line)
    for slot, monster in zip(roster.slots, duel.monsters, strict=True):
        for cause, hint in _of_monster(duel, monster, slot.placed):
            yield Fault(f"{monster} {cause}.", hint, line=slot.placed.line)


def _of_new_game(board: Board, duel: Duel) -> Iterator[tuple[str, str]]:
    size = len(duel.cards(None, Zone.DECK))
    if size % 2 or size < 2 * HAND_SIZE:
        yield f"A deck of {size} cannot be dealt.", "It needs an even number, and at least 8."
    if any(replace(side, pile=side.pile or None) != Side() for side in (board.A, board.B)):
        yield "Before the deal, the players have only what rule 1 gives.", 'Remove "A" and "B".'
    if duel.round != 1 or duel.active is not duel.first:
        yield "A new game starts with the first turn of round 1.", 'Say who starts with "first".'


def _of_players(duel: Duel) -> Iterator[tuple[str, str]]:
    if duel.enemy.has_traded:
        yield f"{duel.enemy} cannot have traded in {duel.active}'s turn.", 'Remove "traded".'
    if all(winning.has_nothing(duel, player) for player in duel.players):
        yield "Neither player has a card to play with.", "Give one of them a card."


def _of_monster(duel: Duel, monster: Monster, placed: Placed) -> Iterator[tuple[str, str]]:
    stay = monster.stay
    if monster.zone is not Zone.BATTLEFIELD:
        for key in (key for key in STATE if getattr(placed, key)):
            yield f'is not on the battlefield, so it cannot have "{key}"', "Remove that."
        return
    if not monster.hp:
        yield f"would be dead, with {stay.damage} damage", '"hp" is the HP that is printed on it.'
    if placed.growth and not stay.growth:
        yield "has no attack that grows", 'Remove "growth".'
    if placed.used and not stay.used_this_round:
        yield "has no once-a-round attack", 'Remove "used".'
    if stay.turns >= (monster.card.lifespan or 1):
        yield f"has no lifespan of over {stay.turns} turns", 'Lower "turns", or remove it.'
    if stay.seduced_by and (stay.seduced_by is monster or stay.seduced_by not in duel.battlefield):
        yield "needs another monster on the battlefield as its seducer", 'Give only its "owner".'
    if bearer := battlefield.feared_by(duel, monster):
        yield f"is fire-shy, and would have fled from {bearer}", "Put one of them in a hand."
