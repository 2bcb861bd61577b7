"""The ways in which a board cannot exist."""

from __future__ import annotations

from collections.abc import Iterator

from judge.faults import Fault, fault
from judge.games.riftbound.actions import battlefields, in_place, points
from judge.games.riftbound.keywords import hiding
from judge.games.riftbound.language.card import CardType, Supertype
from judge.games.riftbound.language.terms import KeywordName, Zone
from judge.games.riftbound.model.objects import BLANK, Battlefield, GameObject, Player
from judge.games.riftbound.model.resources import RUNES_IN_A_DECK
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, layers
from judge.games.riftbound.queries.criteria import MAIN_DECK
from judge.games.riftbound.scenario import setup
from judge.games.riftbound.scenario.board import PLACES, Board, Placed, Seat, Side
from judge.games.stage import Problem, Slot
from judge.names import series

SPARE_LEGENDS = 3
FITS = {
    "battlefield": (CardType.BATTLEFIELD,),
    "legend": (CardType.LEGEND,),
    "spare_legends": (CardType.LEGEND,),
    "champion": (CardType.UNIT,),
    "runes": (CardType.RUNE,),
    "rune_deck": (CardType.RUNE,),
    "base": (CardType.UNIT, CardType.GEAR, CardType.RUNE),
    **dict.fromkeys(PLACES[1:], (CardType.UNIT, CardType.GEAR)),
}


def fits_its_mode(board: Board) -> None:
    """Raise a fault if the board speaks of a player or a battlefield that its mode lacks."""
    seats, more = board.mode.seats, 'Give the board a "mode": ffa3, ffa4 or 2v2.'
    cards = [one for place in PLACES[1:] if (one := getattr(board.battlefields, place))]
    for seat in (seat for seat in Seat if seat not in seats):
        side = board.side(seat)
        if side != Side() or seat in (board.turn, *(card.brought_by for card in cards)):
            raise fault(f"A {board.mode} game has no player {seat}.", more, at=side)
    for place in (place for place in PLACES[1:] if place not in board.battlefields_in_play):
        hint = 'Name its token under "battlefields".' if place in board.places else more
        there = [getattr(board.battlefields, place)]
        there += [placed for seat in seats for placed in getattr(board.side(seat), place)]
        for placed in filter(None, there):
            raise fault(f"There is no {place} battlefield.", hint, at=placed)


def _of_team(game: Game, board: Board, player: Player) -> Iterator[Fault]:
    if not player.ally or player.name < player.ally.name:
        return
    side, who = board.side(player.name), f"{player.ally} and {player}"
    if not {side.points, board.side(player.ally.name).points} <= {0, player.points}:
        yield Fault(
            f"{who} share their points.", "Give them the same, or only one.", line=side.line
        )
    legends = [one.card.name for one in game.in_zone(Zone.LEGEND) if one.owner in player.team]
    if len(set(legends)) < len(legends) and not side.spare_legends:
        yield Fault(f"{who} cannot have the same legend.", "Change one.", line=side.line)


def of_board(game: Game, board: Board) -> Iterator[Fault]:
    for battlefield in game.battlefields:
        if len(present := game.players_at(battlefield)) > 1:
            who = "Both players" if len(game.players) == 2 else series(present)
            cause = f"{who} have units at {battlefield}, but play starts outside combat."
            hint = "Start one side in its base, and move it in the first step."
            yield Fault(
                cause, hint, line=getattr(board.side(present[1].name), battlefield.name)[0].line
            )
    for player in game.players:
        side = board.side(player.name)
        yield from _of_team(game, board, player)
        if side.points and points.has_won(game, player) and _is_understood(game):
            cause = f"With {player.points} points, {player} has already won."
            yield Fault(cause, "Give them fewer.", line=side.line)
        legends = [
            one.card.name
            for one in game.pieces
            if one.owner is player and one.card.type is CardType.LEGEND
        ]
        if len(set(legends)) < len(legends) or len(side.spare_legends) > SPARE_LEGENDS:
            cause = f"{player} can have up to {SPARE_LEGENDS} spare legends, all with other names."
            yield Fault(cause, "Remove one.", line=(side.spare_legends or [side])[0].line)
        runes = len(game.permanents(CardType.RUNE, player)) + len(player.zones[Zone.RUNE_DECK])
        if runes > RUNES_IN_A_DECK:
            cause = f"{player} has {runes} runes, but a rune deck holds {RUNES_IN_A_DECK}."
            hint = 'Leave "runes" out to let them pay any cost.'
            yield Fault(cause, hint, line=(side.runes or side.rune_deck or [side])[0].line)


def of_object(game: Game, slot: Slot[Placed], obj: GameObject) -> Problem | None:
    misplaced = _misplaced(game, slot, obj) or _facedown(game, slot, obj) or _attached(slot, obj)
    return misplaced or _statuses(game, slot, obj)


def _is_understood(game: Game) -> bool:
    """What a card does can make the impossible possible, so an unknown one buys the doubt."""
    return all(piece.object.card.supported for piece in game.pieces)


