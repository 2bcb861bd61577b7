"""Conceding, and the removal of a player from a game that goes on."""

from __future__ import annotations

from judge.games.protocol import CannotTell
from judge.games.riftbound.actions import battlefields, cards, points, zones
from judge.games.riftbound.language.card import Card, CardType, Supertype
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.turn import control

BLANK_BATTLEFIELD = Card(
    name="blank battlefield", type=CardType.BATTLEFIELD, supertype=Supertype.TOKEN, abilities=()
)


async def concede(game: Game, player: Player) -> None:
    game.log(E.PLAYER_CONCEDED, "concede.any-time", f"{player} concedes.", player=player)
    if player.ally or len(player.opponents) == 1:
        points.win(game, player.opponents[0], "concede.any-time")
    _replace_battlefield(game, player)
    theirs = [
        obj
        for obj in game.board
        if player in (obj.owner, obj.controller) and not obj.is_a(CardType.BATTLEFIELD)
    ]
    game.seat(tuple(one for one in game.players if one is not player))
    cards.banish(game, theirs, player, "concede.removal")
    for item in [item for item in game.chain.items if item.controller is player]:
        game.log(E.ITEM_COUNTERED, "concede.removal", f"{item} is countered.", item.source)
        await cards.clear_from_chain(game, item)
    for zone in (zone for zone in Zone if zone is not Zone.GONE):
        for card in list(player.zones[zone]):
            zones.put(game, card, Zone.GONE)
    for battlefield in (one for one in game.battlefields if one.controller is player):
        control.lose(game, battlefield, "concede.removal")
    if game.showdown and game.showdown.focus is player:
        game.showdown.focus = game.after(player)
    game.delayed = [one for one in game.delayed if one.ability.context.controller is not player]
    game.additional_turns = [one for one in game.additional_turns if one is not player]


def _replace_battlefield(game: Game, player: Player) -> None:
    for battlefield in game.battlefields:
        obj = battlefields.card_at(game, battlefield)
        if obj and battlefield.brought_by is player:
            battlefields.replace_with(game, obj, BLANK_BATTLEFIELD)
        elif obj and obj.card.abilities and not (battlefield.brought_by or obj.card.is_token):
            raise CannotTell(f'{player} may have brought {obj}. Give it "brought_by".')
