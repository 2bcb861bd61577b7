"""Setting up a game from a board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from judge.games.protocol import Missing
from judge.games.riftbound.actions import copying, gear_as_unit, tags, zones
from judge.games.riftbound.language.abilities.one_offs import CopyAsAttached
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.objects import (
    BLANK,
    Battlefield,
    GameObject,
    Location,
    Piece,
    Player,
)
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.scenario.board import PLACES, Board, Placed, Start
from judge.games.riftbound.scenario.labels import keys_of
from judge.games.stage import Slot
from judge.names import fold

DEFAULT_DECK = 20
BLANK_KEYS = keys_of(BLANK.name, BLANK)
PLAIN_BATTLEFIELD = Card(name="battlefield", type=CardType.BATTLEFIELD, abilities=())
UNKNOWN = replace(BLANK, name="unknown card", abilities=None)


def set_up(
    game: Game, board: Board, slots: Sequence[Slot[Placed]], cards: Sequence[Card]
) -> list[GameObject]:
    """Put an object for each slot into an empty game."""
    game.battlefields += tuple(
        map(Battlefield, board.battlefields_in_play[len(game.battlefields) :])
    )
    game.turn.player = _seated(game, board.turn)
    objects = [_place(game, slot, card) for slot, card in zip(slots, cards, strict=True)]
    by_handle = {obj.piece.handle: obj for obj in objects}
    for slot, obj in zip(slots, objects, strict=True):
        if slot.links:
            _link(obj, slot.links, by_handle)
    for slot, obj in zip(slots, objects, strict=True):
        if slot.placed.animated:
            legends = (one for one in game.in_zone(Zone.LEGEND) if one.owner is obj.owner)
            gear_as_unit.apply(obj, next(legends, obj))
    for player in game.players:
        side = board.side(player.name)
        player.points = max(board.side(member.name).points for member in player.team)
        player.turns = 0 if board.start is Start.MULLIGAN else side.turns
        player.xp = side.xp
        player.pays_anything = side.runes is None and board.start is not Start.MULLIGAN
        player.endless_runes = side.rune_deck is None
    if board.start is not Start.MULLIGAN:
        for last in [one for one in game.turn_order() if not one.turns][-1:]:
            last.extra_runes = 1
    for battlefield in game.battlefields:
        battlefield.controller = next(iter(game.players_at(battlefield)), None)
        game.turn.controllers_at_scoring[battlefield] = battlefield.controller
    return objects


def _seated(game: Game, seat: str) -> Player:
    return game.seats[game.mode.seats.index(seat)]


def _link(obj: GameObject, links: Mapping[str, str], by_handle: Mapping[str, GameObject]) -> None:
    if top := by_handle.get(links.get("attached_to", "")):
        obj.attached_to = top
        if top.card is not top.piece.card and CopyAsAttached in obj.card.kinds_of_text:
            top.copied_by += ((obj, top.piece.card),)
    if source := by_handle.get(links.get("banished_with", "")):
        source.banished_with += (obj,)
    if unit := by_handle.get(links.get("added_by", "")):
        unit.sustains += (obj,)
    if named := links.get("named"):
        obj.named = named
        if text := tags.named_by(obj.card):
            tags.assign(obj, text, named)


def deal_blank_decks(board: Board, game: Game) -> None:
    for player in game.players:
        if board.side(player.name).deck is None:
            player.zones.deal = partial(_blank_deck, game, player)


def _blank_deck(game: Game, player: Player) -> list[GameObject]:
    name = BLANK.name
    pieces = [Piece(BLANK, player, name, name, BLANK_KEYS) for _ in range(DEFAULT_DECK)]
    game.pieces += pieces
    return [GameObject(piece, Zone.DECK, player) for piece in pieces]


def _place(game: Game, slot: Slot[Placed], card: Card) -> GameObject:
    player, placed, keys = _seated(game, slot.seat), slot.placed, keys_of(slot.handle, card)
    mentioned = fold(slot.handle) in game.mentioned or (
        card.is_token and fold(card.name) in game.mentioned
    )
    game.pieces.append(Piece(card, player, slot.handle, slot.title, keys, mentioned))
    location: Location | None = None
    if slot.area == "battlefield":
        zone, location = Zone.BOARD, battlefield_named(game, slot.handle)
        location.brought_by = _seated(game, placed.brought_by) if placed.brought_by else None
    elif slot.area in (*PLACES, "runes"):
        zone = Zone.FACEDOWN if placed.facedown else Zone.BOARD
        location = place_named(game, player, slot.area)
    elif slot.area == "spare_legends":
        zone = Zone.LEGEND if placed.added_by else Zone.GONE
    else:
        zone = Zone(slot.area)
    obj = zones.create(game, game.pieces[-1], zone, player, location)
    obj.exhausted, obj.stunned = placed.exhausted, placed.stunned
    obj.damage, obj.buffs = placed.damage, placed.buffs
    obj.damaged_by = player.opponents[:1] if obj.damage else ()
    if placed.chosen or zone is Zone.CHAMPION:
        player.chosen_champion = card.name
    if copied := slot.links.get("copy_of"):
        obj.card = copying.copyable(game.setting.card(copied), obj)
        game.vocabulary |= obj.card.vocabulary
    if slot.area == "battlefield" and card.is_token and slot.handle != game.mode.added_battlefield:
        obj.replaced = Piece(PLAIN_BATTLEFIELD, player, slot.handle, slot.handle, keys)
    obj.empowered = placed.times_empowered or int(placed.empowered)
    return obj


def place_named(game: Game, player: Player, name: str) -> Location:
    return battlefield_named(game, name) if name in PLACES[1:] else player.base


def battlefield_named(game: Game, name: str) -> Battlefield:
    for battlefield in game.battlefields:
        if battlefield.name == name:
            return battlefield
    raise Missing(f"there is no {name} battlefield")