def _misplaced(game: Game, slot: Slot[Placed], obj: GameObject) -> Problem | None:
    own = obj.piece.card
    if "copy_of" in slot.links and not (
        (own.is_token or obj.copied_by) and own.type is obj.card.type is CardType.UNIT
    ):
        return "is a copy, but only a unit token can copy a unit unaided.", 'Check "copy_of".'
    card, area = obj.card, slot.area
    fits = MAIN_DECK if obj.zone is Zone.FACEDOWN else FITS.get(area, MAIN_DECK)
    if card.type not in fits:
        kind = "blank card" if card.type is CardType.OTHER else card.type
        return f'is a {kind}, which cannot be under "{area}".', "Move it, or check the name."
    if card.is_token and obj.zone is not Zone.BOARD:
        return "is a token, which exists only on the board.", "Put it at base, left or right."
    if slot.placed.added_by and area != "spare_legends":
        return 'has "added_by", but is no spare legend.', 'Put it under "spare_legends".'
    if slot.placed.banished_with and obj.zone is not Zone.BANISHMENT:
        return 'has "banished_with", but is not banished.', 'Put it under "banishment".'
    if area == "battlefield" and slot.handle == game.mode.added_battlefield and not card.is_token:
        return "is not a token, so it cannot have been added.", 'Put it under "left" or "right".'
    if slot.placed.brought_by and area != "battlefield":
        return 'has "brought_by", but is no battlefield.', "Remove it."
    if area == "champion" and card.supertype is not Supertype.CHAMPION:
        return "is not a champion unit.", 'Put it under "hand".'
    if slot.placed.chosen and card.supertype is not Supertype.CHAMPION:
        return "is not a champion unit.", 'Remove "chosen".'
    if (slot.placed.chosen or area == "champion") and card.name != obj.owner.chosen_champion:
        return "is a second Chosen Champion.", 'Give "chosen" only to copies of one card.'
    if slot.placed.count > 1 and area in ("legend", "champion", "battlefield"):
        return "cannot have a count here.", "Remove it."
    return None


def _facedown(game: Game, slot: Slot[Placed], obj: GameObject) -> Problem | None:
    if not slot.placed.facedown:
        return None
    if not isinstance(obj.location, Battlefield) or obj.zone is not Zone.FACEDOWN:
        return "is facedown, but not at a battlefield.", 'Put it under "left" or "right".'
    if not game.units(obj.location, obj.controller):
        cause = f"is facedown at {obj.location}, which {obj.controller} does not control."
        return cause, f"Give {obj.controller} a unit there."
    is_known = obj.card.supported and obj.card is not BLANK
    if is_known and KeywordName.HIDDEN not in obj.card.keywords:
        return "is facedown, but does not have Hidden.", 'Put it under "hand".'
    position, room = game.facedown_at(obj.location).index(obj), hiding.room(game, obj.location)
    if position >= room > 1:
        return f"is one facedown card too many at {obj.location}.", f"It holds only {room}."
    if position >= room and _is_plain(game, obj.location):
        return f"is a second facedown card at {obj.location}.", "A battlefield holds only one."
    return None


def _is_plain(game: Game, battlefield: Battlefield) -> bool:
    obj = battlefields.card_at(game, battlefield)
    return obj is None or obj.card.supported


def _attached(slot: Slot[Placed], obj: GameObject) -> Problem | None:
    wearer = obj.attached_to
    if slot.placed.attached_to is None:
        is_gear = obj.on_board and obj.card.type is CardType.GEAR and not obj.animations
        stays_in_base = obj.card.supported and KeywordName.DEPLOY not in obj.card.keywords
        if is_gear and stays_in_base and isinstance(obj.location, Battlefield):
            hint = 'Put it under "base", or give it "attached_to" or "facedown".'
            return "is unattached gear at a battlefield.", hint
        return None
    if "Equipment" not in obj.card.tags or obj.zone is not Zone.BOARD:
        return "is attached, but is not Equipment on the board.", 'Remove "attached_to".'
    if wearer is None or wearer.card is setup.UNKNOWN:
        return None
    if not wearer.is_a(CardType.UNIT) or wearer.location is not obj.location:
        return (
            f"is attached to {wearer}, which is not a unit at its location.",
            "List them together.",
        )
    return None


def _statuses(game: Game, slot: Slot[Placed], obj: GameObject) -> Problem | None:
    is_unit = obj.is_a(CardType.UNIT) and obj.on_board
    if (obj.damage or obj.buffs or obj.stunned) and not is_unit:
        return "has damage, buffs or stun, but is not a unit on the board.", "Remove them."
    if obj.exhausted and (not obj.on_board or slot.area == "battlefield"):
        return "is exhausted, which it cannot be there.", 'Remove "exhausted".'
    if obj.animations and not (obj.on_board and obj.is_a(CardType.GEAR) and not obj.attached_to):
        return "is animated, but is not an unattached gear on the board.", 'Remove "animated".'
    if obj.empowered and not obj.on_board:
        return "is Empowered, but is not on the board.", 'Remove "empowered".'
    if (
        obj.empowered > 1
        and obj.empowered > abilities.most_empowered(game, obj)
        and _is_understood(game)
    ):
        return f"cannot be Empowered {obj.empowered} times.", "Write empowered: true."
    if obj.damage and layers.has_lethal_damage(game, obj) and _is_understood(game):
        might = layers.might(game, obj)
        return f"has {obj.damage} damage and {might} Might, so it is dead.", "Give it less damage."
    if obj.buffs > 1 and not in_place.takes_many_buffs(game, obj) and _is_understood(game):
        return f"has {obj.buffs} buffs, but can have only one.", "Write buffs: 1."
    return None
