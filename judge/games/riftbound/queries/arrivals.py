"""Where units may arrive, which is limited only in a game with more than two players."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from judge.games.protocol import Illegal, Reason
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.model.objects import Battlefield, GameObject, Location, Player
from judge.games.riftbound.model.state import Game
from judge.names import series


def can_meet(players: Collection[Player]) -> bool:
    """A battlefield holds the units of one player, or of two opponents."""
    return len(players) <= 2 and not any(one.ally in players for one in players)


def crowding(
    game: Game, location: Location | None, arriving: Mapping[GameObject, Player]
) -> Illegal | None:
    """Why some objects cannot all be units at a location, each under the given player."""
    if len(game.players) == 2 or not isinstance(location, Battlefield):
        return None
    staying = (unit.controller for unit in game.units(location) if unit not in arriving)
    if can_meet(players := {*staying, *arriving.values()}):
        return None
    text = f"{series(sorted(map(str, players)))} cannot have units at {location} together."
    return Illegal(Reason.PLACE, "play.illegal-state", text)


def is_others_combat(game: Game, player: Player, location: Location | None) -> bool:
    """Whether two other players have a combat there, staged or in progress."""
    if len(game.players) == 2 or not isinstance(location, Battlefield):
        return False
    fighting = game.fighting_at(location)
    return bool(fighting) and player not in fighting


def invalid_for_all(game: Game, objects: Iterable[GameObject], to: Location) -> Illegal | None:
    """Why a location cannot be chosen as the destination of some objects."""
    units = {obj: obj.controller for obj in objects if obj.is_a(CardType.UNIT)}
    reasons = filter(None, (invalid_for(game, unit, to) for unit in units))
    return next(reasons, None) or crowding(game, to, units)


def invalid_for(game: Game, obj: GameObject, to: Location) -> Illegal | None:
    """Why no move of any kind can take an object to a location."""
    player = obj.controller
    if len(game.players) == 2 or not isinstance(to, Battlefield) or not obj.is_a(CardType.UNIT):
        return None
    if is_others_combat(game, player, to):
        text = f"{obj} cannot join the combat of two other players at {to}."
        return Illegal(Reason.PLACE, "move.others-combat", text)
    if player.ally and game.units(to, player.ally):
        text = f"{obj} cannot move to {to}, where {player}'s teammate has units."
        return Illegal(Reason.PLACE, "move.teammates-battlefield", text)
    return None
