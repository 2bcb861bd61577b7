"""From a board to a game, and the boards that cannot exist."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.faults import Fault
from judge.games.grand_archive import stats
from judge.games.grand_archive.cards import Card, CardType, flaws
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.scenario.board import Board, Start
from judge.games.grand_archive.scenario.roster import Roster, Slot
from judge.games.grand_archive.state import Game, Phase, Piece, Player, Zone


def set_up(board: Board, roster: Roster, cards: Sequence[Card]) -> Game:
    """`cards` holds the definition in force for each slot."""
    players = {
        seat: Player(seat, side.deck, tracks_costs=side.memory is not None)
        for seat, side in board.sides.items()
    }
    pieces = []
    for (handle, slot), card in zip(roster, cards, strict=True):
        placed, owner = slot.placed, players[slot.seat]
        piece = Piece(handle, card, owner, slot.zone, handle not in roster.labels.mentioned)
        piece.rested, piece.damage = placed.rested, placed.damage
        piece.preparation = placed.preparation
        if piece.on_field:
            piece.durability = card.durability if placed.durability is None else placed.durability
        if slot.is_champion:
            owner.champion = piece
        pieces.append(piece)
    turn_player = players.get(board.turn, players["A"])
    return Game(list(players.values()), pieces, turn_player, Phase(board.phase), board.first_turn)


def impossibilities(board: Board, roster: Roster, game: Game) -> Iterator[Fault]:
    if board.turn not in board.sides:
        hint = 'Give that seat a side, or raise "players".'
        yield Fault(f"{board.turn} is not in this game.", hint, line=board.line)
    if board.players and board.players < len(board.sides):
        cause = f"The board has a side beyond its {board.players} players."
        yield Fault(cause, 'Raise "players", or leave it out.', line=board.line)
    if board.first_turn and board.phase in (Start.MATERIALIZE, Start.RECOLLECTION):
        cause = f"A first turn has no {board.phase} phase."
        yield Fault(cause, "Start in the main phase.", line=board.line)
    for slot, piece in zip(roster.slots, game.pieces, strict=True):
        problems = [(flaw, "Check its type and keys.") for flaw in flaws(piece.card)]
        for cause, hint in problems or [*_misplaced(slot, piece), *_misstated(slot, piece)]:
            yield Fault(cause, hint, line=slot.placed.line)


def _misplaced(slot: Slot, piece: Piece) -> Iterator[tuple[str, str]]:
    card, zone = piece.card, piece.zone
    if slot.is_champion and not piece.is_a(CardType.CHAMPION):
        yield f"{piece} is not a champion.", 'List it under "field".'
    elif piece.on_field and piece.is_a(CardType.CHAMPION) and not slot.is_champion:
        yield f"{piece} is a champion.", 'Put it under "champion". A player has one.'
    elif piece.on_field and not card.is_object:
        yield f"{piece} is an {card.type} card, so it cannot be on the field.", "Put it in hand."
    elif card.is_material and zone in (Zone.HAND, Zone.MEMORY, Zone.GRAVEYARD):
        yield f"{piece} can never be in the {zone}.", "Use material_deck or banishment."
    elif not card.is_material and zone is Zone.MATERIAL_DECK:
        yield f"{piece} is neither a champion nor regalia.", "Put it in hand."
    if slot.is_champion and slot.placed.count > 1:
        yield "A player has one champion.", 'Remove "count".'


def _misstated(slot: Slot, piece: Piece) -> Iterator[tuple[str, str]]:
    can_have = {
        "rested": piece.on_field,
        "damage": piece.on_field and piece.card.is_unit,
        "preparation": slot.is_champion,
    }
    wrong = [key for key, allowed in can_have.items() if getattr(piece, key) and not allowed]
    is_durable = piece.on_field and piece.card.durability is not None
    if slot.printed and slot.placed.durability is not None and not is_durable:
        wrong.append("durability")
    for key in wrong:
        yield f'"{key}" means nothing for {piece} there.', "Remove it."
    if not wrong and piece.on_field and stats.is_spent(piece) and not piece.has(Word.IMMORTALITY):
        hint = "Give it more life than damage." if piece.card.is_unit else "Give it durability."
        yield f"{piece} would already have been destroyed.", hint
